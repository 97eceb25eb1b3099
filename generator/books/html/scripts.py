"""What the script that a book is written in asks of its pages."""

import unicodedata
from collections import Counter
from typing import NamedTuple

from generator.assets.bundled_fonts import script_families
from generator.books.html.inline import printed_text
from generator.model.languages import is_right_to_left
from generator.model.settings import GameSettings


class Writing(NamedTuple):
    is_right_to_left: bool = False
    # Whether it is in a script such as Arabic or Thai: marks need room between lines, and letters no spacing.
    has_marks: bool = False


def writing_of(html: str, settings: GameSettings) -> Writing:
    """Go by the game's language or, if it names none, by most of the letters between the covers."""
    inside = printed_text(html.partition("<main>")[2].rpartition("</main>")[0] or html)
    letters = {each: count for each, count in Counter(inside).items() if each.isalpha()}
    half = sum(letters.values()) / 2
    if "language" in settings.model_fields_set | settings.book.model_fields_set:
        is_backward = is_right_to_left(settings.book_language)
    else:
        is_backward = half < sum(n for it, n in letters.items() if unicodedata.bidirectional(it) != "L")
    return Writing(is_backward, half / 2 < sum(n for it, n in letters.items() if script_families(it)))
