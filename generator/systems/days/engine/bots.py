"""The interface of a bot, and the bot that plays at random."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from generator.systems.days.engine.board import Board
from generator.systems.days.engine.moves import Move, PlayerView, legal_moves


class Bot(Protocol):
    def choose(self, view: PlayerView) -> Move:
        """Choose the turn's action."""

    def days_to_shift(self, board: Board) -> Sequence[int]:
        """Choose the free moves between nest and board. Asked before and after the action."""


class RandomBot:
    """Picks evenly among drawing and each card that it can play, then evenly among that card's places."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def choose(self, view: PlayerView) -> Move:
        moves = legal_moves(view)
        card = self.random.choice(list(dict.fromkeys(move.card for move in moves)))
        return self.random.choice([move for move in moves if move.card is card])

    def days_to_shift(self, board: Board) -> Sequence[int]:
        return [day for day in board.shiftable_days() if self.random.random() < 0.5]
