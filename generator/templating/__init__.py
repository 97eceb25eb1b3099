"""The Jinja sandbox, and the game as templates see it."""
