import io
import os
import shutil
import subprocess
import sys
from base64 import b64encode

import pikepdf
import pytest
from PIL import Image, ImageStat

import generator
from generator import limits
from generator.paint.pixels import face_images
from generator.pipeline.proof import proof
from tests.support.drawings import BLACK, BLUE, LAYOUT, RED, WHITE, colors, drawing_game, said, svg
from tests.support.games import write_game
from tests.support.layouts import block_font, picture, variable_block_font
from tests.support.pdf import build_pdf, fronts_pdf, page_texts, pixels

ALL = 'width="200" height="100"'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
STEPS = '<stop offset=".5" stop-color="red"/><stop offset=".5" stop-color="blue"/>'
BLUR = '<filter id="f"><feGaussianBlur stdDeviation="3"/></filter>'
PINK = (255, 127, 127)


def embedded(data, kind="image/png"):
    return f'<image {ALL} xlink:href="data:{kind};base64,{b64encode(data).decode()}"/>'


VECTORS = {
    "fade": (
        '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="red" stop-opacity="0"/>'
        f'</linearGradient><rect {ALL} fill="url(#g)"/>',
        {(2, 50): RED, (100, 50): PINK, (198, 50): WHITE},
    ),
    "moved and overlapping gradient": (
        f'<linearGradient id="g">{STOPS}</linearGradient>'
        '<path d="M0 0H60V60H0Z M40 40H100V90H40Z" fill="url(#g)" transform="translate(100)"/>',
        {(50, 50): WHITE, (150, 50): (127, 0, 127)},
    ),
    "gradient outline": (
        f'<linearGradient id="g">{STEPS}</linearGradient>'
        f'<rect {ALL} fill="none" stroke="url(#g)" stroke-width="20"/>',
        {(5, 50): RED, (100, 50): WHITE, (195, 50): BLUE},
    ),
    "repeated gradient": (
        f'<linearGradient id="s" spreadMethod="repeat">{STEPS}</linearGradient>'
        f'<linearGradient id="g" href="#s" x1=".4" x2=".6"/><g fill="url(#g)"><rect {ALL}/></g>',
        {(10, 50): RED, (30, 50): BLUE, (170, 50): RED, (190, 50): BLUE},
    ),
    "reflected rings": (
        '<radialGradient id="g" spreadMethod="reflect" gradientUnits="userSpaceOnUse" cx="0" cy="50" r="40">'
        f'{STEPS}</radialGradient><rect {ALL} fill="url(#g)"/>',
        {(10, 50): RED, (50, 50): BLUE, (70, 50): RED, (120, 50): BLUE},
    ),
    "inherited gradient transform": (
        f'<linearGradient id="s" gradientTransform="rotate(90)">{STEPS}</linearGradient>'
        f'<linearGradient id="g" href="#s"/><rect {ALL} fill="url(#g)"/>',
        {(190, 10): RED, (10, 90): BLUE},
    ),
    "focal radius": (
        f'<radialGradient id="g" fr=".3">{STEPS}</radialGradient><rect {ALL} fill="url(#g)"/>',
        {(170, 50): RED, (190, 50): BLUE},
    ),
    "mask": (
        f'<mask id="m"><rect width="100" height="100" fill="white"/></mask><rect {ALL} mask="url(#m)"/>',
        {(50, 50): BLACK, (150, 50): WHITE},
    ),
    "clip of shapes that wind both ways": (
        '<clipPath id="c"><path d="M0 0H120V50H0Z"/><path d="M80 0V100H150V0Z"/></clipPath>'
        f'<rect {ALL} clip-path="url(#c)"/>',
        {(100, 25): BLACK, (50, 75): WHITE, (175, 25): WHITE},
    ),
    "pattern": (
        '<pattern id="p" width=".25" height="1"><rect width="25" height="100" fill="red"/></pattern>'
        f'<rect {ALL} fill="url(#p)"/>',
        {(160, 50): RED, (190, 50): WHITE},
    ),
    "marker": (
        '<marker id="m" overflow="visible"><circle r="9" fill="red"/></marker>'
        '<path d="M0 50H150" stroke="blue" style="marker: url(\'#m\')"/>',
        {(153, 53): RED},
    ),
    "blend": (
        f'<rect {ALL} fill="yellow"/><rect {ALL} fill="magenta" style="mix-blend-mode: multiply"/>',
        {(50, 50): RED},
    ),
    "faded group": (f'<g opacity=".5"><rect {ALL}/><rect {ALL} fill="red"/></g>', {(50, 50): PINK}),
    "selectors": (
        "<style>rect { fill: red !important } @media print { rect:nth-of-type(2) { fill: blue !important } }"
        f'</style><rect {ALL} style="fill: lime"/><rect x="100" {ALL}/>',
        {(50, 50): RED, (150, 50): BLUE},
    ),
    "variables": (
        "<style>:root { --a: red; --b: var(--a) }</style>"
        f'<rect id="r" {ALL} style="fill: var(--b)"/><use href="#r" x="100" style="--b: blue"/>'
        '<rect width="20" height="20" fill="var(--none, rgb(0 0 255))"/>',
        {(50, 50): RED, (150, 50): BLUE, (10, 10): BLUE},
    ),
    "newer colours": (
        f'<rect {ALL} style="fill: red; fill: color(display-p3 1 0 0)"/>'
        f'<rect x="100" {ALL} fill="light-dark(hwb(240 0% 0%), white)"/>',
        {(50, 50): RED, (150, 50): BLUE},
    ),
    "css transform": (
        '<rect x="50" y="40" width="100" height="20"'
        ' style="transform: rotate(.25turn); transform-box: fill-box; transform-origin: center"/>',
        {(100, 10): BLACK, (60, 50): WHITE},
    ),
    "unscaled stroke": (
        '<path d="M0 5H20" transform="scale(10)" stroke="red" stroke-width="8"'
        ' vector-effect="non-scaling-stroke"/>',
        {(100, 50): RED, (100, 60): WHITE},
    ),
    "deep groups": (
        '<g transform="translate(1)">' * 100 + f"<rect {ALL}/>" + "</g>" * 100,
        {(150, 50): BLACK},
    ),
    "svg within": (embedded(svg(f'<rect {ALL} fill="red"/>').encode(), "image/svg+xml"), {(50, 50): RED}),
}
PIXELS = {
    "blur": (
        f'{BLUR}<rect x="-50" y="-50" width="150" height="200" fill="red" filter="url(#f)"/>',
        {(100, 50): PINK},
    ),
    "blurred blend": (
        f'{BLUR}<rect {ALL} fill="yellow"/>'
        f'<rect {ALL} fill="magenta" filter="url(#f)" style="mix-blend-mode: multiply"/>',
        {(50, 50): RED},
    ),
    "filter on huge units": (
        f'{BLUR}<g transform="scale(.001)"><rect width="1e5" height="1e5" fill="red" filter="url(#f)"/></g>',
        {(98, 50): RED, (102, 50): WHITE},
    ),
    "filter on tiny units": (
        '<filter id="f"><feOffset/></filter>'
        '<g transform="scale(1000)"><rect width=".1" height=".1" fill="red" filter="url(#f)"/></g>',
        {(98, 50): RED, (102, 50): WHITE},
    ),
    "huge filter region": (
        '<filter id="f" x="-500" y="-500" width="1000" height="1000"><feOffset dx="100"/></filter>'
        '<rect width="50" height="100" fill="red" filter="url(#f)"/>',
        {(25, 50): WHITE, (125, 50): RED},
    ),
    "see-through png": (embedded(picture((4, 2), (255, 0, 0, 128), mode="RGBA")), {(50, 50): PINK}),
    "mislabelled cmyk jpeg": (embedded(picture((4, 2), (0, 255, 255, 0), "JPEG", "CMYK")), {(50, 50): RED}),
}


def image_widths(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        streams = [each for each in opened.objects if isinstance(each, pikepdf.Stream)]
        return [int(each.Width) for each in streams if each.get("/Subtype") == "/Image"]


@pytest.mark.parametrize("kind", [*VECTORS, *PIXELS])
def test_it_prints_as_drawn_and_as_vectors_where_it_can(tmp_path, kind):
    body, expected = (VECTORS | PIXELS)[kind]
    game = drawing_game(tmp_path, svg(body))
    assert said(game) == []
    assert colors(game, expected) == expected
    assert bool(image_widths(fronts_pdf(game))) == (kind in PIXELS)


@pytest.mark.parametrize(
    "root",
    [
        'viewBox="0 0 2 1"',
        'xmlns="https://www.w3.org/2000/svg" viewBox="0 0 2 1"',
        'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1" width="30mm"',
        'xmlns="http://www.w3.org/2000/svg" viewBox="0,0,2,1" width="100%" height="100%"',
        'xmlns="http://www.w3.org/2000/svg" width="2px" height="1px"',
    ],
)
def test_the_size_is_read_as_a_browser_reads_it(tmp_path, root):
    game = drawing_game(tmp_path, f'<svg {root}><rect width="2" height="1" fill="red"/></svg>')
    assert colors(game, [(2, 2), (198, 98)]) == {(2, 2): RED, (198, 98): RED}


@pytest.mark.parametrize("inches", [0.5, 8])
def test_a_filter_gets_the_pixels_that_its_printed_size_needs(tmp_path, inches):
    art = svg(
        '<filter id="f" x="0" width="1"><feOffset/></filter><rect width="200" height="9" filter="url(#f)"/>'
    )
    game = drawing_game(
        tmp_path, art, layout=f"elements: [{{image: a.svg, width: {inches}in, height: auto}}]"
    )
    assert max(image_widths(fronts_pdf(game))) == pytest.approx(300 * inches, abs=2)


@pytest.mark.parametrize("family", ["", "sans-serif", "Nowhere, 'Pirata One'", "Alegreya-BoldItalic"])
def test_live_text_is_set_in_a_bundled_font(tmp_path, family):
    game = drawing_game(
        tmp_path, svg(f'<text y="50" font-family="{family}">Five ★ <tspan>fish</tspan></text>')
    )
    assert said(game) == []
    assert page_texts(fronts_pdf(game)) == ["Five ★ fish"]


@pytest.mark.parametrize("truetype", [True, False])
def test_live_text_follows_a_change_to_the_games_font(tmp_path, truetype):
    art = svg('<style>text { font: 100px Blocks }</style><text y="100">a</text>')
    for side, color in ((800, BLACK), (200, WHITE)):
        font = block_font("a", truetype=truetype, side=side)
        assert colors(drawing_game(tmp_path, art, fonts__b_ttf=font), [(50, 60)]) == {(50, 60): color}


def test_a_font_that_is_split_by_script_is_used_whole(tmp_path):
    art = svg('<text y="100" font-size="100" font-family="Blocks">eж</text>')
    game = drawing_game(tmp_path, art, fonts__a_ttf=block_font("ж"), fonts__b_ttf=block_font("e"))
    assert colors(game, [(85, 25), (185, 25)]) == {(85, 25): BLACK, (185, 25): BLACK}


def test_a_variable_font_is_set_at_its_weight(tmp_path):
    art = svg('<text y="100" font-size="100" font-family="Blocks" font-weight="600">a</text>')
    game = drawing_game(tmp_path, art, fonts__b_ttf=variable_block_font())
    assert colors(game, [(65, 95), (75, 95)]) == {(65, 95): BLACK, (75, 95): WHITE}


PATTERNS = "".join(
    f'<pattern id="p{n}" width="1" height="1">' + f'<rect {ALL} fill="url(#p{n + 1})"/>' * 9 + "</pattern>"
    for n in range(9)
)


@pytest.mark.parametrize(
    ("body", "severity", "code"),
    [
        ('<text font-family="Liberation Sans">A</text>', "error", "unknown-font"),
        ('<defs><text id="t">A</text></defs><use href="#t" font-family="Arial"/>', "error", "unknown-font"),
        (
            '<mask id="m"><text font-family="Arial">A</text></mask><g mask="url(#m)"/>',
            "error",
            "unknown-font",
        ),
        ("<text>\U00013000</text>", "error", "missing-glyph"),
        ("<text>दुनिया</text>", "error", "bad-image"),
        ("<text>Say سلام</text>", "error", "bad-image"),
        ("<flowRoot><flowPara>A</flowPara></flowRoot>", "error", "bad-image"),
        ("<foreignObject><p>A</p></foreignObject>", "error", "bad-image"),
        (embedded(picture((90, 90))[:-40]), "error", "bad-image"),
        (embedded(picture((10_000, 9_000), 0, mode="1")), "error", "limit-exceeded"),
        (f'{PATTERNS}<rect {ALL} fill="url(#p0)"/>', "error", "limit-exceeded"),
        ('<g id="g"><use href="#g"/></g>', "error", "limit-exceeded"),
        (f'<meshgradient id="m"/><rect {ALL} fill="url(#m)"/>', "warning", "art-differs"),
        (f'<rect {ALL} style="clip-path: circle(40%)"/>', "warning", "art-differs"),
        (f'<rect {ALL} fill="url(other.svg#g)"/>', "warning", "art-differs"),
        ('<text font-family="Pirata One" font-weight="bold">A</text>', "warning", "art-differs"),
    ],
    ids=lambda value: value[:24],
)
def test_what_would_not_print_as_drawn_is_told(tmp_path, body, severity, code):
    assert said(drawing_game(tmp_path, svg(body))) == [(severity, code)]


def test_what_is_not_shown_is_no_fault(tmp_path):
    lost = '<text font-family="Nowhere">Draft</text>'
    html = (
        '<foreignObject requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility">B</foreignObject>'
    )
    art = svg(
        f'<style>.off {{ display: none }}</style><g class="off">{lost}</g><defs>{lost}</defs><flowRoot/>'
        '<flowRoot><flowRegion><rect x="210" width="9" height="9"/></flowRegion>Note</flowRoot>'
        f'<text font-family="Nowhere"> </text><switch>{html}<text y="50">B</text></switch>'
    )
    assert said(drawing_game(tmp_path, art)) == []


@pytest.mark.parametrize(
    "body",
    [
        '<image {all} href="{file}"/>',
        '<image {all} href="#nothing" xlink:href="{file}"/>',
        '<image {all} xmlns:s="http://www.w3.org/2000/svg" s:href="{file}"/>',
        '<filter id="f"><feImage href="{file}"/></filter><rect {all} fill="none" filter="url(#f)"/>',
        '<switch><g systemLanguage="en-x"/><image {all} href="{file}"/></switch>',
    ],
)
@pytest.mark.parametrize("is_within", [False, True])
def test_no_link_shows_a_file_from_outside(tmp_path, body, is_within):
    (tmp_path / "secret.png").write_bytes(picture((4, 2), "red"))
    art = svg(body.format(all=ALL, file=tmp_path / "secret.png"))
    game = drawing_game(tmp_path, svg(embedded(art.encode(), "image/svg+xml")) if is_within else art)
    assert said(game) == [("error", "outside-game")] or colors(game, [(50, 50)]) == {(50, 50): WHITE}


def test_a_drawing_that_takes_too_long_is_stopped_and_the_next_is_read(tmp_path, monkeypatch):
    endless = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="99999999"/></filter>'
    with monkeypatch.context() as patch:
        patch.setattr(limits, "DRAWING_SECONDS", 0.2)
        game = drawing_game(tmp_path / "a", svg(f'{endless}<rect {ALL} filter="url(#f)"/>'))
        assert said(game) == [("error", "limit-exceeded")]
    assert said(drawing_game(tmp_path / "b", svg('<circle r="7"/>'))) == []


@pytest.mark.skipif(sys.platform != "linux", reason="Memory is capped only on Linux.")
def test_a_drawing_that_needs_too_much_memory_is_refused(tmp_path):
    art = svg('<rect width="9000" height="9000" style="filter: blur(1px) blur(2px)"/>')
    (found,) = generator.check(drawing_game(tmp_path, art))
    assert found.code == "limit-exceeded" and "1,500 MB" in found.message


@pytest.mark.parametrize(
    "line",
    ['<path d="M{} 0V100" stroke="black" stroke-width=".1"/>', '<rect x="{}" width=".1" height="100"/>'],
)
@pytest.mark.parametrize("dpi", [100, 300])
def test_hairlines_keep_their_weight_in_pixels(tmp_path, line, dpi):
    game = drawing_game(tmp_path, svg("".join(line.format(x * 2) for x in range(100))))
    (image,) = face_images([proof(game).components[0].front], dpi)
    grey = ImageStat.Stat(image.convert("L").crop((0, 0, dpi * 3 // 2, dpi * 3 // 4))).mean[0]
    assert 1 - grey / 255 == pytest.approx(0.05, abs=0.01)


@pytest.mark.parametrize("opacity", [1, 0.99])
def test_the_bulge_of_a_thick_curve_is_not_cut_off_in_pixels(tmp_path, opacity):
    art = svg(
        f'<path opacity="{opacity}" d="M90 30Q130 50 90 70" fill="none" stroke="black" stroke-width="56"/>'
    )
    assert colors(drawing_game(tmp_path, art), [(135, 50)]) == {(135, 50): BLACK}


def test_a_layouts_opacity_fades_the_drawing_as_one(tmp_path):
    art = svg(f'<rect {ALL}/><rect {ALL} fill="red"/>')
    game = drawing_game(tmp_path, art, layout=LAYOUT.replace("fit:", "opacity: 0.5, fit:"))
    assert colors(game, [(50, 50)]) == {(50, 50): PINK}


@pytest.mark.needs_pango
def test_a_book_shows_it_as_art_and_as_an_icon(tmp_path):
    body = VECTORS["mask"][0].replace("mask=", 'fill="{}" mask=')
    files = {"art/map.svg": svg(body.format("red")), "art/icons/gem.svg": svg(body.format("blue"))}
    game = write_game(tmp_path, files | {"rules.md": "## Play\n\nPay :gem:\n\n![Map](map.svg)\n"})
    pdf = build_pdf(game, "rules.pdf")
    pages = [pixels(pdf, page, 100) for page in range(len(page_texts(pdf)))]
    assert {RED, BLUE} <= {color for page in pages for _, color in page.getcolors(2**20)}
    assert image_widths(pdf) == []


def run(script, *arguments, **settings):
    command = [sys.executable, "-c", f"import generator, sys\n{script}", *arguments]
    return subprocess.run(
        command, env=os.environ | settings, check=True, capture_output=True, text=True
    ).stdout


def test_two_builds_give_the_same_bytes(tmp_path):
    text = '<text y="50">A ★<tspan font-family="sans-serif" font-weight="bold">b</tspan></text>'
    game = drawing_game(tmp_path, svg(PIXELS["blur"][0] + VECTORS["fade"][0] + VECTORS["pattern"][0] + text))
    for seed in "12":
        run("generator.build(*sys.argv[1:])", game, tmp_path / seed, PYTHONHASHSEED=seed)
    first, second = (next((tmp_path / seed).rglob("cards.pdf")).read_bytes() for seed in "12")
    assert first == second


def test_a_deck_with_only_bundled_icons_loads_nothing_for_svg(tmp_path):
    game = write_game(tmp_path, {"cards.yaml": "- {name: A, icon: cat}"})
    loaded = run("generator.build(*sys.argv[1:], only='cards')\nprint(*sys.modules)", game, tmp_path / "out")
    assert {"lxml", "svg2pdf_py", "generator.assets.vector"}.isdisjoint(loaded.split())


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler")
def test_a_turned_outline_with_a_gradient_is_whole_in_poppler_too(tmp_path):
    stops = '<stop stop-color="red"/><stop offset="1" stop-color="#f00001"/>'
    outline = 'fill="none" stroke="url(#g)" stroke-width="20" stroke-linecap="round"'
    body = f'<linearGradient id="g">{stops}</linearGradient>'
    body += f'<rect x="80" y="30" width="40" height="40" transform="rotate(90 100 50)" {outline}/>'
    pdf = fronts_pdf(drawing_game(tmp_path, svg(body)))
    rendered = subprocess.run(["pdftoppm", "-r", "127"], input=pdf, capture_output=True, check=True).stdout
    red = Image.open(io.BytesIO(rendered)).getchannel("G").point(lambda level: 255 * (level < 128))
    assert red.getbbox() == pytest.approx((70, 20, 130, 80), abs=1)
