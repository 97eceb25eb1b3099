"""What a game system adds to a game's books."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from markupsafe import Markup

from generator.books.html.figures import Figures
from generator.books.html.in_progress import BookInProgress
from generator.books.html.writer import BookWriter
from generator.diagnostics import Diagnostic
from generator.faces.component import Component
from generator.faces.face import Face


class BookParts:
    """A system's additions to the books of one build. Every method has a default that adds nothing."""

    def names(self, names: Mapping[str, object]) -> Mapping[str, object]:
        """What rules.md sees beside, or in place of, `names`."""
        return {}

    def directives(self, book: BookWriter, figures: Figures) -> Mapping[str, Callable[..., Markup]]:
        """Functions that rules.md can call for a block. Each is first given the Span of the call."""
        return {}

    def handouts(self) -> Iterable[BookInProgress]:
        return ()

    def cover_card(self, wanted: str) -> Face | None:
        """The picture for an entry of `book.cover_cards`, if it names one of the system's cards."""
        return None

    def missing_pictures(self, components: Sequence[Component]) -> Iterable[Diagnostic]:
        """An error for each picture that was asked for and is not among `components`."""
        return ()

    def excuses(self, found: Diagnostic) -> bool:
        """Whether a finding in a book only follows from a mistake in the system's files."""
        return False
