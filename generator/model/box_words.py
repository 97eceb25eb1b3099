"""The words that Pressgang puts on the box. `book.words` in game.yaml replaces them."""

from collections.abc import Mapping

HOW_TO, GLUE = "Cut solid lines. Fold dashed ones. Glue here.", "glue"
BOX_WORDS = ("card", "cards", HOW_TO, GLUE)


def counted(words: Mapping[str, str], number: str, noun: str) -> str:
    """Write as in "2–4 players". A game that gives only the plural has that for one as well."""
    many = words.get(f"{noun}s")
    one = words.get(noun, many or noun)
    return f"{number} {one if number == '1' else many or f'{noun}s'}"
