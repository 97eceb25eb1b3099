"""A scenario's charts as pictures in a book: one for each way in which its table is set."""

import math
from collections.abc import Sequence

from markupsafe import Markup

from generator.books.html.inline import plain
from generator.books.html.pictures import BookPicture
from generator.books.html.writer import PICTURE_GAP, BookWriter
from generator.diagnostics import listed
from generator.geometry import MM, Size
from generator.systems.scenarios.arithmetic.ranges import players_phrase, runs
from generator.systems.scenarios.charts.whole_map import alike_counts, map_aspect, map_face, tables_of
from generator.systems.scenarios.maps.plans import specs_for
from generator.systems.scenarios.model.scenario import Scenario
from generator.systems.scenarios.pages.page import ScenarioPage

# A map this much wider than tall takes the full width of a handout.
_WIDE = 1.8
_LEGEND_HEIGHT = 12 * MM
# The most of a page's height that a chart takes. Two of the others leave room for a heading and a few lines.
_TALLEST, _TALLEST_OTHER = 0.36, 0.315
# About the side of a square chart with no legend. Its distances can still be read.
_SMALL_SIDE = 58 * MM
_GAP = 3 * MM


def chart_picture(
    book: BookWriter, scenario: Scenario, counts: Sequence[int], width: float, tallest: float = _TALLEST
) -> BookPicture:
    """Picture the chart that serves these numbers of players, with its legend."""
    players = max(counts)
    height = width / map_aspect(book.game, scenario, players) + _LEGEND_HEIGHT
    size = Size(width, min(height, book.page.height * tallest))
    return BookPicture(map_face(book.context, scenario, players, size, title=players_phrase(counts)), width)


class PageCharts:
    """The charts of one scenario's page: the main one, and those for its other numbers of players."""

    def __init__(self, book: BookWriter, page: ScenarioPage) -> None:
        self._book, self._page, self._scenario = book, page, page.scenario
        groups = alike_counts(book.game, page.scenario, page.player_counts) if page.scenario.map else []
        self._main = next((counts for counts in groups if page.map_players in counts), [])
        self._others = [counts for counts in groups if counts is not self._main]
        self._aspect = max((self._aspect_for(counts) for counts in self._others), default=1)
        self.is_wide = bool(self._main) and self._aspect_for(self._main) >= _WIDE

    def _aspect_for(self, counts: list[int]) -> float:
        return map_aspect(self._book.game, self._scenario, max(counts))

    def main(self, column: float) -> Markup:
        if not self._main:
            return Markup()
        book = self._book
        picture = chart_picture(book, self._scenario, self._main, book.text_width if self.is_wide else column)
        return book.figure([picture], self._scenario.at("map"), alt=plain(self._page.name))

    def others(self) -> Markup:
        """Write the other charts with their legends, as a block that fills most of a page."""
        if not self._others:
            return Markup()
        book, tags = self._book, []
        across = 1 if len(self._others) < 3 or self._aspect >= _WIDE else 2
        width = (book.text_width - _GAP * (across - 1)) / across - 0.1 * MM
        for counts in self._others:
            tallest = _TALLEST_OTHER if across == 1 else _TALLEST
            picture = chart_picture(book, self._scenario, counts, width, tallest)
            tags.append(book.pictures.tag(picture, players_phrase(counts)))
        rows = [tags[start : start + across] for start in range(0, len(tags), across)]
        return book.render("charts.html", s=self._page, rows=rows)

    def small_rows(self) -> list[list[tuple[str, Markup]]]:
        """Give the other charts small enough to go under a handout's text, with captions for legends."""
        book, figures = self._book, []
        across = max(1, round(book.text_width / (_SMALL_SIDE * math.sqrt(self._aspect))))
        # They are not worth drawing if they would take two rows, for which a page seldom has room.
        if len(self._others) > across:
            return []
        cell = (book.text_width - PICTURE_GAP * (across - 1)) / across - 0.1 * MM
        for counts in self._others:
            aspect, players = self._aspect_for(counts), max(counts)
            width = min(cell, book.page.height * _TALLEST_OTHER * aspect)
            face = map_face(book.context, self._scenario, players, Size(width, width / aspect), legend=False)
            who = f"{listed(runs(counts))} {book.resources.word('players' if players > 1 else 'player')}"
            caption = f"{who}, {tables_of(specs_for(book.game, self._scenario, players))}"
            figures.append((caption, book.pictures.tag(BookPicture(face, width), caption)))
        return [figures] if figures else []
