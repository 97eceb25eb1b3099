"""Translates the cards of a deck, or the rows of a table."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from generator.diagnostics import Mistake, Source
from generator.editions.message import Message, Say, Translation, as_offered, has_words, is_offered
from generator.layout.keys import BOARD_KEYS
from generator.layout.named_things import names_something
from generator.layout.theme import Theme
from generator.model.card import STANDARD_FIELDS, Card, Deck, Typed, is_control_field, translation_field
from generator.model.content_files import LAYOUTS_FOLDER, YAML_SUFFIXES
from generator.model.game import Game
from generator.model.styled_text import typeset_form
from generator.model.translated import paired
from generator.read.columns.headings import field_name
from generator.read.folder import files_named
from generator.read.own_layouts import is_adjustment
from generator.templating.literals import HOLE
from generator.templating.values import as_words

# Fields that hold no words, unless a translated column says so; and those of a row that say where it goes.
_NO_WORDS = re.compile(r"(?:.*_)?(?:icons?|art|image|colou?r|fill|font|id|url|file)(?:_[0-9]+)?")
_NAMING = ("color", "icon", "art", "back_art")
_PLACES = frozenset({"at", "cell", "space", "from", "to", "x", "y", "start", "one_way", "oneway"})
_OF_A_BOARD = frozenset({"grid", "map", *BOARD_KEYS})
_ROLES_IN_A_PAD = ("heading", "section", "total", "subtotal")
# What in a game's own files shows that it prints the headings of columns.
_PRINTS_HEADINGS = re.compile(r"\b(?:stats|card_plan|card_reference)\b|\b(?:extends|table|map|grid|track):")


class _WithTranslations(Source):
    """A card's source, in which each translated field is found where its translation was written."""

    __slots__ = ("_card",)

    def __init__(self, card: Source, translated: dict[str | int, Source]) -> None:
        super().__init__(card.span, translated, card.key)
        self._card = card

    def child(self, step: str | int) -> Source | None:
        return super().child(step) or self._card.child(step)


class DeckTranslator:
    """`own_text` is all that the game's own layouts and books say, which may name any field."""

    def __init__(self, game: Game, code: str, say: Say, own_text: str) -> None:
        self._game, self._code, self._say = game, code, say
        # A cell that holds one of these most likely names that deck or table.
        self._ids = {deck.id for deck in (*game.decks, *game.tables)}
        self._named = set(re.findall(r"\.(\w+)", own_text))
        self._prints_headings = bool(_PRINTS_HEADINGS.search(own_text))

    def deck(self, deck: Deck, is_table: bool = False) -> Deck:
        steering = _PLACES if is_table else _OF_A_BOARD if deck.settings.kind in ("board", "mat") else set()
        printed = {name for name in deck.labels if self._is_printed(name) and name not in steering}
        has_own_layout = self._has_own_layout(deck)
        # A bundled layout prints any field that is no standard one, whatever its name.
        stats = set() if is_table or has_own_layout else (printed - STANDARD_FIELDS) | self._as_words(deck)
        worded = {name for name in printed if name in stats or not _NO_WORDS.fullmatch(name)}
        cards = tuple(self._card(deck, card, worded) for card in deck.cards)
        is_labelled = self._prints_headings or not has_own_layout
        has_stats = is_labelled and deck.settings.kind not in ("pad", "die")
        labels = dict(deck.labels)
        standard = STANDARD_FIELDS - stats
        unlabelled = (
            set() if is_table else (standard | {"track", *deck.reading.more_text}) - {"cost", "score"}
        )
        for name in (name for name in deck.labels if name in printed and name not in unlabelled):
            if first := next((card for card in deck.cards if name in card.fields), None):
                is_stat = has_stats and not is_table and name not in (*standard, *first.stand_ins.values())
                labels[name] = self._label(deck, first, "heading", name, not (is_stat and name in worded))
        firsts = {card.source.span.sheet: card for card in reversed(deck.cards)}
        named = (sheet for sheet in deck.reading.sheets if sheet in deck.reading.named_sheets & firsts.keys())
        tabs = {sheet: self._label(deck, firsts[sheet], "tab", sheet, not has_stats) for sheet in named}
        return replace(deck, cards=cards, labels=labels, tabs=tabs)

    def _as_words(self, deck: Deck) -> set[str]:
        """Find a spreadsheet's columns of colours, icons or art that name none, and so are set as stats."""
        values = {(role, str(it.fields.get(role, ""))) for it in deck.cards for role in _NAMING}
        with suppress(Mistake):
            if deck.reading.is_foreign and (worded := [each for each in values if has_words(each[1])]):
                layout = self._theme.layout(self._game.settings.theme)
                return {each[0] for each in worded if not names_something(self._theme, layout, *each)}
        return set()

    @cached_property
    def _theme(self) -> Theme:
        return Theme(self._game)

    def _has_own_layout(self, deck: Deck) -> bool:
        usual = self._game.settings.theme if deck.is_cards else deck.settings.kind_name
        folder = self._game.root / LAYOUTS_FOLDER.stem
        files = files_named(folder, deck.settings.layout or usual, YAML_SUFFIXES)
        return not all(is_adjustment(path, self._game.root) for path in files)

    def _is_printed(self, name: str) -> bool:
        is_private = name.startswith("_") or name == "notes"
        return (
            name in self._named
            if is_private
            else not (is_control_field(name) or self._game.is_rule_field(name))
        )

    def _label(self, deck: Deck, first: Card, kind: str, name: str, is_optional: bool) -> str:
        written = deck.labels[name] if kind == "heading" else name
        text, span = as_offered(written.replace("_", " ")), first.source.key_at(name)
        message = Message(
            f"{deck.id}: {kind}", text[:1].upper() + text[1:], span, deck.id, is_optional=is_optional
        )
        said = self._say(message) if has_words(text) else None
        return paired(said.text, written) if said else written

    def _card(self, deck: Deck, card: Card, worded: set[str]) -> Card:
        found: dict[str, tuple[Typed, Source]] = {}
        prefix = translation_field(self._code, "")
        columns = [name.removeprefix(prefix) for name in sorted(card.translations) if name.startswith(prefix)]
        # In a table with no column of names, a row's name is its first cell over again.
        twins = (name for name, typed in card.fields.items() if typed is card.fields.get("name"))
        twin = next((name for name in twins if name != "name" and card.at(name) == card.at("name")), "")
        for name in dict.fromkeys([*card.fields, *columns]):
            offer = Message(f"{deck.item(card)}: {name}", "", card.at(name), deck.item(card))
            if name in columns and (name in worded or not is_control_field(name)):
                found |= self._from_column(card, name, offer, name in worded)
            elif name in worded and not (twin and name == "name"):
                said: list[Translation] = []
                value = self._value(card.fields[name], offer._replace(shared=f"{deck.id}: {name}"), said)
                found |= {name: (value, Source(said[0].span, key=card.source.key_at(name)))} if said else {}
        for role, name in {**card.stand_ins, "name": twin or card.stand_ins.get("name", "")}.items():
            found |= {role: found[name]} if name in found and role not in found else {}
        printed = {name: value for name, (value, _) in found.items() if name in card.fields}
        for name in printed.keys() & columns:
            printed[name] = _with_choices(printed[name], card.fields[name], {**card.fields, **printed})
        source = _WithTranslations(card.source, {name: place for name, (_, place) in found.items()})
        return replace(card, printed=printed, source=source) if printed else card

    def _from_column(
        self, card: Card, name: str, offer: Message, is_worded: bool
    ) -> dict[str, tuple[Typed, Source]]:
        column, typed = translation_field(self._code, name), card.fields.get(name, "")
        text, cell = as_offered(as_words(typed)), card.translations[column]
        given = Translation(as_offered(as_words(_with_choices(cell, typed, card.fields))), card.at(column))
        said = self._say(
            offer._replace(text=text, column=given, is_optional=not (is_worded and has_words(text)))
        )
        return {name: (cell, card.source.find(column))} if said else {}

    def _value(self, typed: Typed, offer: Message, said: list[Translation]) -> Typed:
        if isinstance(typed, list):
            return [self._value(item, offer, said) for item in typed]
        if isinstance(typed, dict):
            return {
                str(self._value(key, offer, said)): self._value(it, offer, said) for key, it in typed.items()
            }
        is_optional = typed in self._ids or typed in _ROLES_IN_A_PAD
        if found := is_offered(typed) and self._say(
            offer._replace(text=as_offered(typed), is_optional=is_optional)
        ):
            said.append(found)
        return found.text if found else typeset_form(typed)


def _with_choices(translated: Typed, typed: Typed, fields: Mapping[str, Typed]) -> Typed:
    """Fill in each look-up of a field that the original has filled in already, as `pg_each` does."""
    if not isinstance(translated, str) or "{{" not in translated or "{{" in str(typed):
        return translated
    return HOLE.sub(lambda found: as_words(fields.get(field_name(found[1]), found[0])), translated)
