"""The kinds of output: what `--only` chooses among, and how each is placed, written and compared."""

import re
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class OutputKind:
    name: str
    # The PDF that holds its components, if it has any.
    file: str = ""
    # A pattern for the names of the other files that it writes.
    other_files: str = ""
    # What one of its components is called in the advice on printing, if not a card or a token.
    noun: str = ""
    # Whether its components are packed apart, with their own cut lines, in place of a grid of cards.
    is_packed: bool = False
    is_exported: bool = True
    # Whether `build --since` prints its changed components.
    is_reprinted: bool = True
    takes_revision_mark: bool = False
    # What `build --since` cannot print: how the ids of those items start, and what to call them.
    rebuilt_whole: tuple[str, str] | None = None

    def writes(self, file: str) -> bool:
        return bool(file) and (file == self.file or bool(re.fullmatch(self.other_files, file)))


CARDS = OutputKind("cards", "cards.pdf", takes_revision_mark=True)
TOKENS = OutputKind("tokens", "tokens.pdf")
RULES = OutputKind(
    "rules",
    other_files=r"rules(-booklet)?\.(pdf|html)",
    is_exported=False,
    rebuilt_whole=("game/rules", "The rule booklet"),
)
# Both bundled systems print in this one, and every game's manifest and `--only` have it.
SCENARIOS = OutputKind(
    "scenarios",
    "scenario-cards.pdf",
    r"handouts/[^/]+\.(pdf|html)",
    takes_revision_mark=True,
    rebuilt_whole=("scenario files", "A scenario's handout"),
)
BOX = OutputKind(
    "box",
    "box.pdf",
    noun="box piece",
    is_packed=True,
    is_exported=False,
    is_reprinted=False,
    rebuilt_whole=("box", "The box"),
)
KINDS = (CARDS, TOKENS, RULES, SCENARIOS, BOX)


def names_of(kinds: Iterable[OutputKind]) -> list[str]:
    return [kind.name for kind in kinds]
