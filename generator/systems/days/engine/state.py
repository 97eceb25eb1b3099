"""A game in progress. Its pile and its dice are fixed beforehand, so nothing in it is random."""

from dataclasses import dataclass, field
from random import Random

from generator.systems.days.engine.board import Board
from generator.systems.days.engine.day import EMPTY_DAY
from generator.systems.days.engine.moves import Move, PlayerView, Rolled, placings
from generator.systems.days.engine.rules import FULL_WEEK, Rule, Rules
from generator.systems.days.model.play import DIE_FACES


@dataclass(slots=True, eq=False)
class GameState:
    boards: list[Board]
    hands: list[list[Rule]]
    # The next card and the next roll are the last of these two.
    pile: list[Rule]
    dice: list[int]
    discards: list[Rule] = field(default_factory=list)
    rolled: Rolled | None = None
    seat: int = 0
    turns: int = 0
    passes: int = 0
    full_week: bool = False

    @property
    def over(self) -> bool:
        return self.full_week or self.passes >= len(self.boards)

    def view(self) -> PlayerView:
        return PlayerView(self.seat, self.boards, self.hands[self.seat], len(self.pile), self.rolled)

    def leaders(self) -> list[int]:
        best = max(board.total for board in self.boards)
        return [seat for seat, board in enumerate(self.boards) if board.total == best]

    def copy(self) -> "GameState":
        boards = [board.copy() for board in self.boards]
        hands = [hand.copy() for hand in self.hands]
        copy = GameState(boards, hands, self.pile.copy(), self.dice.copy(), self.discards.copy())
        copy.rolled, copy.seat, copy.turns = self.rolled, self.seat, self.turns
        copy.passes, copy.full_week = self.passes, self.full_week
        return copy

    def apply(self, move: Move) -> None:
        """Carry out a legal move of the player whose turn it is."""
        do, card = move.do, move.card
        if do == "shift":
            board = self.boards[self.seat]
            board.put(move.day, board.days[move.day].shifted())
            return
        self.passes = self.passes + 1 if do == "pass" else 0
        if do == "draw":
            self.hands[self.seat].append(self.pile.pop())
        elif card and do == "place":
            self.rolled = None
            self._resolve(card, move)
        elif card:
            self.hands[self.seat].remove(card)
            if card.rolled:
                self._roll_for_day(card)
            else:
                self._resolve(card, move)

    def end_turn(self) -> None:
        self.turns += 1
        self.seat = (self.seat + 1) % len(self.boards)

    def _roll_for_day(self, card: Rule) -> None:
        rolled = Rolled(card, self.dice.pop() - 1)
        if placings(rolled, self.seat, self.boards):
            self.rolled = rolled
        else:
            self.discards.append(card)

    def _resolve(self, card: Rule, move: Move) -> None:
        board, own = self.boards[move.seat], self.boards[self.seat]
        day = board.days[move.day]
        if card.effect == "character":
            board.put(move.day, day.with_character(card))
        elif card.effect == "bonus":
            board.put(move.day, day.with_bonus(card, move.aloft))
        elif card.effect == "nest":
            board.put(move.day, day.with_nest(card))
        else:
            self.discards.append(card)
            self._act(card, move, board, own)
        self.full_week = FULL_WEEK in (board.filled, own.filled)

    def _act(self, card: Rule, move: Move, board: Board, own: Board) -> None:
        number, aloft = move.day, move.aloft
        day, own_day = board.days[number], own.days[number]
        match card.die_for(self.seat)[self.dice.pop() - 1] if card.effect == "blast" else card.effect:
            case "remove":
                self._discard(board, number, aloft)
            case "clear":
                self.discards += day.cards()
                board.put(number, EMPTY_DAY)
            case "duel":
                challenger, defender = self.dice.pop(), self.dice.pop()
                if challenger >= defender:
                    self._discard(board, number, aloft)
                else:
                    self._discard(own, number, move.own_aloft)
            case "swap":
                board.put(number, day.replaced(aloft, own_day.character(move.own_aloft)))
                own.put(number, own_day.replaced(move.own_aloft, day.character(aloft)))
            case "steal":
                board.put(number, day.without(aloft))
                own.put(number, own_day.joined_by(day.character(aloft)))

    def _discard(self, board: Board, number: int, aloft: bool) -> None:
        day = board.days[number]
        self.discards += day.character(aloft).cards()
        board.put(number, day.without(aloft))


def deal(rules: Rules, players: int, random: Random) -> GameState:
    pile = rules.deck(players)
    random.shuffle(pile)
    starting = rules.starting_cards()
    # No card is played twice, so every roll that the game could need can be made now.
    rolls = sum(card.dice_rolled for card in pile + starting * players)
    dice = random.choices(range(1, DIE_FACES + 1), k=rolls)
    hands = [starting + [pile.pop() for _ in range(rules.hand)] for _ in range(players)]
    return GameState([Board() for _ in range(players)], hands, pile, dice)
