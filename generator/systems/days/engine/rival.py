"""The solo rival. It does what its card says and nothing more.

Where a line of the card leaves a choice, it takes the card furthest left in its row, then the earliest day,
then the character below before the one aloft. That is the order in which moves are listed.
"""

from collections.abc import Callable, Sequence
from random import Random

from generator.systems.days.engine.board import Board
from generator.systems.days.engine.bots import Bot
from generator.systems.days.engine.match import play_match
from generator.systems.days.engine.moves import DRAW, PASS, Move, PlayerView, legal_moves
from generator.systems.days.engine.rules import FULL_WEEK, Rule, Rules
from generator.systems.days.engine.state import GameState, deal
from generator.systems.days.model.play import ACTIONS
from generator.systems.days.model.solo import Priority, RivalRules

PLAYER_SEAT, RIVAL_SEAT = 0, 1
Plays = list[tuple[Rule, Move]]


class RivalBot:
    def __init__(self, priorities: Sequence[Priority]) -> None:
        self.lines = [_LINES[priority] for priority in priorities]

    def choose(self, view: PlayerView) -> Move:
        plays = [(move.card, move) for move in legal_moves(view) if move.card]
        if view.rolled:
            # Its own board first.
            return min((move for _, move in plays), key=lambda move: move.seat != view.seat)
        return next((move for line in self.lines if (move := line(plays, view))), PASS)

    def days_to_shift(self, board: Board) -> Sequence[int]:
        return ()


def deal_solo(rules: Rules, rival: RivalRules, random: Random) -> GameState:
    state = deal(rules, 2, random)
    state.hands[RIVAL_SEAT] += [state.pile.pop() for _ in range(min(rival.extra_cards, len(state.pile)))]
    return state


def beats_rival(rules: Rules, rival: RivalRules, player: Bot, random: Random) -> bool:
    bots = [player, RivalBot(rival.priorities)]
    return play_match(lambda: deal_solo(rules, rival, random), bots, random) == PLAYER_SEAT


def _finish(plays: Plays, view: PlayerView) -> Move | None:
    own = view.boards[view.seat]
    needed = max(board.total for board in view.boards if board is not own) - own.total
    for card, move in _own_characters(plays, view):
        day = own.days[move.day]
        if _fills_week(move, view) and day.with_character(card).value - day.value > needed:
            return move
    return None


def _attack(plays: Plays, view: PlayerView) -> Move | None:
    def target(card: Rule, move: Move) -> int:
        day = view.boards[move.seat].days[move.day]
        places = day.places() if card.effect == "clear" else [move.aloft]
        return max(day.character(aloft).value for aloft in places)

    def is_worthwhile(card: Rule, move: Move) -> bool:
        own = view.boards[view.seat].days[move.day]
        return card.effect not in ("duel", "swap") or own.character(move.own_aloft).value < target(card, move)

    actions = [(card, move) for card, move in plays if card.effect in ACTIONS and move.seat != view.seat]
    attacks = [play for play in actions if is_worthwhile(*play)]
    return max(attacks, key=lambda play: target(*play))[1] if attacks else None


def _bonus(plays: Plays, view: PlayerView) -> Move | None:
    for card, move in plays:
        if card.effect == "bonus" and (card.rolled or (move.seat == view.seat) == card.on_own):
            return move
    return None


def _nest(plays: Plays, view: PlayerView) -> Move | None:
    filled = view.boards[view.seat].filled
    nests = (move for card, move in plays if card.effect == "nest" and move.seat == view.seat)
    return next((move for move in nests if filled >> move.day & 1), None)


def _character(plays: Plays, view: PlayerView) -> Move | None:
    own = _own_characters(plays, view)
    gains = [(card, move) for card, move in own if not card.covers or _covered_value(move, view) < card.score]
    return max(gains, key=lambda play: play[0].score)[1] if gains else None


def _careful_character(plays: Plays, view: PlayerView) -> Move | None:
    return _character([(card, move) for card, move in plays if not _fills_week(move, view)], view)


def _dump(plays: Plays, view: PlayerView) -> Move | None:
    dumps = [
        (card, move)
        for card, move in plays
        if card.effect == "character" and move.seat != view.seat and not _fills_week(move, view)
        if not card.covers or _covered_value(move, view) > card.score
    ]
    return min(dumps, key=lambda play: play[0].score)[1] if dumps else None


def _draw(plays: Plays, view: PlayerView) -> Move | None:
    return DRAW if view.cards_left else None


def _own_characters(plays: Plays, view: PlayerView) -> Plays:
    return [(card, move) for card, move in plays if card.effect == "character" and move.seat == view.seat]


def _fills_week(move: Move, view: PlayerView) -> bool:
    return view.boards[move.seat].filled | 1 << move.day == FULL_WEEK


def _covered_value(move: Move, view: PlayerView) -> int:
    return view.boards[move.seat].days[move.day].stack[-1].value


_LINES: dict[Priority, Callable[[Plays, PlayerView], Move | None]] = {
    "finish": _finish,
    "attack": _attack,
    "bonus": _bonus,
    "nest": _nest,
    "character": _character,
    "careful-character": _careful_character,
    "dump": _dump,
    "draw": _draw,
}
