"""Lets bots play one game, or a match that goes on until someone has won."""

from collections.abc import Callable, Sequence
from random import Random

from generator.systems.days.engine.bots import Bot
from generator.systems.days.engine.moves import Move, PlayerView
from generator.systems.days.engine.state import GameState
from generator.systems.days.model.play import DIE_FACES

GAMES_BEFORE_A_ROLL_OFF = 2
MoveWatcher = Callable[[PlayerView, Move], None]


def play_game(state: GameState, bots: Sequence[Bot], watch: MoveWatcher | None = None) -> GameState:
    """Play to the end. `watch` is shown each action just before it is taken."""
    while not state.over:
        bot = bots[state.seat]
        _shift(state, bot)
        _act(state, bot, watch)
        if state.rolled:
            _act(state, bot, watch)
        if not state.full_week:
            _shift(state, bot)
        state.end_turn()
    return state


def _act(state: GameState, bot: Bot, watch: MoveWatcher | None) -> None:
    view = state.view()
    move = bot.choose(view)
    if watch:
        watch(view, move)
    state.apply(move)


def _shift(state: GameState, bot: Bot) -> None:
    board = state.boards[state.seat]
    if board.nests & board.filled:
        for day in bot.days_to_shift(board):
            state.apply(Move("shift", day=day))


def play_match(new_game: Callable[[], GameState], bots: Sequence[Bot], random: Random) -> int:
    """Return the winning seat. A tie means another game; after a second, those tied roll a die each."""
    leaders: list[int] = []
    for _ in range(GAMES_BEFORE_A_ROLL_OFF):
        if len(leaders) != 1:
            leaders = play_game(new_game(), bots).leaders()
    while len(leaders) > 1:
        rolls = {seat: random.randint(1, DIE_FACES) for seat in leaders}
        leaders = [seat for seat in leaders if rolls[seat] == max(rolls.values())]
    return leaders[0]
