"""One reading of a game, as the page shows it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.diagnostics import has_errors, plural
from generator.diagnostics.formats import summary
from generator.faces.fingerprint import Fingerprints
from generator.model.card import Deck
from generator.model.content_files import LAYOUTS_FOLDER
from generator.model.game import Game
from generator.model.kinds import names_of
from generator.pipeline.proof import Proof
from generator.preview.pictures import FaceSource, Sources
from generator.preview.pieces import Plain, PreviewPiece, as_stale, piece_of, problems_of, spoils_the_picture
from generator.preview.problem_advice import with_advice
from generator.preview.problem_cells import with_cells
from generator.versions.wording import heading_of


@dataclass(frozen=True)
class PageState:
    # The game that the pieces were drawn from.
    game: Game | None = None
    pieces: Mapping[str, PreviewPiece] = field(default_factory=dict)
    sheets: list[Plain] = field(default_factory=list)
    sheet_sources: Sources = field(default_factory=dict)
    advice: list[str] = field(default_factory=list)
    problems: list[Plain] = field(default_factory=list)
    summary: str = ""
    # Errors stop a build, so the sheets and books are then those from before.
    is_broken: bool = False

    def sources(self) -> Sources:
        of_pieces = {key: source for piece in self.pieces.values() for key, source in piece.sources.items()}
        return of_pieces | self.sheet_sources

    def plain(self) -> Plain:
        return {
            "pieces": [piece.plain for piece in self.pieces.values()],
            "decks": [_deck(deck) for deck in self.game.decks if not deck.markdown] if self.game else [],
            "sheets": self.sheets,
            "advice": self.advice,
            "problems": self.problems,
            "summary": self.summary,
            "broken": self.is_broken,
            "hasBooklet": bool(self.game and self.game.rules_file),
            "hasHandouts": bool(self.game and self.game.handout_count(names_of(self.game.kinds))),
        }


def _deck(deck: Deck) -> Plain:
    return {
        "id": deck.id,
        "name": heading_of(deck.id),
        "kind": deck.settings.kind_name,
        "isLinked": bool(deck.settings.link),
    }


def with_problems(state: PageState, proof: Proof) -> PageState:
    found = proof.diagnostics
    problems = with_advice(with_cells(problems_of(found, proof.game.root), proof.game), proof.game)
    return replace(state, problems=problems, summary=summary(found), is_broken=has_errors(found))


def after_failure(last: PageState, path: Path, message: str) -> PageState:
    """Show a fault that has no place in the content: a folder that has gone, a failing typesetter."""
    problem = {"severity": "error", "code": "", "message": message, "place": path.name}
    return replace(last, problems=[problem], summary="1 error", is_broken=True)


def state_of(proof: Proof, last: PageState) -> PageState:
    game, fingerprints = proof.game, Fingerprints()
    pieces = {each.item: piece_of(each, fingerprints, game.root) for each in proof.components}
    if has_errors(proof.diagnostics):
        drawn_from = last.game if last.game and (game.damaged or has_emptied_file(game, last)) else game
        return with_problems(replace(last, game=drawn_from, pieces=_last_good(proof, pieces, last)), proof)
    sheets, sources = [], Sources()
    for name, imposition in proof.sheets.impositions.items():
        pages = []
        for index, page in enumerate(proof.sheets.pages(name)):
            key = f"sheet{fingerprints.of(page)}"
            sources[key] = FaceSource(page)
            number, side = divmod(index, 2) if imposition.is_duplex else (index, 0)
            label = f"Sheet {number + 1}" + (", front", ", back")[side] * imposition.is_duplex
            pages.append({"key": key, "label": label, **page.size._asdict()})
        sheets.append({"name": name, "about": plural(imposition.sheet_count, "sheet"), "pages": pages})
    return with_problems(PageState(game, pieces, sheets, sources, proof.sheets.advice()), proof)


def has_emptied_file(game: Game, last: PageState) -> bool:
    """Whether a deck's cards have gone with all its bytes, as they do for a moment when some editors save."""
    had_cards = {deck.id for deck in last.game.decks if deck.cards} if last.game else set()
    return any(deck.id in had_cards and deck.reading.content == b"" for deck in game.decks)


def _last_good(proof: Proof, fresh: dict[str, PreviewPiece], last: PageState) -> dict[str, PreviewPiece]:
    """The pieces to show while there are errors. One that they spoil keeps its picture from before."""
    spoiling = list(filter(spoils_the_picture, proof.diagnostics))
    is_unread = proof.game.damaged & {"decks", "settings"} or has_emptied_file(proof.game, last)
    spoils_all = is_unread or any(
        found.code == "syntax-error" or Path(found.file).parent.name == LAYOUTS_FOLDER.stem
        for found in spoiling
    )
    if spoils_all and last.pieces:
        return {item: as_stale(piece) for item, piece in last.pieces.items()}
    spoiled = {found.item for found in spoiling}
    spoiled |= {each.item for each in proof.components if not all(face.marks for face in each.faces)}
    # A card that has gone was deleted, but a system's faulty item is only left out.
    spoiled |= {item for item in last.pieces.keys() - fresh if not proof.game.deck(item.partition("/")[0])}
    return fresh | {item: as_stale(piece) for item, piece in last.pieces.items() if item in spoiled}
