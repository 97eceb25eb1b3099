"""Finds and reads the decks of a game folder: those with a standard name, and those in game.yaml."""

from pathlib import Path

from generator import limits
from generator.diagnostics import Report, Source, Span, did_you_mean, listed, nearest
from generator.model.bundled_systems import DECK_FILES
from generator.model.card import Deck, EditionCodes
from generator.model.content_files import DECK_SUFFIXES, TOKENS_FILE, ContentFile
from generator.model.deck_settings import DeckSettings
from generator.model.record import attach_source
from generator.model.settings import GameSettings
from generator.read.decks.deck import read_deck
from generator.read.folder import entries, files_named, find_content, stays_inside

_MARKDOWN = ".md"
_AS_A_SHEET = "Only a deck with `kind: sheet` can be written in Markdown."
_PULL = "Run `pressgang pull` to fetch it from its link."
_KEYS_OF_ROWS = (
    "link",
    "layout",
    "back_layout",
    "sheet",
    "columns",
    "markup",
    "icons",
    "color_by",
    "overflow",
)


def read_decks(
    root: Path, game: GameSettings, needed: tuple[str, ...], codes: EditionCodes, report: Report
) -> tuple[Deck, ...]:
    """Read every deck. A slip in the name of one of the `needed` fields is an error."""
    decks = []
    room = limits.CARDS_IN_A_GAME
    first, *others = (file.stem for file in DECK_FILES)
    claimed = {(root / deck.source_file) for deck in game.decks.values() if deck.source_file}
    for deck_id in dict.fromkeys([first, *game.decks, *others]):
        settings = game.decks.get(deck_id)
        if settings is None and claimed.issuperset(files_named(root, deck_id, DECK_SUFFIXES)):
            continue
        settings = settings or DeckSettings.model_construct()
        if deck_id == TOKENS_FILE.stem and not (settings.shape or settings.kind):
            written, settings = settings.source, settings.model_copy(update={"shape": "round"})
            attach_source(settings, written)
        path = find_source(root, deck_id, settings, report)
        if path and path.suffix.lower() == _MARKDOWN:
            decks.append(_markdown_sheet(path, deck_id, settings, report))
        elif path:
            tables = frozenset() if settings.sheets else game.table_sheets(root, path)
            decks.append(
                read_deck(root, path, deck_id, settings, report, room, needed, not_cards=tables, codes=codes)
            )
            room -= max(decks[-1].total, len(decks[-1].cards))
        else:
            decks.append(Deck(deck_id, (), settings, {}, Source(settings.source.key), whole=False))
    return tuple(decks)


def _markdown_sheet(path: Path, deck_id: str, settings: DeckSettings, report: Report) -> Deck:
    for key in (key for key in _KEYS_OF_ROWS if getattr(settings, key)):
        hint = "Take it out. book/style.css changes how the sheet looks."
        report.error("bad-value", settings.at(key), f"A sheet in Markdown takes no `{key}`.", hint, deck_id)
    return Deck(deck_id, (), settings, {}, Source(Span(str(path))), markdown=path)


def find_source(root: Path, deck_id: str, settings: DeckSettings, report: Report) -> Path | None:
    suffixes = (*DECK_SUFFIXES, _MARKDOWN) if settings.kind == "sheet" else DECK_SUFFIXES
    nearby = [path for path in entries(root) if path.suffix.lower() in suffixes]
    if not settings.source_file:
        if files_named(root, deck_id, suffixes):
            return find_content(root, ContentFile(deck_id, suffixes), report)
        meant = nearest(deck_id, (path.stem for path in nearby), 0.75)
        advice = f"Add {deck_id}.yaml or {deck_id}.csv, or give `source:`."
        hint = f"Did you mean '{meant}'?" if meant else advice
        hint = _AS_A_SHEET if files_named(root, deck_id, [_MARKDOWN]) else hint
        hint = _PULL if settings.link else hint
        report.error("missing-file", settings.source.key, f"The deck '{deck_id}' has no file.", hint)
        return None
    name, span = settings.source_file, settings.at("source")
    path = root / name.replace("\\", "/")
    if not stays_inside(path, root, report, span):
        return None
    if path not in entries(path.parent):
        hint = did_you_mean(name, (path.name for path in nearby), "Give its path from the game's folder.")
        report.error("missing-file", span, f"There is no file '{name}'.", _PULL if settings.link else hint)
    elif path.suffix.lower() not in (*suffixes, ".txt"):
        hint = _AS_A_SHEET if path.suffix.lower() == _MARKDOWN else f"Save it as {listed(suffixes, 'or')}."
        report.error("unreadable-file", span, f"'{name}' is not a cards file.", hint)
    else:
        return path
    return None
