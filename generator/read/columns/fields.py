"""Gives each column its field: as the designer chose, as its heading says, or as guessed."""

from collections import Counter
from typing import NamedTuple

from generator.model.card import MORE_TEXT, NO_EDITIONS, EditionCodes, translation_field
from generator.model.deck_settings import DeckSettings
from generator.read.columns import guesses
from generator.read.columns.column import Column, column_for
from generator.read.columns.headings import ALIASES, KNOWN_FIELDS, field_name, meaning
from generator.read.columns.values import is_picture
from generator.read.columns.words import is_only_in, senses, slip_of


class DeckHints(NamedTuple):
    """What is known of a deck apart from its columns, which helps to read them."""

    settings: DeckSettings
    # Whether its designer wrote layouts, which name the fields as they are.
    has_own_layout: bool = False
    has_pictures: bool = False
    is_lone: bool = False
    # The sheets of its workbook that hold the game's tables, in lower case.
    not_cards: frozenset[str] = frozenset()
    codes: EditionCodes = NO_EDITIONS
    # Fields that a first reading guessed wrongly.
    not_guessed: frozenset[str] = frozenset()

    @property
    def is_table(self) -> bool:
        """Whether it is one of the game's `tables`, in which no column has a card's meaning."""
        return all(self.settings.columns.get(field) == "" for field in ("count", "layout", "back_art"))

    @property
    def chosen(self) -> dict[str, tuple[str, ...]]:
        """The deck's `columns`: each field with the headings that it may be under."""
        return {
            meaning(field): (names,) if isinstance(names, str) else names
            for field, names in self.settings.columns.items()
        }


def _is_headed(column: Column, name: str) -> bool:
    return bool(name) and field_name(name) in (field_name(column.heading), field_name(column.label))


def chosen_column(names: tuple[str, ...], columns: list[Column]) -> Column | None:
    """Find the column with the first of these headings or, failing that, with that letter."""
    headed = (column for name in names for column in columns if _is_headed(column, name))
    lettered = (column for name in names for column in columns if name and column.letter == name)
    return next(headed, None) or next(lettered, None)


def assign_fields(columns: list[Column], rows: int, hints: DeckHints, is_for_pressgang: bool = False) -> None:
    """Set each column's `field`, `role` and `basis`.

    A table whose own headings give the names and the count has always been read, so scripts and layouts
    may know its fields: there a guessed column keeps its name, and only takes the standard field's place.
    """
    if hints.codes.others:
        _assign_with_translations(columns, rows, hints, is_for_pressgang)
        return
    chosen = hints.chosen
    more_text = chosen.pop(MORE_TEXT, ())
    for field, names in chosen.items():
        if column := chosen_column(names, [column for column in columns if not column.basis]):
            column.role, column.basis = field, "chosen"
    for name in more_text:
        if column := chosen_column((name,), [column for column in columns if not column.basis]):
            column.is_more_text, column.basis = True, "chosen"
    refused = {field for field, names in chosen.items() if not any(names)}
    _follow_headings(columns, refused)
    names_column = column_for("name", columns)
    is_named = bool(names_column and meaning(names_column.heading) == "name")
    wanted = guesses.FIELDS - refused - hints.not_guessed
    if is_named and (hints.has_own_layout or is_for_pressgang):
        wanted &= {"count"}
    if any(map(is_misspelt_name, columns)):
        wanted -= {"name"}
    guesses.guess_roles(columns, rows, wanted)
    guessed = {column.role for column in columns if column.basis == "guess"}
    keeps_names = is_named and not guessed & {"count", "art"}
    may_be_type = not keeps_names or not (hints.has_pictures or hints.has_own_layout)
    if may_be_type and _read_art_as_german(columns, refused):
        keeps_names = False
    for column in columns:
        if keeps_names and column.basis == "guess" and column.role == "notes":
            column.role, column.basis = "", ""
        elif more_text and column.role == "text":
            column.field = "text"
    _name_fields(columns, keeps_names)


def _assign_with_translations(columns: list[Column], rows: int, hints: DeckHints, is_own: bool) -> None:
    """Keep translated columns out of the guessing, and then name each after the field that it translates."""
    from generator.read.columns.languages import translated_columns

    chosen = {chosen_column(names, columns) for names in hints.chosen.values()}
    chosen |= {chosen_column((name,), columns) for name in hints.chosen.get(MORE_TEXT, ())}
    found = {one: of for one, of in translated_columns(columns, hints.codes).items() if one not in chosen}
    others = [column for column in columns if column not in found]
    assign_fields(others, rows, hints._replace(codes=NO_EDITIONS), is_own)
    for column, (code, base) in found.items():
        translated = base if isinstance(base, Column) else column_for(base, others)
        column.field = translation_field(code, translated.field if translated else str(base))
        column.basis = "chosen"


def is_misspelt_name(column: Column) -> bool:
    return not column.basis and not senses(column.heading) and slip_of(field_name(column.heading)) == "name"


def _follow_headings(columns: list[Column], refused: set[str]) -> None:
    """Give each field the column headed with its own name or, failing that, with another of its headings."""
    first_with = {field_name(column.heading): column for column in reversed(columns) if not column.group}
    taken = refused | {column.role for column in columns}
    for heading in (*KNOWN_FIELDS, *ALIASES):
        column, field = first_with.get(heading), ALIASES.get(heading, heading)
        if column and not column.basis and field not in taken:
            column.role, column.basis = field, "heading"
            taken.add(field)


def _read_art_as_german(columns: list[Column], refused: set[str]) -> bool:
    """Among German headings, take `Art` for the type of card, and say whether it was."""
    art = column_for("art", columns)
    if not (art and art.basis == "heading" and art.heading.lower() == "art" and art.values):
        return False
    if any(map(is_picture, art.values)) or not any(is_only_in("German", one.heading) for one in columns):
        return False
    is_free = "type" not in refused and not column_for("type", columns)
    art.role, art.basis = ("type", "guess") if is_free else ("", "")
    guesses.guess_roles(columns, 0, {"art"} - refused)
    return True


def _name_fields(columns: list[Column], keeps_names: bool) -> None:
    renamed = [column for column in columns if column.role and not (keeps_names and column.basis == "guess")]
    for column in renamed:
        column.field = column.role
    taken = {column.field for column in renamed} | KNOWN_FIELDS
    headings = Counter(field_name(column.heading) for column in columns if column.heading)
    needs_groups = max(headings.values(), default=0) > 1
    for column in columns:
        if column.field or (headings and not column.heading and not column.is_more_text):
            continue
        heading = column.label if needs_groups else column.heading
        stem = field_name(heading) or f"column_{column.letter.lower()}"
        column.field, number = stem, 1
        while column.field in taken:
            number += 1
            column.field = f"{stem}_{number}"
        taken.add(column.field)
