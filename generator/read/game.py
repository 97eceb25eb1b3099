"""A game folder, or a lone cards file, to a Game."""

import os
from pathlib import Path

from generator.diagnostics import Diagnostic, Mistake, Report, Source, Span, UsageError
from generator.model.game import Game
from generator.model.record import attach_source
from generator.model.settings import DeckSettings, GameSettings
from generator.read.decks.deck import read_deck


def read_game(path: Path, lone: DeckSettings | None = None) -> tuple[Game, list[Diagnostic]]:
    """As much of the game as could be read, and what kept the rest from it. `lone` is for a lone file."""
    if lone and path.is_dir():
        raise UsageError(
            "--column, --sheet, --size and --markup are for a lone cards file. "
            f"For {path}, give the deck `columns`, `sheet`, `size` or `markup` in game.yaml."
        )
    report = Report()
    game = _read_folder(path, report) if path.is_dir() else _read_lone_deck(path, lone, report)
    return game, list(report)


def _default_settings(path: Path) -> GameSettings:
    settings = GameSettings.model_construct()
    attach_source(settings, Source(Span(str(path))))
    return settings


def _read_lone_deck(path: Path, given: DeckSettings | None, report: Report) -> Game:
    settings = given.model_copy() if given else DeckSettings.model_construct()
    attach_source(settings, Source(Span(str(path))))
    deck = read_deck(path.parent, path, "cards", settings, report)
    damaged = frozenset(() if deck.whole else ["decks"])
    return Game(
        path.stem.strip(".") or "cards", path.parent, _default_settings(path), (deck,), damaged=damaged
    )


def _read_folder(root: Path, report: Report) -> Game:
    from generator.read.decks.finding import read_decks
    from generator.read.folder import find_file
    from generator.read.settings import read_settings
    from generator.systems.scenarios.read import read_coin_sets, read_scenarios

    # Not `resolve`: a link to a game keeps the name that the user gave it.
    game_id = Path(os.path.normpath(root.absolute())).name or "game"
    whole = dict.fromkeys(("settings", "decks", "coins", "scenarios", "days"), False)
    try:
        read, whole["settings"] = read_settings(root, report)
    except Mistake as refusal:
        report.add(refusal.at())
        return Game(game_id, root, _default_settings(root), damaged=frozenset(whole))
    settings = read or _default_settings(root)
    decks = read_decks(root, settings, report)
    whole["decks"] = read is not None and all(deck.whole for deck in decks)
    coin_sets, whole["coins"] = read_coin_sets(root, report)
    scenarios, whole["scenarios"] = read_scenarios(root, report)
    days = None
    if settings.days:
        from generator.systems.days.read.game import read_days

        days = read_days(root, settings, decks, report)
    whole["days"] = days is not None or (whole["settings"] and not settings.days)
    rules_file = find_file(root, "rules", [".md"], report)
    damaged = frozenset(part for part, is_whole in whole.items() if not is_whole)
    return Game(game_id, root, settings, decks, coin_sets, scenarios, days, rules_file, damaged)
