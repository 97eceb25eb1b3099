"""Bots at the table: one game, and a match that is played until someone has won."""

from collections.abc import Callable, Sequence
from random import Random

from generator.systems.days.engine.bots import Bot
from generator.systems.days.engine.moves import Move, PlayerView
from generator.systems.days.engine.table import GameState
from generator.systems.days.model.play import DIE_FACES

GAMES_BEFORE_A_ROLL_OFF = 2


def play_game(
    table: GameState, bots: Sequence[Bot], watch: Callable[[PlayerView, Move], None] | None = None
) -> GameState:
    """Play to the end. `watch` is shown each action just before it is taken."""
    while not table.over:
        bot = bots[table.seat]
        _shift(table, bot)
        _act(table, bot, watch)
        if table.rolled:
            _act(table, bot, watch)
        if not table.full_week:
            _shift(table, bot)
        table.end_turn()
    return table


def _act(table: GameState, bot: Bot, watch: Callable[[PlayerView, Move], None] | None) -> None:
    view = table.view()
    move = bot.choose(view)
    if watch:
        watch(view, move)
    table.apply(move)


def _shift(table: GameState, bot: Bot) -> None:
    board = table.boards[table.seat]
    if board.nests & board.filled:
        for day in bot.days_to_shift(board):
            table.apply(Move("shift", day=day))


def play_match(new_table: Callable[[], GameState], bots: Sequence[Bot], random: Random) -> int:
    """The winning seat. A tie means another game; after a second, those tied roll a die each."""
    leaders: list[int] = []
    for _ in range(GAMES_BEFORE_A_ROLL_OFF):
        if len(leaders) != 1:
            leaders = play_game(new_table(), bots).leaders()
    while len(leaders) > 1:
        rolls = {seat: random.randint(1, DIE_FACES) for seat in leaders}
        leaders = [seat for seat in leaders if rolls[seat] == max(rolls.values())]
    return leaders[0]
