"""Pure game arithmetic: dice, treasure, table setups and the Days engine."""
