"""What one run was asked to do."""

from dataclasses import dataclass
from typing import Literal, get_args

from generator.geometry import PAPERS, Size
from generator.model.printing import Backs, Bleed, Ink

Kind = Literal["cards", "tokens", "rules", "scenarios", "box"]
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass(frozen=True)
class Options:
    """The command line laid over the game's own `print` settings."""

    only: frozenset[Kind] = frozenset(KINDS)
    paper: Size = PAPERS["a4"]
    backs: Backs = "long-edge"
    offset: tuple[float, float] = (0.0, 0.0)
    ink: Ink = "full"
    bleed: Bleed = "shared"
    revision_mark: bool = False
    players: int | None = None
    select: str | None = None
    since: str | None = None
