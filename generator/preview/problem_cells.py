"""Finds the card and the field that a problem is about, so that the grid can mark that cell."""

from bisect import bisect_right
from collections import defaultdict

from generator.diagnostics import Span
from generator.model.card import Card, Deck
from generator.model.game import Game
from generator.preview.pieces import Plain

Place = tuple[str, str | None]


def with_cells(problems: list[Plain], game: Game) -> list[Plain]:
    """Give each problem that is about a card an `about`: its deck, its id and the field, or ''."""
    if not problems:
        return problems
    by_item: dict[str, list[tuple[Deck, Card]]] = defaultdict(list)
    by_file: dict[Place, list[tuple[Deck, Card]]] = defaultdict(list)
    for deck in game.decks:
        for card in deck.cards:
            by_item[deck.item(card)].append((deck, card))
            by_file[card.source.span.file, card.source.span.sheet].append((deck, card))

    def about(problem: Plain) -> Plain:
        named = by_item.get(problem.get("item", ""), [])
        cards = named or by_file.get((problem["file"], problem.get("sheet")), [])
        before = bisect_right(cards, problem["line"], key=lambda pair: pair[1].source.span.line)
        if not (named or before):
            return {}
        deck, card = cards[max(before - 1, 0)]
        field = next((name for name in deck.reading.columns if _is_at(card, name, problem)), "")
        is_on_it = named or field or card.source.span.line == problem["line"]
        return {"about": {"deck": deck.id, "card": card.id, "field": field}} if is_on_it else {}

    return [problem | about(problem) for problem in problems]


def _is_at(card: Card, field: str, problem: Plain) -> bool:
    if (source := card.source.child(field)) is None:
        return False
    parts = (source, *source.children.values())
    return any(_holds(span, problem) for part in parts for span in (part.span, part.key))


def _holds(span: Span, problem: Plain) -> bool:
    if (span.file, span.sheet) != (problem["file"], problem.get("sheet")):
        return False
    if span.cell and "cell" in problem:
        return bool(span.cell == problem["cell"])
    if problem["line"] == span.line:
        return bool(0 <= problem["column"] - span.column <= span.length)
    return bool(0 < problem["line"] - span.line <= span.more_lines)
