"""Changes a game's files as a person would: only the bytes of what is edited move."""
