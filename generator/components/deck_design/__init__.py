"""What the bundled layouts learn from a deck as a whole: its kinds of card, and how to share out the room."""
