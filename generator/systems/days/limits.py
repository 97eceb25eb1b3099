"""Bounds on a Days game. docs/limits.md states each."""

CHALLENGE_TURNS = 30
CHALLENGES = 500
SOLVER_MOVES = 1_000_000
SIMULATED_GAMES = 10_000_000
DAYS_DECK = 2_000
