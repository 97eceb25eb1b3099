"""A whole game, as it was read."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from generator.model.card import Deck
from generator.model.kinds import KINDS, OutputKind
from generator.model.settings import GameSettings

if TYPE_CHECKING:
    from generator.systems.days.model.game import DaysGame
    from generator.systems.scenarios.model.coins import CoinSet
    from generator.systems.scenarios.model.scenario import Scenario


@dataclass(frozen=True, eq=False)
class Game:
    # The folder's name or the lone file's stem: the name of the output folder.
    id: str
    # Nothing outside this folder is read on the game's behalf.
    root: Path
    settings: GameSettings
    decks: tuple[Deck, ...] = ()
    coin_sets: tuple[CoinSet, ...] = ()
    scenarios: tuple[Scenario, ...] = ()
    days: DaysGame | None = None
    rules_file: Path | None = None
    # Which of "settings", "decks", "coins", "scenarios" and "days" lost something to a mistake.
    # A reference into such a part is not reported as well.
    damaged: frozenset[str] = field(default_factory=frozenset)

    @property
    def title(self) -> str:
        return self.settings.title or self.id.replace("_", " ").replace("-", " ").title()

    @property
    def kinds(self) -> tuple[OutputKind, ...]:
        return KINDS

    def deck(self, deck_id: str) -> Deck | None:
        return next((deck for deck in self.decks if deck.id == deck_id), None)
