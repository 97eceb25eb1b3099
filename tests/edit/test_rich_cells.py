"""Edits to workbook cells whose words have formatting of their own."""

import random
import re

import pytest

from generator.edit.tables.kept_looks import styled_like
from generator.model.styled_text import MARK, Emphasis, styled_text, typeset_form
from generator.pipeline.reading import read_game
from generator.preview.drafts import with_typed
from tests.support.rich_cells import looks_of_last_cell, rich_workbook
from tests.support.table_edits import checked_edit, edit, members, row_of, set_field, table_of
from tests.support.workbooks import rewritten

TEXT = "When a unit dies draw 2 cards & <gain> gold or é 火 then bury it"
WOLF = [["name", "text"], [[("Wolf", "b"), (" king", "")], [("Bites\n", ""), ("hard", "b"), (" now.", "")]]]


def starred(text):
    return MARK.sub("*", typeset_form(text))


def written(tmp_path, kind, rows):
    (path := tmp_path / ("cards.ods" if kind == "ods" else "cards.xlsx")).write_bytes(
        rich_workbook(kind, rows)
    )
    return path


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("of you turn, *ressurect* all *buried* minions", "of your turn, *resurrect* all *buried* minions"),
        ("you *ressurect* all", "your *resurrect* all"),
        ("you *ressurect* all", "you *revive* all"),
        ("You can *bounce *this", "You can *bounce* only this"),
        ("all *buried* minions", "all your *buried* minions"),
        ("a (*buried*) unit", "a (*unburied*) unit"),
        ("Deal *2* damage", "Deal *13* damage"),
        ("*Deal* 2 damage", "Draw a card"),
        ("*Sea* horse", "*Sea*horse"),
        ("a *b* c", "a\n*b*\nc"),
        ("Go. *Long ago*", "Go. Draw. *Long ago and far*"),
        ("造成*6法术*伤害", "先造成*7法术*伤害。"),
        ("a *b* c", "a *b*\nand c"),
        ("a *b* c", "b"),
        ("a *b* c", ""),
    ],
)
def test_which_look_new_letters_take(old, new):
    was = styled_text((part, Emphasis(index % 2)) for index, part in enumerate(old.split("*")))
    assert starred(styled_like(was, new.replace("*", ""))) == new


def _looks_by_word(raw):
    looks = looks_of_last_cell(raw)
    words = re.finditer(r"\S+", "".join(letter for letter, _ in looks))
    return {word[0]: looks[word.start() : word.end()] for word in words}


@pytest.mark.parametrize("kind", ["inline", "shared", "ods"])
def test_random_edits_leave_the_other_words_as_they_were_and_print_as_drafted(tmp_path, kind):
    for seed in range(3):
        rng = random.Random(f"{kind}{seed}")
        parts = [(word + rng.choice("   \n"), rng.choice(["", "", "b", "i", "red"])) for word in TEXT.split()]
        path = written(tmp_path, kind, [["name", "text"], ["Owl", parts], ["Wolf", parts]])
        table, fresh = table_of(path), iter(["Qq", "_x0041_", "]]>", "Zz", "Jj", "Kk", "Vv", "Xx", "Yy"])
        for _ in range(3):
            before, deck = _looks_by_word(path.read_bytes()), read_game(path)[0].decks[0]
            words = re.findall(r"\S+\s*", was := table["rows"][1]["values"]["text"])
            for at in sorted(rng.sample(range(len(words)), rng.randint(1, 3)), reverse=True):
                word, new = words[at], next(fresh)
                words[at] = rng.choice(["", f"{new}  {word}", f"{new}\n", new + word, f"{word.strip()}\n\n"])
            text = "".join(words).strip()
            if text == was:
                continue
            asked = {"do": "set", "card": "wolf", "field": "text", "was": was, "value": text}
            table = checked_edit(path, table, asked)
            after = _looks_by_word(path.read_bytes())
            untouched = before.keys() & set(text.split())
            assert {word: after[word] for word in untouched} == {word: before[word] for word in untouched}
            cards = deck.cards[0], with_typed(deck, deck.cards[1], {"text": text})
            for drafted, read in zip(cards, read_game(path)[0].decks[0].cards, strict=True):
                assert _by_letter(drafted.fields["text"]) == _by_letter(read.fields["text"])


def _by_letter(text):
    runs = re.findall(f"{MARK.pattern}([^\ufde0-\ufde7]*)", "\ufde0" + typeset_form(text))
    return [(mark, letter) for mark, words in runs for letter in words if not letter.isspace()]


@pytest.mark.parametrize("kind", ["shared", "ods"])
def test_a_copy_keeps_its_formatting_and_can_be_edited(tmp_path, kind):
    (copy,) = edit(path := written(tmp_path, kind, WOLF), {"do": "copy", "card": "wolf_king"})
    set_field(path, copy, "text", "Bites\nharder now.")
    fields = [[*map(starred, card.fields.values())] for card in read_game(path)[0].decks[0].cards]
    assert fields == [["*Wolf* king", "Bites\n*hard* now."], ["*Wolf* king 2", "Bites\n*harder* now."]]


def test_line_ends_and_outer_spaces_that_the_box_does_not_show_stay(tmp_path):
    path = written(tmp_path, "shared", WOLF)
    hidden = b'<t xml:space="preserve"> Bites_x000D_\r\n</t>'
    change = lambda xml: re.sub(rb"<t[^>]*>Bites\n</t>", hidden, xml)  # noqa: E731
    path.write_bytes(rewritten(path.read_bytes(), "xl/sharedStrings.xml", change))
    set_field(path, "wolf_king", "text", "Bites\nhard later.")
    assert hidden in members(path.read_bytes())["xl/worksheets/sheet1.xml"]


@pytest.mark.parametrize(
    ("kind", "old", "new", "why"),
    [
        ("shared", "now.</t></r>", 'now.</t></r><rPh sb="0" eb="1"><t>ba</t></rPh>', "would be lost"),
        ("shared", "now.", "no\u0301w.", "would be lost"),
        ("ods", "now.", '<text:a xmlns:x="urn:x" x:href="#A1">now.</text:a>', "a link"),
        ("ods", "now.", "<text:sheet-name>Cards</text:sheet-name>", "would be lost"),
    ],
)
def test_what_cannot_be_kept_stays_locked(tmp_path, kind, old, new, why):
    path, part = written(tmp_path, kind, WOLF), "content.xml" if kind == "ods" else "xl/sharedStrings.xml"
    path.write_bytes(rewritten(path.read_bytes(), part, lambda xml: xml.replace(old.encode(), new.encode())))
    row = row_of(path, "wolf_king")
    assert (row["locked"], why in row["notes"]["text"]) == (["text"], True)
