"""Works out the changes to game.yaml that give a game another title or theme, or a deck other settings."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from generator.diagnostics import NOWHERE, Diagnostic, Mistake, Report, has_errors
from generator.edit.change import Change, Refusal
from generator.edit.column_meanings import (
    NOT_PRINTED,
    STAT,
    Columns,
    Meaning,
    as_written,
    columns_naming,
    columns_with,
    meanings,
)
from generator.edit.open_deck import deck_in
from generator.edit.theme_choice import theme_change, theme_note
from generator.edit.trees.document import Document
from generator.edit.trees.draft import Draft
from generator.model.bundled_systems import DECK_FILES
from generator.model.card import Deck, Typed
from generator.model.content_files import GAME_FILE
from generator.model.deck_settings import DeckSettings
from generator.model.game import Game
from generator.model.record import Record
from generator.model.settings import GameSettings
from generator.pipeline.overrides import changed
from generator.read.decks.printing_keys import printing_faults
from generator.read.folder import find_content
from generator.read.records import validate
from generator.read.text import read_bytes

__all__ = [
    "NOT_PRINTED",
    "STAT",
    "columns_of",
    "set_column",
    "set_deck_key",
    "set_deck_keys",
    "set_field",
    "set_theme",
    "set_title",
    "theme_note",
]


def set_title(game: Game, title: str) -> list[Change]:
    """With no title, a game is called after its folder."""
    if title := title.strip():
        _validated(GameSettings, "title", title)
    return _changes(game, lambda document, draft: _put(document, draft, ("title",), title))


def set_theme(game: Game, name: str) -> list[Change]:
    """Raises Refusal if no card would look different. `theme_note` says what a theme leaves as it is."""
    game = game.original
    change = theme_change(game, name)

    def edit(document: Document, draft: Draft) -> None:
        if change.name != game.settings.theme:
            draft.set(("theme",), change.name)
        for color, value in change.kept_colors.items():
            draft.set(("palette", color), value)
        for deck_id in change.freed_decks:
            _put(document, draft, ("decks", deck_id, "layout"), "")

    return _changes(game, edit)


def set_deck_key(game: Game, deck_id: str, key: str, value: Typed | bool | None) -> list[Change]:
    """An empty value takes the key out."""
    game, deck = game.original, deck_in(game, deck_id)
    typed = str(value).lower() if isinstance(value, int | float) else value or ""
    if typed := typed.strip() if isinstance(typed, str) else typed:
        given = _validated(DeckSettings, key, typed)
        settings = changed(deck.settings, **{name: getattr(given, name) for name in given.model_fields_set})
        decks = tuple(replace(one, settings=settings) if one is deck else one for one in game.decks)
        known = {fault.message for fault in printing_faults(game)}
        _refuse(
            [fault for fault in printing_faults(replace(game, decks=decks)) if fault.message not in known]
        )
    elif key == "source" and deck.settings.source_file:
        raise Refusal(f"The deck '{deck_id}' is found by its `source`, so that must stay.")
    return set_deck_keys(game, {deck_id: {key: typed}})


def columns_of(game: Game, deck: Deck) -> list[Meaning]:
    return meanings(deck_in(game, deck.id))


def set_column(game: Game, deck_id: str, heading: str, field: str) -> list[Change]:
    """Read a column as a field, a `STAT` or `NOT_PRINTED`. Those `displaced_by` it become stats."""
    deck = deck_in(game, deck_id)
    return _set_columns(game, deck, columns_with(game.original, deck, heading, field or STAT))


def set_field(game: Game, deck_id: str, field: str, heading: str) -> list[Change]:
    """Do what `--column FIELD=HEADING` does, also for a heading that is not yet read as one, or for none."""
    deck = deck_in(game, deck_id)
    return _set_columns(game, deck, columns_naming(game.original, deck, field, heading))


def _set_columns(game: Game, deck: Deck, columns: Columns) -> list[Change]:
    if columns == deck.settings.columns:
        return []
    return set_deck_keys(game.original, {deck.id: {"columns": as_written(columns)}})


def _validated(kind: type[Record], key: str, value: Typed) -> Record:
    record = validate(kind, {key: value}, NOWHERE, report := Report())
    _refuse(list(report))
    assert record is not None
    return record


def _refuse(problems: list[Diagnostic]) -> None:
    for problem in problems:
        if has_errors([problem]):
            raise Refusal(f"{problem.message} {problem.hint}".strip())


def set_deck_keys(game: Game, decks: Mapping[str, Mapping[str, Typed]]) -> list[Change]:
    """Write keys of decks, old or new, as they are given. An empty value takes its key out."""

    def edit(document: Document, draft: Draft) -> None:
        listed, ids = document.get(("decks",)) or {}, [deck.id for deck in game.decks]
        for deck_id, keys in decks.items():
            if any(keys.values()) and deck_id in ids and deck_id not in listed:
                # A listed deck comes before any that is only found, so those before it are listed too.
                for earlier in ids[: ids.index(deck_id)]:
                    if earlier not in listed and earlier != DECK_FILES[0].stem:
                        draft.set(("decks", earlier), {})
            for key, value in keys.items():
                _put(document, draft, ("decks", deck_id, key), value)

    return _changes(game, edit)


def _put(document: Document, draft: Draft, path: tuple[str, ...], value: Typed) -> None:
    if value:
        draft.set(path, value)
    elif document.get(path) is not None:
        draft.remove(path)


def _changes(game: Game, edit: Callable[[Document, Draft], None]) -> list[Change]:
    if any(deck.reading.is_lone for deck in game.decks):
        raise Refusal(
            "A file by itself has no settings. Make a game of it: `pressgang init DIR --from FILE`."
        )
    path = find_content(game.root, GAME_FILE, report := Report())
    _refuse(list(report))
    try:
        before = read_bytes(path) if path else None
    except Mistake as mistake:
        raise Refusal(mistake.at().message) from mistake
    document = Document(before or b"", ".yaml")
    after = document.edited(lambda draft: edit(document, draft)).raw
    return [] if after == document.raw else [Change(path or game.root / GAME_FILE.pattern, before, after)]
