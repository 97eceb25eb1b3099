"""Makes the page's edits to a deck's file, and checks each by other means than the editor's own."""

import io
import re
import unicodedata
import zipfile

import openpyxl

from generator.diagnostics.decoding import decode
from generator.edit.cards import deck_table, edit_cards
from generator.pipeline.reading import read_game

WORDS = [
    *(
        "Draw two cards",
        "Gain 1 gold, then rest",
        'Say "ahoy"',
        '"Quoted"',
        "One\nTwo",
        "One\n\n  Two  three",
    ),
    *(
        "a;b|c",
        "Éclair à 2 €",
        "火の玉",
        "🎲 roll",
        "=SUM(A1:A2)",
        "<b>&amp;</b> ]]>",
        "_x0041_",
        "it's \\1",
        "",
    ),
]
NUMBERS = ["1", "2", "3", "7", "12", ""]


def table_of(path, deck="cards"):
    game, _ = read_game(path)
    return deck_table(game, game.deck(deck))


def edit(path, *edits, deck="cards"):
    """Make the edits on the disk, and give the ids of their cards."""
    done = edit_cards(read_game(path)[0], deck, list(edits))
    for change in done.changes:
        assert change.path.read_bytes() == change.before
        change.path.write_bytes(change.after)
    return done.cards


def row_of(path, card, deck="cards"):
    return next(row for row in table_of(path, deck)["rows"] if row["card"] == card)


def set_field(path, card, field, value, deck="cards"):
    was = row_of(path, card, deck)["values"].get(field, "")
    return edit(path, {"do": "set", "card": card, "field": field, "was": was, "value": value}, deck=deck)[0]


def delete(path, card):
    return edit(path, {"do": "delete", "card": card, "was": row_of(path, card)["values"]})


def random_edit(table, rng):
    row = rng.choice(table["rows"])
    card, values = row["card"], row["values"]
    match rng.choice(["set"] * 7 + ["column", "add", "append", "copy", "delete"]):
        case "add" | "append" as kind:
            return {"do": "add", "after": card if kind == "add" else None, "fields": {}}
        case "copy":
            return {"do": "copy", "card": card}
        case "delete" if len(table["rows"]) > 2:
            return {"do": "delete", "card": card, "was": values}
        case "column":
            field, value = rng.choice([("pg_focus", "20% 40%"), ("art", "art/wolf.png"), ("count", "2")])
        case _:
            field = rng.choice(list(values))
            is_number = field == "count" or re.fullmatch(r"[-+\d.%]+", values[field])
            value = rng.choice(NUMBERS if is_number else WORDS)
    return {"do": "set", "card": card, "field": field, "was": values.get(field, ""), "value": value}


def checked_edit(path, table, asked):
    """Make one edit to a lone file whose table is `table`, check it, and give the new table."""
    before, (game, _) = path.read_bytes(), read_game(path)
    changes, (card,) = edit_cards(game, "cards", [asked])
    path.write_bytes(after := changes[0].after if changes else before)
    edited, _ = read_game(path)
    new = deck_table(edited, edited.decks[0])
    _check_values(table, new, asked, card)
    is_cell = asked["do"] == "set" and _headings(game) == _headings(edited)
    if after.startswith(b"PK"):
        _check_workbook(before, after, asked, is_cell)
    else:
        _check_text(before, after, asked, is_cell)
    return new


def _headings(game):
    return [table.headings for table in game.decks[0].source.tables]


def _check_values(table, new, asked, card):
    def rows(of):
        return [
            {one["field"]: text for one in of["columns"] if (text := row["values"][one["field"]])}
            for row in of["rows"]
        ]

    expected, found = rows(table), rows(new)
    # An empty column is given its meaning, and so its field, once it holds something.
    names = {
        now["field"]: was["field"]
        for was, now in zip(table["columns"], new["columns"], strict=False)
        if was["label"] == now["label"]
    }
    found = [{names.get(field, field): text for field, text in row.items()} for row in found]
    ids = [row["card"] for row in table["rows"]]
    at = ids.index(asked.get("card") or asked["after"] or ids[-1])
    if asked["do"] == "delete":
        del expected[at]
    elif asked["do"] == "set":
        expected[at] = {
            name: text for name, text in (expected[at] | {asked["field"]: asked["value"]}).items() if text
        }
        assert new["rows"][at]["card"] == card
    else:
        assert new["rows"][at + 1]["card"] == card
        added = found.pop(at + 1)
        if asked["do"] == "copy":
            assert added.keys() == expected[at].keys()
            assert len(added.items() - expected[at].items()) <= 2
    assert found == expected


def _alike(one, other):
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def difference(before, after):
    """What one stretch of `before` is, and what it is in `after`, if all else is the same."""
    start = _alike(before, after)
    end = _alike(before[start:][::-1], after[start:][::-1])
    return before[start : len(before) - end], after[start : len(after) - end]


def _check_text(before, after, asked, is_cell):
    lost, gained = difference(before, after)
    if is_cell:
        old, new = (raw.decode(decode(before)[1]) for raw in (before, after))
        for part, value in zip(difference(old, new), (asked["was"], asked["value"]), strict=True):
            # Quotes, padding, and the delimiters that fill out a short row.
            part, value = (re.sub(r'["\s,;|]', "", text) for text in (part, value))
            assert unicodedata.normalize("NFC", part) in value or re.fullmatch(rf"{value}x|x{value}", part)
    elif asked["do"] == "set":
        rest = iter(after)
        assert all(byte in rest for byte in before) or asked["was"]
    else:
        assert not (gained if asked["do"] == "delete" else lost).strip(b",;\t")


def members(raw):
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        assert archive.testzip() is None
        return {name: archive.read(name) for name in archive.namelist()}


def cells_by_openpyxl(raw):
    book = openpyxl.load_workbook(io.BytesIO(raw))
    cells = (cell for sheet in book for cell in sheet._cells.values() if cell.value is not None)
    return {(cell.parent.title, cell.coordinate): cell for cell in cells}


def _check_workbook(before, after, asked, is_cell):
    old, new = members(before), members(after)
    assert list(old) == list(new)
    changed = [name for name in old if old[name] != new[name] and "/tables/" not in name]
    assert len(changed) <= 1
    if "content.xml" in old or not changed:
        return
    was, now = cells_by_openpyxl(before), cells_by_openpyxl(after)
    assert [one.value for one in was.values() if one.data_type == "f" and isinstance(one.value, str)] == [
        one.value for one in now.values() if one.data_type == "f" and isinstance(one.value, str)
    ]
    if is_cell:
        (place,) = {
            key for key in {*was, *now} if not (key in was and key in now and _same(was[key], now[key]))
        }
        value = now[place].value if place in now else ""
        assert not isinstance(value, str) or value.replace("_x005F", "").strip() == asked["value"]
        assert place not in was or place not in now or was[place]._style == now[place]._style
        lost, _ = difference(old[changed[0]], new[changed[0]])
        assert place not in was or b"<c " not in lost


def _same(one, other):
    return one._style == other._style and (one.value == other.value or one.data_type == "f")
