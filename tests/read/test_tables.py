import json

import pytest

from tests.support.reading import places, read_deck
from tests.support.workbooks import ods, xlsx

CLEAN = 'name,count,score,text\nCafé,2,+2,"Aim, then fire; twice."\n007,1,1.10,No\n'
CARDS = [
    {"id": "café", "name": "Café", "count": 2, "score": "+2", "text": "Aim, then fire; twice."},
    {"id": "007", "name": "007", "count": 1, "score": "1.10", "text": "No"},
]
ROWS = [["name", "count", "score", "text"], ["Café", 2.0, "+2", CARDS[0]["text"]], ["007", 1, "1.10", "No"]]
SEMICOLONS = 'name;count;score;text\nCafé;2;+2;"Aim, then fire; twice."\n007;1;1.10;No\n'
TABS = "name\tcount\tscore\ttext\nCafé\t2\t+2\tAim, then fire; twice.\n007\t\t1.10\tNo\n"
BODY = CLEAN.partition("\n")[2]
PADDED = [["My cards"], [], [None, *ROWS[0]], [None, *ROWS[1]], [], [None, *ROWS[2]]]
NOTES = [["Title", "My game"], ["Remember the parrots"]]
SAME_AS_CLEAN = {
    "clean.csv": CLEAN,
    "bom.csv": CLEAN.encode("utf-8-sig"),
    "utf16.csv": CLEAN.encode("utf-16"),
    "utf16-no-mark.csv": CLEAN.encode("utf-16-be"),
    "windows.csv": CLEAN.encode("cp1252"),
    "decomposed.csv": CLEAN.replace("é", "e\u0301"),
    "crlf.csv": CLEAN.replace("\n", "\r\n").encode(),
    "cr.csv": CLEAN.replace("\n", "\r").encode(),
    "doubled-cr.csv": CLEAN.replace("\n", "\r\r\n").encode(),
    "no-last-line-end.csv": CLEAN.strip(),
    "CAPITALS.CSV": CLEAN,
    "semicolons.csv": SEMICOLONS,
    "sep.csv": f"sep=;\n{SEMICOLONS}",
    "tabs.tsv": TABS,
    "tabs.csv": TABS,
    "unicode-text.txt": TABS.encode("utf-16"),
    "title.csv": f"Title,My game,,\nExported today, by me\n,,,\n{CLEAN}",
    "title-with-commas.csv": f"Cards, tokens, dice, and more\n{SEMICOLONS}",
    "empty-rows-and-columns.csv": "".join(f",{line},,\n,,,,,,\n" for line in CLEAN.splitlines()),
    "headings.csv": f" NAME , Count,Score ,TEXT\n{BODY}",
    "aliases.csv": f"Title,Qty,score,Description\n{BODY}",
    "copies.csv": f"Card Name,Copies,score,Rules Text\n{BODY}",
    "at-count.csv": f"name,@count,score,text\n{BODY}",
    "point-zero.csv": CLEAN.replace(",2,", ",2.0,"),
    "exponent.csv": CLEAN.replace(",2,", ",2.00E+00,"),
    "spaces.csv": CLEAN.replace(",2,+2,", " , 2 , +2 , "),
    "header-again.csv": CLEAN.replace("007", "name,count,score,text\n007"),
    "pasted.csv": f"```csv\n{CLEAN}```\n",
    "pasted.json": f"```json\n{json.dumps(CARDS)}\n```",
    "plain.xlsx": xlsx({"Cards": ROWS}),
    "padded.XLSX": xlsx({"Notes": NOTES, "Cards": PADDED, "Empty": []}),
    "really-a-workbook.csv": xlsx({"Cards": ROWS}),
    "plain.ods": ods({"Cards": ROWS}),
    "padded.ods": ods({"Notes": NOTES, "Cards": PADDED}),
    "plain.json": json.dumps(CARDS),
    "wrapped.json": json.dumps({"cards": CARDS}, indent="\t").encode("utf-8-sig"),
    "numbers.json": json.dumps(CARDS).replace('"1.10"', '1.10, "icon": null'),
    "short.yml": json.dumps(CARDS, ensure_ascii=False).encode("utf-16"),
}


@pytest.mark.parametrize("name", SAME_AS_CLEAN)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, name):
    assert read_deck(tmp_path, name, SAME_AS_CLEAN[name]) == (CARDS, [])


def test_a_cell_is_found_after_text_of_several_lines(tmp_path):
    _, [found] = read_deck(tmp_path, "cards.csv", 'name,text,count\nA,"one\ntwo",1\nB,"x, ""y""\nz",lots\n')
    assert (found.code, found.line, found.column, found.span.length) == ("wrong-type", 5, 4, 4)
    assert found.span.cell == "C3"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('name,text\nA,"Never closed\nB,Fine\nC,"Also, fine"\n', [("syntax-error", 2)]),
        ("name,text,count\nA,Aim, then fire,2\nB,Fine,1\n", [("stray-cell", 2)]),
        ("name,text,flavor\nA,Aim, then fire\n", [("stray-cell", 2)]),
        ("name,icon,text\nA, cat, purr\n", []),
        ('name,text,flavor\nA,"Flying, haste\nDraw a card.",Swift.\n', []),
        ("name,score\nA,1\n# Villains\nB,2\n", [("stray-row", 3)]),
        ("name,Coût,origin\nA,1,Spain\nB,2,France\n", [("bad-value", 2)]),
        ("name,,text\nA,lost,x\nB,lost too,y\n", [("stray-cell", 2)]),
        ("name,score,Score\nA,1,2\n", [("duplicate-key", 1)]),
        ("name,count,qty\nA,1,2\n", [("misspelt-field", 1)]),
        ("nmae,count\nA,1\nB,2\n", [("misspelt-field", 1)]),
        ("Cannon,2\nPistol,3\n", [("stray-row", 1), ("doubtful-count", 1)]),
        ("name,text\nA,x\n,y\n", [("stray-row", 3)]),
        ("name,count\nA,#REF!\n", [("bad-cell", 2)]),
        ("name,count\nA,1.000\nB,2.5\nC,-1\n", [("wrong-type", 2), ("wrong-type", 3), ("bad-value", 4)]),
        ("name,score\nA,1\nB,2\n\nLast saved on Monday\n", [("stray-row", 5)]),
        ("name,score\nA,1\nB,2\nTotal,9\n", [("stray-row", 4)]),
        ("name,text\nA,CafÃ©\n", [("doubtful-encoding", 2)]),
        ("name\nŁódź\nKsiążę\n".encode("cp1250"), [("doubtful-encoding", 2)]),
        ("name\nCafé\n".encode() + b"Caf\xe9\n", [("unreadable-file", 3)]),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", [("unreadable-file", 2)]),
        ("name,count\n", [("nothing-to-print", 1)]),
    ],
)
def test_where_a_table_is_ambiguous_the_message_names_the_cause(tmp_path, text, expected):
    assert places(read_deck(tmp_path, "cards.csv", text)[1]) == expected


def test_a_row_of_totals_is_not_a_card(tmp_path):
    cards, [found] = read_deck(tmp_path, "cards.csv", "name,count\nA,2\nB,3\n,5\n")
    assert ([card["name"] for card in cards], found.severity) == (["A", "B"], "note")


def test_rows_filled_in_ahead_are_not_cards(tmp_path):
    cards, problems = read_deck(tmp_path, "cards.csv", "id,name,count,done\n1,A,2,TRUE\n2,,0,FALSE\n3,,,\n")
    assert (len(cards), problems) == (1, [])


def test_quotation_marks_in_a_typed_line_are_kept(tmp_path):
    cards, problems = read_deck(tmp_path, "cards.tsv", 'name\ttext\nA\t"Ahoy," he said.\nB\tMove 3" north\n')
    assert ([card["text"] for card in cards], problems) == (['"Ahoy," he said.', 'Move 3" north'], [])


def test_a_score_column_from_a_data_tool_loses_its_point_zero(tmp_path):
    cards, _ = read_deck(tmp_path, "cards.csv", "name,score,cost,version\nA,2.0,1.0,1.0\nB,,1.5,2.0\n")
    assert [cards[0][field] for field in ("score", "cost", "version")] == ["2", "1.0", "1.0"]


def test_another_heading_counts_only_where_the_field_is_absent(tmp_path):
    cards, problems = read_deck(tmp_path, "cards.csv", "Title,Name,Hit Points\nCaptain,Anne,3\n")
    assert (cards, problems) == (
        [{"id": "anne", "name": "Anne", "count": 1, "title": "Captain", "hit_points": "3"}],
        [],
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('[\n{"name": "A"},\n]', ("syntax-error", 3)),
        ('[\n{"name": "A",\n "name": "B"}]', ("duplicate-key", 3)),
        ('[{"name": "\\ud83d\\ude00"},\n{"name": "B", "count": true}]', ("wrong-type", 2)),
    ],
)
def test_mistakes_in_json_are_located(tmp_path, text, expected):
    [(code, line)] = places(read_deck(tmp_path, "cards.json", text)[1])
    # From Python 3.13, a trailing comma is reported at the comma.
    assert (code, line) == expected or (code, line) == ("syntax-error", 2)


@pytest.mark.parametrize(
    ("name", "encoding", "called"),
    [
        ("Książę zdobył łuk", "cp1250", "Windows-1250"),
        ("Čaroděj a král hází třikrát", "cp1250", "Windows-1250"),
        ("Пушка стреляет дважды", "cp1251", "Windows-1251"),
        ("大砲はカードを二枚引く", "cp932", "Shift JIS"),
        ("Bête féroce près du café", "mac-roman", "Mac Roman"),
        ("Crème à 2 €", "cp1252", ""),
        ("Señor Björn's ½ café", "cp1252", ""),
    ],
)
def test_a_file_in_a_national_code_page_is_read_and_says_which(tmp_path, name, encoding, called):
    [card], problems = read_deck(tmp_path, "cards.csv", f"name\n{name}\n".encode(encoding))
    assert card["name"] == name
    assert [called in found.message for found in problems] == [True] * bool(called)
