"""A bot that looks one move ahead and prices each move in points of lead."""

from collections.abc import Sequence

from generator.systems.days.engine.board import Board
from generator.systems.days.engine.day import Day
from generator.systems.days.engine.moves import DRAW, PASS, Move, PlayerView, placings, plays_of, seats_for
from generator.systems.days.engine.rules import DAYS_IN, FULL_WEEK, Rule, Rules
from generator.systems.days.model.play import DIE_FACES
from generator.systems.days.model.week import WEEK

# The prices are shares of a typical character's score, so they suit any scale of scores.
_DRAW = 0.44
_USING_A_PLACE = 0.22
_FILLING_A_RIVALS_DAY = 0.4
_HASTE = 0.1
_KEEPING_AN_ACTION = 0.2
# A share of the score of the character in hand that a move makes a place for.
_PREPARING = 0.5
_WIN = 1e12
_DUEL_ODDS = (DIE_FACES + 1) / (2 * DIE_FACES)

Priced = tuple[float, Move]
_NO_MOVE: Priced = (float("-inf"), PASS)


class CompetentBot:
    """Plays the best-priced move. It holds no state, and knows the deck's make-up but not its order."""

    def __init__(self, rules: Rules) -> None:
        characters = [card for card in rules.cards.values() if card.effect == "character"]
        self.typical = rules.typical_score
        supply = [sum(c.count * c.score for c in characters if c.days >> day & 1) for day in WEEK]
        # Of the days open to a character, it takes the one that the rest of the deck serves worst.
        self.scarcest = [min(days, key=supply.__getitem__, default=0) for days in DAYS_IN]
        self.richest = [max(days, key=supply.__getitem__, default=0) for days in DAYS_IN]

    def days_to_shift(self, board: Board) -> Sequence[int]:
        return [number for number in board.shiftable_days() if _better_shifted(board.days[number])]

    def choose(self, view: PlayerView) -> Move:
        seat, boards, hand, cards_left, rolled = view
        if rolled:
            return max(placings(rolled, seat, boards), key=lambda move: self._bonus_gain(move, view))
        best_price, best = (_DRAW * self.typical, DRAW) if cards_left else _NO_MOVE
        own = boards[seat]
        lead = own.total - max([board.total for board in boards if board is not own])
        for card in hand:
            if card.effect == "character":
                price, move = self._character(card, view, lead)
            elif card.effect == "nest" and card.on_own and (days := own.days_for(card)):
                price, move = self._nest(card, days, view)
            else:
                price, move = self._other(card, view)
            if price > best_price:
                best_price, best = price, move
        return best

    def _character(self, card: Rule, view: PlayerView, lead: int) -> Priced:
        best = _NO_MOVE
        for seat in seats_for(card, view.seat, len(view.boards)):
            board = view.boards[seat]
            if days := board.days_for_character(card):
                price, day = (self._cover if card.covers else self._fill)(card, days, seat, view, lead)
                if price > best[0]:
                    best = price, Move("play", card, seat, day)
        return best

    def _cover(self, card: Rule, days: int, seat: int, view: PlayerView, lead: int) -> tuple[float, int]:
        board = view.boards[seat]
        weight = _weight(seat, view)
        best = _NO_MOVE[0], 0
        for day in DAYS_IN[days]:
            _, stack, aloft, nest, _ = board.days[day]
            lost = 0 if nest and not aloft and not nest.lifts_once else stack[-1].value
            if (price := weight * (card.score - lost)) >= best[0]:
                best = price, day
        return best

    def _fill(self, card: Rule, days: int, seat: int, view: PlayerView, lead: int) -> tuple[float, int]:
        board = view.boards[seat]
        empty = FULL_WEEK ^ board.filled
        if days & empty and len(DAYS_IN[empty]) == 1:
            last = DAYS_IN[empty][0]
            gain = board.days[last].with_character(card).value - board.days[last].value
            price = _ending(view, {seat: gain})
            days ^= empty
            if price > 0 or not days:
                return price, last
        # Whoever leads wants the game over, and whoever trails does not.
        haste = _HASTE * self.typical * (1 if lead > 0 else -1)
        if seat != view.seat:
            gift = card.score + _FILLING_A_RIVALS_DAY * self.typical
            return _weight(seat, view) * gift + haste, self.richest[days]
        price = card.score - _USING_A_PLACE * self.typical + haste
        for other in view.hand:
            if card.id in other.covers_only or card.id in other.neighbours_only:
                price += other.score * _PREPARING
            elif other is not card and other.effect == "character" and days & ~other.days:
                days &= ~other.days
        return price, self.scarcest[days]

    def _nest(self, card: Rule, days: int, view: PlayerView) -> Priced:
        """Price a nest, which pays at once over a stack, and otherwise makes room for a character in hand."""
        own = view.boards[view.seat]
        best = 0.0, DAYS_IN[days][-1]
        for day in DAYS_IN[days & own.stacked]:
            stack = own.days[day].stack
            price: float = stack[-2].value if len(stack) > 1 else 0
            if len(stack) == 1:
                for other in view.hand:
                    if other.effect == "character" and other.on_own and other.days >> day & 1:
                        price = max(price, other.score * _PREPARING)
            best = max(best, (price, day))
        return best[0], Move("play", card, view.seat, best[1])

    def _other(self, card: Rule, view: PlayerView) -> Priced:
        if card.rolled:
            return self._rolled_bonus(card, view), Move("play", card, view.seat)
        best, keeping = _NO_MOVE, _KEEPING_AN_ACTION * self.typical
        for move in plays_of(card, view.seat, view.boards):
            if card.effect == "bonus":
                price = self._bonus_gain(move, view)
            elif card.effect == "nest":
                price = 0
            else:
                price = self._action(card, move, view) - keeping
            if price > best[0]:
                best = price, move
        return best

    def _bonus_gain(self, move: Move, view: PlayerView) -> float:
        assert move.card
        day = view.boards[move.seat].days[move.day]
        return _weight(move.seat, view) * (move.card.score if day.stack or not move.card.tucked else 0)

    def _rolled_bonus(self, card: Rule, view: PlayerView) -> float:
        seats = seats_for(card, view.seat, len(view.boards))
        gains = sorted([(_weight(seat, view) * card.score, seat) for seat in seats], reverse=True)
        expected, unclaimed = 0.0, FULL_WEEK
        for gain, seat in gains:
            days = view.boards[seat].days_for(card) & unclaimed
            expected += gain * len(DAYS_IN[days]) / DIE_FACES
            unclaimed ^= days
        return expected

    def _action(self, card: Rule, move: Move, view: PlayerView) -> float:
        own = view.boards[view.seat]
        day, own_day = view.boards[move.seat].days[move.day], own.days[move.day]
        weight = _weight(move.seat, view)
        if card.effect == "clear":
            return -weight * day.value
        removal = -weight * _loss(day, move.aloft)
        if card.effect == "blast":
            die = card.die_for(view.seat)
            removals, clears = die.count("remove"), die.count("clear")
            return (removals * removal - clears * weight * day.value) / DIE_FACES
        if card.effect == "duel":
            return _DUEL_ODDS * removal - (1 - _DUEL_ODDS) * _loss(own_day, move.own_aloft)
        if card.effect == "swap":
            return (1 - weight) * (day.character(move.aloft).value - own_day.character(move.own_aloft).value)
        if card.effect == "remove":
            return removal
        taken = day.character(move.aloft)
        if own.filled | 1 << move.day != FULL_WEEK:
            return removal + taken.value
        gain = own_day.joined_by(taken).value - own_day.value
        return _ending(view, {view.seat: gain, move.seat: day.without(move.aloft).value - day.value})


def _better_shifted(day: Day) -> bool:
    """Whether to shift. The higher of two is safer aloft, and so is a lone one that a cover would cancel."""
    if day.aloft and day.stack:
        return day.stack[-1].value > day.aloft.value
    belongs_aloft = bool(day.nest and day.nest.lifts_once) and not any(bonus.tucked for bonus in day.bonuses)
    return belongs_aloft != bool(day.aloft)


def _weight(seat: int, view: PlayerView) -> float:
    """Weigh a point on that board for the player. The strongest rival's points count in full."""
    if seat == view.seat:
        return 1
    if len(view.boards) == 2:
        return -1
    strongest = max(board.total for other, board in enumerate(view.boards) if other != view.seat)
    return -1 if view.boards[seat].total == strongest else -0.4


def _loss(day: Day, aloft: bool) -> int:
    """Estimate what the day loses with that character: whoever lies under it scores again."""
    uncovers = len(day.stack) > 1 and not (aloft and day.nest and day.nest.lifts_once)
    return day.character(aloft).value - (day.stack[-2].value if uncovers else 0)


def _ending(view: PlayerView, changes: dict[int, int]) -> float:
    """Price ending the game with these changes to the totals."""
    totals = [board.total + changes.get(seat, 0) for seat, board in enumerate(view.boards)]
    own = totals.pop(view.seat)
    return _WIN if own > max(totals) else 0 if own == max(totals) else -_WIN
