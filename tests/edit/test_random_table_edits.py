"""Random edits to spreadsheets in many styles: each reads back as asked, and nothing else moves."""

import random
import re

import pytest

from generator.edit.change import Refusal
from tests.support.rich_cells import rich_workbook
from tests.support.table_edits import checked_edit, random_edit, table_of
from tests.support.workbooks import ods, rewritten, xlsx

ROWS = [
    ["Name", "Count", "Type", "Cost", "Text"],
    ["Wolf", 2, "Beast", 1, "Bites, hard; twice."],
    ["Bär", 1, "Beast", 3, 'Says "no".'],
    ["Owl", 3, "Bird", None, "Hoots.\nThen flies."],
    ["Newt", 1, "Lizard", 0, None],
    ["Toad", 2, "Lizard", 4, "Draw a card."],
]


def styled_csv(rng):
    sign, quoting = rng.choice(",,;\t|"), rng.choice(["needed", "all", "words", "some"])
    pad, is_short = rng.choice(["", "", " "]), rng.random() < 0.3
    ends = rng.choice([["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"], ["\r\r\n"]])

    def typed(value):
        text = "" if value is None else str(value)
        by_habit = {"all": True, "words": isinstance(value, str), "some": rng.random() < 0.5}.get(quoting)
        return '"' + text.replace('"', '""') + '"' if by_habit or re.search(f'[{sign}"\n]', text) else text

    lines = [(sign + pad).join(map(typed, row[:-1] if is_short and not row[-1] else row)) for row in ROWS]
    below = rng.choice(
        [[], [], ["", lines[0], (sign + pad).join(map(typed, ["Elk", 1, "Beast", 2, "Runs."]))]]
    )
    above = rng.choice([[], [], [f"sep={sign}"], ["My cards" + sign * 4, ""]])
    text = "".join(line + rng.choice(ends) for line in [*above, *lines, *below])
    text = text.rstrip("\r\n") if rng.random() < 0.3 else text
    return text.encode(rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]))


def _dress(book):
    sheet = book["Cards"]
    sheet.auto_filter.ref = "A1:E6"
    for row in range(1, 12):
        sheet.cell(row, 4).number_format = "0.0"
        sheet.cell(row, 5).style = "Note"


def _sheet_rewritten(change):
    return rewritten(xlsx({"Cards": ROWS}), "xl/worksheets/sheet1.xml", change)


def _runs(xml):
    empty = b'<table:table-cell table:number-columns-repeated="1000"/></table:table-row>'
    rows = b'<table:table-row table:number-rows-repeated="1048000">' + empty + b"</table:table>"
    return xml.replace(b"</table:table-row>", empty).replace(b"</table:table>", rows)


def _in_parts(value):
    return [(value[:2], "b"), (value[2:], "")] if isinstance(value, str) else value


WORKBOOKS = {
    "plain.xlsx": lambda: xlsx({"Cards": ROWS, "_notes": [["Sum", "=1+1"]]}),
    "dressed.xlsx": lambda: xlsx({"Cards": ROWS}, _dress),
    "prefixed.xlsx": lambda: _sheet_rewritten(
        lambda xml: (
            re.sub(rb"<(/?)(?=\w)", rb"\n <\1x:", xml)
            .replace(b"xmlns=", b"xmlns:x=")
            .replace(b"\n </", b"</")
        )
    ),
    "rich.xlsx": lambda: rich_workbook("shared", [[_in_parts(value) for value in row] for row in ROWS]),
    "rich.ods": lambda: rich_workbook("ods", [[_in_parts(value) for value in row] for row in ROWS]),
    "plain.ods": lambda: ods({"Cards": ROWS}),
    "runs.ods": lambda: rewritten(ods({"Cards": ROWS}), "content.xml", _runs),
}


def edits_made(path, rng, tries):
    table, made = table_of(path), 0
    assert len(table["rows"]) >= 5
    for _ in range(tries):
        try:
            table = checked_edit(path, table, random_edit(table, rng))
            made += 1
        except Refusal as refusal:
            assert re.search("Windows-1252|lose 1 card|column", str(refusal))
    return made


def test_text_files_in_many_styles(tmp_path):
    made = 0
    for seed in range(30):
        rng, path = random.Random(seed), tmp_path / "cards.csv"
        path.write_bytes(styled_csv(rng))
        made += edits_made(path, rng, 8)
    assert made > 220


@pytest.mark.parametrize("name", WORKBOOKS)
def test_workbooks(tmp_path, name):
    (path := tmp_path / name).write_bytes(WORKBOOKS[name]())
    assert edits_made(path, random.Random(name), 14) > 11
