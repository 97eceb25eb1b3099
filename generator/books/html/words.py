"""The words that Pressgang itself puts in a book. `book.words` in game.yaml replaces them."""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, did_you_mean, error
from generator.model import bundled_systems
from generator.model.book import BookSettings

WORDS = (
    *("Contents", "Credits", "Notes", "page", "Page", "House", "Copies", "Set in"),
    *("Note", "Tip", "Example", "Important", "Warning", "Caution", "House rule"),
    *bundled_systems.BOOK_WORDS,
)


def unknown_words(settings: BookSettings) -> Iterator[Diagnostic]:
    for word in settings.words:
        if word not in WORDS:
            message = f"'{word}' is not one of the words that Pressgang puts in a book."
            yield error(
                "unknown-key", settings.source.key_at("words", word), message, did_you_mean(word, WORDS)
            )
