"""What goes on a booklet's front and back."""

import math
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from generator.assets.icons import CREDIT
from generator.books.html.naming import find_card
from generator.books.html.parts import BookParts
from generator.books.html.pictures import BookPicture
from generator.books.html.writer import BookWriter
from generator.diagnostics import Mistake, Span, listed
from generator.faces.component import Subject
from generator.faces.face import Face
from generator.geometry import MM

_FAN_DEGREES = 40
# Longer credits than this would not fit on the back cover, and go on the last page.
_ROOM_FOR_CREDITS = 1000


def cover_names(book: BookWriter, parts: Sequence[BookParts]) -> dict[str, Any]:
    settings = book.game.settings
    own, source = settings.book, settings.source

    def said(text: str, *path: str | int) -> Markup:
        return book.inline.text(book.context.view.resolve(text, source.at(*path)), source.at(*path))

    lines = [said(line, "credits", index) for index, line in enumerate(settings.credits)]
    fonts = f"{book.resources.word('Set in')} {listed(book.resources.main_families)}."
    return {
        "title": book.game.title,
        "title_size": _title_size(book),
        "subtitle": said(settings.subtitle, "subtitle"),
        "emblem": book.inline.icon(settings.icon, source.at("icon")),
        "facts": [said(fact, "book", "facts", index) for index, fact in enumerate(own.facts)],
        "fan": _fan(book, parts),
        "backdrop": _backdrop(book, "front"),
        "back_backdrop": _backdrop(book, "back"),
        "back_text": said(own.back_text, "book", "back_text"),
        "credits": [*lines, f"{CREDIT}. {fonts}"],
        "credits_inside": sum(len(line) + 40 for line in settings.credits) > _ROOM_FOR_CREDITS,
        "cover_at": book.at(source.at("title")),
        "back_at": book.at(source.at("book", "back_text")),
    }


def _title_size(book: BookWriter) -> float:
    """In mm: as large as keeps the title to one line or, if it is long, to two or three."""
    font = book.context.assets.fonts.cut(book.resources.main_families[0], bold=True).font
    words = book.game.title.split() or [""]
    whole, longest = font.measure(" ".join(words))[0], max(font.measure(word)[0] for word in words)
    room, largest = book.page.width / MM - 36, book.page.height / MM * 0.115
    by_lines = (
        min(room * lines * 0.85 ** (lines - 1) / max(whole, 1), largest / lines**0.75) for lines in (1, 2, 3)
    )
    return round(max(min(max(by_lines), room / max(longest, 1)), 5), 1)


def _backdrop(book: BookWriter, side: str) -> Markup:
    settings = book.game.settings
    art = settings.book.cover_art if side == "front" else ""
    try:
        if art:
            book.context.assets.images.get(art)
    except Mistake as fault:
        book.report.add(fault.at(settings.at("book", "cover_art")))
        art = ""
    names = {
        "side": side,
        "art": art,
        "ground": book.resources.colors["band"],
        "trim": book.resources.colors["band_trim"],
    }
    face = book.context.composer.compose("book-cover", book.page, names, Subject("The booklet's cover"))
    return book.pictures.tag(BookPicture(face, book.page.width), kind="backdrop")


def _fan_face(book: BookWriter, parts: Sequence[BookParts], wanted: str, span: Span) -> list[Face]:
    try:
        from_system = next(filter(None, (each.cover_card(wanted) for each in parts)), None)
        return [from_system or book.resources.component_pictures.card(*find_card(book.game, wanted))]
    except Mistake as fault:
        book.report.add(fault.at(span))
        return []


def _fan(book: BookWriter, parts: Sequence[BookParts]) -> Markup:
    """The cover's cards, held as a hand with the middle one on top. With none named, the first few."""
    settings = book.game.settings
    wanted = settings.book.cover_cards
    if "cover_cards" not in settings.book.model_fields_set and not settings.book.cover_art:
        decks = [deck for deck in book.game.decks if not deck.settings.shape][:1]
        wanted = tuple(f"{deck.id}.{card.id}" for deck in decks for card in deck.cards if card.count)[:3]
    faces = [
        face
        for index, each in enumerate(wanted)
        for face in _fan_face(book, parts, each, settings.at("book", "cover_cards", index))
    ]
    if not faces:
        return Markup()
    middle, tags = (len(faces) - 1) / 2, []
    height = book.page.height * 0.29
    pictures = [
        BookPicture(face, min(height * face.size.width / face.size.height, height * 0.8)) for face in faces
    ]
    spread = min(_FAN_DEGREES, 12 * (len(faces) - 1))
    # The cards turn about a point below them, far enough for the outermost to come near the frame.
    reach = min(book.page.width * 0.5 - height * 0.5 - 14 * MM, middle * height * 0.55)
    radius = reach / math.sin(math.radians(spread / 2 or 90))
    for index in sorted(range(len(faces)), key=lambda index: -abs(index - middle)):
        turn = (index - middle) / (middle or 1) * spread / 2
        style = (
            f"margin-left: {-pictures[index].width / 2:.1f}pt; transform: rotate({turn:.1f}deg); "
            f"transform-origin: 50% {height / 2 + radius:.1f}pt"
        )
        tags.append(book.pictures.tag(pictures[index], style=style))
    return Markup('<div class="fan" style="height: {:.1f}pt">{}</div>').format(
        height * 1.12, Markup().join(tags)
    )
