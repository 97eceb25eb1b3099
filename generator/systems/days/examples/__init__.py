"""Worked examples for the booklet: played by the engine, and drawn from the real cards."""
