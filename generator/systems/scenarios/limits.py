"""Bounds on scenarios and coins. docs/limits.md states each."""

COINS_IN_PLAY = 5_000
PIECES_ON_A_MAP = 80
MAP_SOLVER_STEPS = 1_000_000
DICE_IN_A_ROLL = 20
SIDES_OF_A_DIE = 100
AREAS_OF_A_MAP = 4
TURN_TRACK = 100
