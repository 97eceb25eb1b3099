"""A scenario's figures, dice and formulas for each number of players."""
