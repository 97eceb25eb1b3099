"""A layout, ready to draw."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from generator.assets.colors import Color
from generator.diagnostics import Source, Span
from generator.geometry import Size

# What a template reads: ("card", "score"), or ("stats",) for a name as a whole.
Need = tuple[str, ...]
# The need of an element that chooses a layout as it is drawn.
ANYTHING: Need = ("*",)
# The need of an image that may be a card's art: how that card wants it framed.
FRAMING: Need = ("pg_framing",)
# The need of a text with `same_size`: the size that its deck has settled on for each such name.
SIZES: Need = ("pg_sizes",)
# The need of an element that places a component: what finds the game's components.
COMPONENTS: Need = ("pg_components",)
# The need of a grid, track or map: the game's tables and decks, which its keys may name.
TABLES: Need = ("pg_tables",)
# Their other need, for the deck's folds. No card has this field, so it is read as the card itself.
FOLDS: Need = ("card", "pg_folds")


class Formula(NamedTuple):
    """A value that is worked out for each face."""

    evaluate: Callable[[Mapping[str, Any]], Any]
    needs: frozenset[Need]
    span: Span
    # The card's fields among the needs, in the order written.
    fields: tuple[str, ...] = ()


class Loop(NamedTuple):
    names: tuple[str, ...]
    over: Formula


@dataclass(slots=True, eq=False)
class Element:
    # A content key, a container, or "backdrop" for that alone.
    kind: str
    source: Source
    fixed: dict[str, Any]
    formulas: dict[str, Formula]
    children: tuple["Element", ...] = ()
    condition: Formula | None = None
    loop: Loop | None = None
    lets: dict[str, Formula] = field(default_factory=dict)
    # Everything that it and its children read. Where these are equal, so is what it draws.
    needs: tuple[Need, ...] = ()
    id: str = ""

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def without(self, *keys: str) -> "Element":
        """The element with fixed keys taken from it and from all that it holds. Itself, if none has them."""
        children = tuple(child.without(*keys) for child in self.children)
        if self.fixed.keys().isdisjoint(keys) and children == self.children:
            return self
        fixed = {name: value for name, value in self.fixed.items() if name not in keys}
        return replace(self, fixed=fixed, children=children)

    def placed_fields(self) -> set[str]:
        """The fields that are printed with `only_here`. What some cards may leave off does not count."""
        if self.condition or self.loop:
            return set()
        content = self.formulas.get(self.kind) if self.fixed.get("only_here") else None
        return set(content.fields if content else ()).union(*map(Element.placed_fields, self.children))


@dataclass(slots=True, eq=False)
class Layout:
    palette: dict[str, Color]
    styles: dict[str, dict[str, Any]]
    root: Element
    drawn_for: Size | None = None
    # False if it has mistakes, which have been reported: it then draws nothing.
    sound: bool = True

    @property
    def prints_stats(self) -> bool:
        """Whether it has a place for any field that a card may have."""
        return ("stats",) in self.root.needs or ("card_plan", "lines") in self.root.needs

    def scale_for(self, size: Size) -> float:
        if self.drawn_for is None:
            return 1
        return min(real / drawn for real, drawn in zip(sorted(size), sorted(self.drawn_for), strict=True))
