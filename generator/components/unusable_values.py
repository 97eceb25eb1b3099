"""Values in a spreadsheet that do not mean what Pressgang would take them for.

A sheet that was kept for another tool may have `Icon` names of its own, a `Color` that is a faction, or
pictures that are not drawn yet. They are printed as words, unless they look like slips, which are errors.
"""

import re
from collections.abc import Callable, Iterable, Sized
from pathlib import PureWindowsPath

from generator.assets.game_files import files_in
from generator.assets.icons import icon_names
from generator.diagnostics import Diagnostic, listed, plural, warning
from generator.diagnostics.advice import Choice, advice
from generator.diagnostics.spelling import is_slip
from generator.layout.elements import Layout
from generator.layout.named_things import names_something
from generator.layout.theme import Theme
from generator.model.card import Card, Deck, is_control_field
from generator.model.styled_text import typeset_form
from generator.model.translated import original, paired
from generator.paths import IMAGE_SUFFIXES
from generator.read.columns.headings import field_called
from generator.templating.values import BLANK
from generator.templating.views import LOOK_UP, NUMBERING, GameView
from generator.text import markup

# Holds the placeholder icon of a card whose own `icon` names none.
PLACEHOLDER_FIELD = "pg_icon"
_MOST_SLIPS = 2
_PICTURES = (
    "a picture that can be found",
    "Only this file's folder and those in it are searched. Move the pictures in, or the file up to them.",
)
_DROP_PICTURES = "Drop a picture on each card, or move the pictures into the folder that holds this file."
# For each field that names something: what it must name, and how to mend that.
_NAMING = {
    "art": _PICTURES,
    "back_art": _PICTURES,
    "icon": ("an icon", "Use names from game-icons.net, or put your own pictures in art/icons/."),
    "color": ("a colour", "To tint a card, write a name such as navy, or a code such as #1d6670."),
    "layout": ("a layout", "Put layouts of your own in layouts/."),
    "back_layout": ("a layout", "Put layouts of your own in layouts/."),
}


class UnusableValues:
    """One deck's unusable values. They are set as stats, so there are none unless `layout` prints stats."""

    def __init__(self, deck: Deck, layout: Layout | None, theme: Theme, view: GameView) -> None:
        self._deck, self._theme, self._view = deck, theme, view
        self.warnings: list[Diagnostic] = []
        # By standard field, the values that name nothing.
        self._unusable: dict[str, set[str]] = {}
        # The deck's fields that hold them.
        self.fields: set[str] = set()
        self._unknown_icons: set[str] = set()
        self._has_foreign_braces = False
        if layout and layout.prints_stats:
            self._layout = layout
            for role in _NAMING:
                self._find_unusable(role)
            self._find_foreign_tags()

    def as_words(self, card: Card) -> dict[str, str]:
        """The card's fields that are printed as stats because of what they hold, with their text."""
        words = {}
        for role, values in self._unusable.items():
            field = card.stand_ins.get(role, role)
            # Every card says its colour if any must.
            if (value := str(card.fields.get(field, ""))) and (value in values or role == "color"):
                words[field] = markup.escape(str(card.printed.get(field, value)))
        return words

    def names_nothing(self, card: Card, role: str) -> bool:
        return str(card.fields.get(card.stand_ins.get(role, role))) in self._unusable.get(role, ())

    def replacements(self, card: Card) -> dict[str, object]:
        """What layouts see in place of the card's own values."""
        seen: dict[str, object] = {role: BLANK for role in self._unusable if self.names_nothing(card, role)}
        if "icon" in seen:
            seen["icon"] = card.fields.get(PLACEHOLDER_FIELD, BLANK)
        for name, text in _texts(card) if self._unknown_icons or self._has_foreign_braces else ():
            kept = markup.without_icons(text, self._unknown_icons)
            if "{{" in text:
                kept = self._filled_in(kept, card, name)
            if kept != text or "{{" in text:
                seen.setdefault(name, paired(kept, card.fields[name]) if name in card.printed else kept)
        return seen

    def _filled_in(self, text: str, card: Card, field: str) -> str:
        """Fill in the look-ups; among another tool's, only those that are just one of the card's fields."""
        own, item = self._view.card(self._deck, card), self._deck.item(card)
        if not self._has_foreign_braces:
            return self._view.resolve(text, card.at(field), own, item)
        parts = re.split(f"({LOOK_UP.pattern})", text)
        for index in range(1, len(parts), 3):
            if _is_plain_field(parts[index + 1], card):
                parts[index] = self._view.resolve(parts[index], card.at(field), own, item)
            parts[index + 1] = ""
        return "".join(parts)

    def _find_unusable(self, role: str) -> None:
        deck = self._deck
        if role not in deck.labels and role not in deck.reading.guesses:
            return
        cards = [(card, card.stand_ins.get(role, role)) for card in deck.cards]
        named = [(card, field, str(card.fields[field])) for card, field in cards if field in card.fields]
        unusable = {value for value in {value for *_, value in named} if not self._is_usable(role, value)}
        wrong = [one for one in named if one[2] in unusable]
        # A column that is only guessed to be art was printed as words before anyone looked for its files.
        is_guessed = role in deck.reading.guesses
        names = unusable
        known: Callable[[], Iterable[str]] = icon_names if role == "icon" else list
        if _NAMING[role] is _PICTURES and len(wrong) <= _MOST_SLIPS and not is_guessed:
            # One or two are still to be drawn if others have been. With none found, the files were forgotten.
            if len(wrong) == len(named):
                return
            names, known = {PureWindowsPath(value).name for value in unusable}, self._picture_names
        if not wrong or not (is_guessed or self._are_meant(wrong, names, known)):
            return
        self._unusable[role] = unusable
        self.fields.update(field for _, field, _ in wrong)
        (card, field, value), (what, remedy) = wrong[0], _NAMING[role]
        label, count = original(deck.labels[field]), plural(len(wrong), "card")
        message = f"'{value[:60]}' is not {what}. On {count} the '{label}' is printed as words instead."
        hint = f'{remedy} To leave the column off, give --column "_{role}={label}".'
        heading = label or (card.at(field).cell or "").rstrip("0123456789")
        on_page = _DROP_PICTURES if _NAMING[role] is _PICTURES else remedy
        hint = advice(
            hint, on_page, Choice(f"Leave '{heading[:40]}' off the cards", "column", "not printed", heading)
        )
        self.warnings.append(warning("printed-as-words", card.at(field), message, hint, deck.id))

    def _is_usable(self, role: str, value: str) -> bool:
        if "{{" in value:
            return all(map(self._is_ours, LOOK_UP.findall(value)))
        return names_something(self._theme, self._layout, role, value)

    def _picture_names(self) -> list[str]:
        return [path.name for path in files_in(self._theme.game.root, IMAGE_SUFFIXES, depth=3)]

    def _find_foreign_tags(self) -> None:
        deck, icons, braces = self._deck, [], []
        for card in deck.cards:
            for field, text in _texts(card):
                unknown = (name for name in markup.icons_in(text) if not self._is_usable("icon", name))
                icons += [(card, field, name) for name in unknown]
                paths = LOOK_UP.findall(text) if "{{" in text else ()
                braces += [(card, field, path.strip()) for path in paths if not _is_plain_field(path, card)]
        names = {name for *_, name in icons}
        # Pressgang's icons have lower-case names, so one in capitals is no slip for any.
        if self._are_meant(icons, names, icon_names) or (names and all(map(str.isupper, names))):
            self._unknown_icons = names
            self._warn_of_tags(icons, ":{}:", "icons", "Put a picture of each name in art/icons/.")
        foreign = [path for *_, path in braces if not self._is_ours(path)]
        if self._are_meant(foreign, {*foreign}, deck.labels.keys):
            self._has_foreign_braces = True
            hint = "A look-up names a field, as in {{ score }}."
            self._warn_of_tags(braces, "{{{{{}}}}}", "look-ups", hint)

    def _is_ours(self, path: str) -> bool:
        first = re.split(r"[.\[]", path)[0].strip()
        return first in (*self._view.names, "card", "id", "count", *NUMBERING) or bool(
            field_called(first, self._deck)
        )

    def _warn_of_tags(self, uses: list[tuple[Card, str, str]], form: str, what: str, hint: str) -> None:
        card, field, _ = uses[0]
        tags = listed(dict.fromkeys(form.format(name[:30]) for *_, name in uses), most=5)
        message = f"These are not {what} that Pressgang knows, so they are printed as typed: {tags}."
        self.warnings.append(warning("printed-as-words", card.at(field), message, hint, self._deck.id))

    def _are_meant(self, uses: Sized, names: set[str], known: Callable[[], Iterable[str]]) -> bool:
        """Whether the names are no slips. In a game's folder, one or two are slips however they are spelt."""
        is_enough = self._deck.reading.is_lone or len(uses) > _MOST_SLIPS
        return is_enough and not all(any(_is_misspelt(name, one) for one in known()) for name in names)


def _is_misspelt(name: str, known: str) -> bool:
    """Whether `name` is a slip for `known`, and not another word, as `scout`, `heart` and `elf2.png` are."""
    if len(name) <= 4 or not is_slip(name, known) or f"{name}s" == known:
        return False
    has_same_digits = re.sub(r"\D", "", name) == re.sub(r"\D", "", known)
    return has_same_digits and (len(name) != len(known) or sorted(name) == sorted(known))


def _is_plain_field(path: str, card: Card) -> bool:
    value = card.fields.get(path.strip())
    return (isinstance(value, str) and "{{" not in value) or path.strip() in NUMBERING


def _texts(card: Card) -> Iterable[tuple[str, str]]:
    """Yield the printed fields that could hold an icon or a look-up."""
    for name, value in card.printed_fields.items():
        if not (isinstance(value, str) and (":" in value or "{{" in value)):
            continue
        if not is_control_field(name) and name not in _NAMING:
            yield name, typeset_form(value)
