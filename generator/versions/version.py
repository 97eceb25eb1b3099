"""What is kept of a game in order to compare it with another version of itself."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from generator.components.gathering import components_of
from generator.diagnostics import Report
from generator.faces.component import Component
from generator.faces.fingerprint import Fingerprints, digest
from generator.layout.context import BuildContext
from generator.model.game import Game
from generator.progress import silent
from generator.read.text import read_text


class Entry(NamedTuple):
    """A piece that is printed; or, with no count and no faces, a scenario, a coin set or the like."""

    kind: str
    item: str
    name: str
    fields: Mapping[str, Any]
    count: int | None = None  # type: ignore[assignment]
    # The fingerprints of its faces.
    front: str | None = None
    back: str | None = None

    @property
    def group(self) -> str:
        return self.item.partition("/")[0]

    @property
    def is_piece(self) -> bool:
        return self.front is not None

    @property
    def revision(self) -> str:
        """What the revision mark says."""
        return digest(f"{self.front} {self.back}".encode())[:4].upper()


@dataclass(frozen=True)
class Version:
    title: str
    # The kinds that it knows about.
    kinds: frozenset[str]
    entries: list[Entry]
    players: int | None = None
    # By item. A manifest has none, and so no pictures.
    components: Mapping[str, Component] = field(default_factory=dict)
    # What a reader of the comparison should know about this version.
    remarks: tuple[str, ...] = ()


def version_of(context: BuildContext, components: Sequence[Component]) -> Version:
    game, options = context.game, context.options
    if options.ink != "full":
        # Sparing ink changes no card, so a draft can be compared with a deck printed in colour.
        components = components_of(BuildContext(game, replace(options, ink="full")), silent)
    fingerprint = Fingerprints().of
    entries = [
        Entry(
            each.kind.name,
            each.item,
            each.name,
            each.card.fields if each.card else {},
            each.count,
            fingerprint(each.front),
            fingerprint(each.back) if each.back else None,
        )
        for each in components
    ]
    entries = [entry for entry in (*entries, *_unprinted(game)) if entry.kind in options.only]
    return Version(game.title, options.only, entries, options.players, {c.item: c for c in components})


def _unprinted(game: Game) -> Iterator[Entry]:
    def plain(record: Any, *without: str) -> dict[str, Any]:
        return dict(record.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude={*without}))

    for coins in game.coin_sets:
        yield Entry("tokens", f"coin sets/{coins.id}", coins.title, plain(coins, "id"))
    for scenario in game.scenarios:
        yield Entry("scenarios", f"scenario files/{scenario.id}", scenario.name, plain(scenario, "id"))
    if game.settings.model_fields_set:
        yield Entry("rules", "game/settings", "game.yaml", plain(game.settings, "format"))
    if game.rules_file:
        lines = (read_text(game.rules_file, Report()) or "").splitlines()
        yield Entry(
            "rules", "game/rules", "rules.md", {"line": [line.strip() for line in lines if line.strip()]}
        )
