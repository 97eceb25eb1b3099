"""The interface by which a kind of game adds its own files, checks and things to print."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING

from generator.diagnostics import Report
from generator.model.game import Game
from generator.model.system import Content, SystemModel

# Reading a game should not wait for the code that draws it.
if TYPE_CHECKING:
    from generator.books.html.parts import BookParts
    from generator.books.html.resources import BookResources
    from generator.faces.component import Component
    from generator.layout.context import BuildContext


class GameSystem(SystemModel[Content], ABC):
    """A kind of game. Only `name` and `read` are required; `SystemModel` has more that it can add."""

    @abstractmethod
    def read(self, game: Game, report: Report) -> Content:
        """Read the system's files. `game` has its settings and decks."""

    def components(self, content: Content, context: "BuildContext") -> Iterable["Component"]:
        """What it prints on sheets. To save time, it may skip kinds that `context.options.only` lacks."""
        return ()

    def book_parts(self, content: Content, resources: "BookResources") -> "BookParts | None":
        """What it adds to the booklet, and its handouts."""
        return None
