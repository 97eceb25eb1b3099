"""Reads a game's folder, or a lone cards file, with the systems that the game uses."""

import os
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import Diagnostic, Mistake, Report, Source, Span, UsageError
from generator.model.card import Deck, EditionCodes, is_translation_field
from generator.model.content_files import CARDS_FILE, RULES_FILE
from generator.model.deck_settings import DeckSettings
from generator.model.game import Game
from generator.model.record import attach_source
from generator.model.settings import GameSettings
from generator.pipeline.systems import Systems, settings_type, systems_called_for, systems_to_read
from generator.read.decks.deck import read_deck
from generator.read.folder import find_content


def read_game(
    path: Path, lone: DeckSettings | None = None, with_sections_of: Systems = (), lang: str | None = None
) -> tuple[Game, list[Diagnostic]]:
    """Read as much of the game as can be read, and say what kept the rest from it.

    `lone` is for a lone file. The settings also get the sections of `with_sections_of`, used or not.
    Columns in the language `lang` are read as translations, as are those of the game's `languages`.
    """
    if lone and path.is_dir():
        raise UsageError(
            "--column, --sheet, --size and --markup are for a lone cards file. "
            f"For {path}, give the deck `columns`, `sheet`, `size` or `markup` in game.yaml."
        )
    report = Report()
    if path.is_dir():
        return _read_folder(path, with_sections_of, lang, report), list(report)
    return _read_lone_deck(path, lone, with_sections_of, lang, report), list(report)


def game_id_of(path: Path) -> str:
    """Name a game after its folder, or its lone file."""
    if not path.is_dir():
        return path.stem.strip(".") or CARDS_FILE.stem
    # Not `resolve`: a link to a game keeps the name that the user gave it.
    return Path(os.path.normpath(path.absolute())).name or "game"


def _default_settings(path: Path, systems: Systems) -> GameSettings:
    settings = settings_type(systems).model_construct()
    attach_source(settings, Source(Span(str(path))))
    return settings


def _with_translations_aside(decks: tuple[Deck, ...], codes: EditionCodes) -> tuple[Deck, ...]:
    """Take translated columns out of the cards' fields, so that nothing but an edition sees them."""

    def parted(deck: Deck) -> Deck:
        aside = set(filter(is_translation_field, deck.labels))
        cards = (
            replace(
                card,
                fields={name: value for name, value in card.fields.items() if name not in aside},
                translations={name: card.fields[name] for name in aside.intersection(card.fields)},
            )
            for card in deck.cards
        )
        labels = {name: label for name, label in deck.labels.items() if name not in aside}
        aliases = {old: new for old, new in deck.aliases.items() if new not in aside}
        return replace(deck, cards=tuple(cards), labels=labels, aliases=aliases)

    return tuple(map(parted, decks)) if codes.others else decks


def _read_lone_deck(
    path: Path, given: DeckSettings | None, systems: Systems, lang: str | None, report: Report
) -> Game:
    settings = given.model_copy() if given else DeckSettings.model_construct()
    attach_source(settings, Source(Span(str(path))))
    codes = EditionCodes(others=(lang,) if lang else (), takes_neighbours=True)
    deck = read_deck(path.parent, path, CARDS_FILE.stem, settings, report, is_lone=True, codes=codes)
    (deck,) = _with_translations_aside((deck,), codes)
    game_id, damaged = game_id_of(path), frozenset(() if deck.whole else ["decks"])
    return Game(game_id, path.parent, _default_settings(path, systems), (deck,), damaged=damaged)


def _read_folder(root: Path, with_sections_of: Systems, lang: str | None, report: Report) -> Game:
    from generator.read.decks.finding import read_decks
    from generator.read.decks.printing_keys import printing_faults
    from generator.read.settings import read_settings
    from generator.read.translations.own_phrases import phrases_of

    game_id = game_id_of(root)
    rules_file = find_content(root, RULES_FILE, report)
    called_for = systems_called_for(root, rules_file)
    imported = systems_to_read((), (*called_for, *with_sections_of))

    def type_for(keys: Collection[str] | None) -> type[GameSettings]:
        nonlocal imported
        imported = systems_to_read(keys, imported)
        return settings_type(imported)

    try:
        read, is_whole = read_settings(root, type_for, report)
    except Mistake as refusal:
        report.add(refusal.at())
        return Game(game_id, root, _default_settings(root, ()), damaged=frozenset(["settings", "decks"]))
    settings = read or _default_settings(root, imported)
    written = {name for name in settings.model_fields_set if getattr(settings, name) is not None}
    used = [system for system in imported if system in called_for or written.intersection(system.sections)]
    others = (
        code for code in (*settings.languages, lang) if code and code.lower() != settings.language.lower()
    )
    codes = EditionCodes(settings.language, tuple(others))
    needed = tuple(field for one in used for field in one.needed_fields)
    decks = _with_translations_aside(read_decks(root, settings, needed, codes, report), codes)
    tables: tuple[Deck, ...] = ()
    if settings.tables:
        from generator.read.data_tables import read_tables

        tables = _with_translations_aside(tuple(read_tables(root, settings, decks, codes, report)), codes)
    whole = {"settings": is_whole, "decks": read is not None and all(it.whole for it in (*decks, *tables))}
    damaged = frozenset(part for part in whole if not whole[part])
    phrases = phrases_of(root, settings, report)
    game = Game(game_id, root, settings, decks, rules_file, {}, damaged, tables, *phrases)
    systems = {system: system.read(game, report) for system in used}
    lost = (part for system, content in systems.items() for part in system.damaged(content))
    game = replace(game, systems=dict(systems.items()), damaged=game.damaged.union(lost))
    report.extend(printing_faults(game))
    return game
