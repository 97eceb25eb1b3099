"""Days positions written in a line."""

import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path

from click.testing import CliRunner

from generator.cli.main import main
from generator.paths import SHIPPED_GAMES
from generator.pipeline.reading import read_game
from generator.systems.days.engine.challenge import lay_out
from generator.systems.days.engine.moves import legal_moves
from generator.systems.days.engine.rules import Rules, compile_rules
from generator.systems.days.engine.state import GameState
from generator.systems.days.model.solo import Week

MON, TUE, WED, THU, FRI, SAT, SUN = range(7)
PIRATE_DAYS = SHIPPED_GAMES / "pirate-days"
CAT_DAYS = Path(__file__).parent.parent / "systems" / "days" / "cat-days"
SIX_DAYS = dict.fromkeys(["monday", "tuesday", "wednesday", "thursday", "friday", "saturday"], "deckhand")


@cache
def days_of(folder=PIRATE_DAYS):
    game, problems = read_game(folder)
    assert not problems
    return game.days


def rules_of(folder=PIRATE_DAYS):
    """Always the same objects, since the engine tells cards apart by identity."""
    return _compiled(folder)


@cache
def _compiled(folder):
    return compile_rules(days_of(folder))


def card(card_id):
    return rules_of().cards[card_id]


def with_card(card_id, **changes):
    """The rules of Pirate Days with one card changed."""
    rules = rules_of()
    return Rules(
        {**rules.cards, card_id: replace(card(card_id), **changes)}, rules.hand, rules.players_per_box
    )


def position(hand="", own=None, rival=None, pile="", dice=(), rival_hand="", folder=PIRATE_DAYS):
    """Two players, the first to move. Cards are ids, separated by spaces; pile and dice are in order."""
    rules = rules_of(folder)

    def cards(ids):
        return [rules.cards[card_id] for card_id in ids.split()]

    boards = [
        lay_out(rules, Week(**{day: ids.split() for day, ids in (week or {}).items()}))
        for week in (own, rival)
    ]
    return GameState(boards, [cards(hand), cards(rival_hand)], cards(pile)[::-1], list(dice)[::-1])


def places(table, card_id):
    """Each (seat, day) on which the card may be played now."""
    return {(m.seat, m.day) for m in legal_moves(table.view()) if m.card and m.card.id == card_id}


def play(table, card_id, **wanted):
    """Make the one legal move with this card that fits."""
    moves = [move for move in legal_moves(table.view()) if move.card and move.card.id == card_id]
    (move,) = (move for move in moves if all(getattr(move, key) == value for key, value in wanted.items()))
    table.apply(move)


def totals(table):
    return [board.total for board in table.boards]


def pressgang(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])


def copy_game(parent, folder=PIRATE_DAYS, without=()):
    return shutil.copytree(folder, parent / folder.name, ignore=shutil.ignore_patterns(*without))


def edit(path, old, new):
    """Replace the first `old`, and give the number of the line on which it began."""
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))
    return text[: text.index(old)].count("\n") + 1
