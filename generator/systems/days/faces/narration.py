"""Puts a solution into words, one sentence for each turn."""

from collections.abc import Sequence

from generator.systems.days.engine.challenge import replay, set_up
from generator.systems.days.engine.moves import Move
from generator.systems.days.engine.rules import Rules
from generator.systems.days.engine.state import GameState
from generator.systems.days.model.solo import Challenge, Step
from generator.systems.days.model.week import WEEKDAYS

_OUTCOMES = {"miss": "a miss", "remove": "a hit", "clear": "which clears the day"}


def narrate(rules: Rules, challenge: Challenge, steps: Sequence[Step]) -> tuple[list[str], GameState]:
    """Return a solution's sentences, as plain text, and the state in which it leaves the game."""
    state = set_up(rules, challenge)
    turns: list[str] = []
    free = ""
    for move in replay(state, steps, challenge.turns):
        if move.do == "shift":
            free += f"{_shift(move, state)} "
        elif move.do == "place":
            turns[-1] += f" It goes on {_day(move)}."
        else:
            turns.append(free + _action(move, state))
            free = ""
    return turns, state


def _shift(move: Move, state: GameState) -> str:
    day = state.boards[0].days[move.day]
    if day.stack:
        return f"Move {day.stack[-1].card.name} up on {WEEKDAYS[move.day]}, for free."
    return f"Move {day.character(True).card.name} down on {WEEKDAYS[move.day]}, for free."


def _day(move: Move) -> str:
    return f"the rival’s {WEEKDAYS[move.day]}" if move.seat else WEEKDAYS[move.day]


def _action(move: Move, state: GameState) -> str:
    card = move.card
    if not card:
        return f"Draw {state.pile[-1].name}."
    if card.rolled:
        return f"{card.name}: roll {state.dice[-1]}."
    day = state.boards[move.seat].days[move.day]
    fills_day = card.effect == "character" and not card.covers
    if fills_day and day.places():
        return f"{card.name} joins {day.character(not day.stack).card.name} on {_day(move)}."
    if card.effect == "nest" and len(day.stack) > 1:
        return f"{card.name} on {_day(move)}, so that {day.stack[-2].card.name} scores again."
    if fills_day or card.effect in ("nest", "clear") or card.stays_with_day:
        return f"{card.name} on {_day(move)}."
    target = f"{day.character(move.aloft).card.name} on {_day(move)}"
    if card.effect in ("character", "bonus"):
        return f"{card.name} onto {target}."
    if card.effect == "blast":
        roll = state.dice[-1]
        return f"{card.name} at {target}: roll {roll}, {_OUTCOMES[card.die_for(state.seat)[roll - 1]]}."
    if card.effect not in ("duel", "swap"):
        return f"{card.name}: {'take' if card.effect == 'steal' else 'discard'} {target}."
    own = state.boards[0].days[move.day].character(move.own_aloft).card.name
    if card.effect == "swap":
        return f"{card.name}: swap {own} for {target}."
    yours, theirs = state.dice[-1], state.dice[-2]
    result = "beats" if yours > theirs else "wins a tie with" if yours == theirs else "loses to"
    return f"{card.name}: {own} {result} {target}, rolling {yours} against {theirs}."
