"""Reads each card's score and `play` section, which in a spreadsheet is columns such as `play_days`."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from generator.diagnostics import Diagnostic, Report, Source, Span, did_you_mean, error, listed
from generator.model.card import Card, Deck, Typed
from generator.model.record import Record, attach_source
from generator.read.columns.headings import default_id
from generator.read.records import validate
from generator.systems.days.model.play import AGAINST_A_RIVAL, ANYONE, DIE_FACES, NOBODY, Play, PlayCard
from generator.systems.days.model.week import WEEK

R = TypeVar("R", bound=Record)
_SCORE = re.compile(r"([-+]?\d{1,6})(?:[.,]0+)?")
_COLUMN = re.compile(r"play[_.](.+)")
# The effect that each key belongs to. The other keys suit every effect.
_BELONGS_TO = {
    "covers": "character",
    "next_to": "character",
    "sticks_to": "bonus",
    "tucked": "bonus",
    "rolled": "bonus",
    "die": "blast",
    "first_misses": "blast",
    "lifts": "nest",
}


def read_play_cards(deck: Deck, report: Report) -> dict[str, PlayCard]:
    ids = {card.id for card in deck.cards}
    cards = {}
    for card in deck.cards:
        found = Report()
        if play := validate(Play, *_section(card), found):
            play = _with_ids(play, ids)
            if deck.whole:
                found.extend(_unknown_cards(play, ids))
            if not found and (contradiction := _contradiction(play)):
                key, message, hint = contradiction
                found.error("contradictory-play", play.at(key), message, hint)
            cards[card.id] = PlayCard(card, 0 if found else _score(card, play, deck, found), play)
        report.extend(replace(problem, item=deck.item(card)) for problem in found)
    return cards


def card_id(typed: str, ids: Collection[str]) -> str:
    """Resolve a card's name or id to its id. What matches no card is returned as typed."""
    return default_id(typed) if typed not in ids and default_id(typed) in ids else typed


def unknown_card(typed: str, span: Span, ids: Collection[str], item: str = "") -> Diagnostic:
    hint = did_you_mean(typed, ids, "Write the id of a card in the play deck.")
    return error("unknown-card", span, f"There is no card '{typed[:60]}'.", hint, item)


def copy_with(record: R, **values: object) -> R:
    """Copy a record with some values changed, keeping where it was written."""
    copy = record.model_copy(update=values)
    attach_source(copy, record.source)
    return copy


def _section(card: Card) -> tuple[Any, Source]:
    section, source = card.fields.get("play", {}), card.source.find("play")
    if not isinstance(section, dict):
        return section, source
    values = dict(section)
    children = dict(source.children) if "play" in card.fields else {}
    for name, value in card.fields.items():
        if column := _COLUMN.fullmatch(name):
            values[column[1]], children[column[1]] = value, card.source.find(name)
    as_typed = ("covers", "next_to", "days")
    folded = {key: value if key in as_typed else _lower(value) for key, value in values.items()}
    return folded, Source(source.span, children, source.key)


def _lower(value: Typed) -> Typed:
    if isinstance(value, list):
        return [_lower(item) for item in value]
    return value.lower() if isinstance(value, str) else value


def _with_ids(play: Play, ids: set[str]) -> Play:
    known = ids | {ANYONE, NOBODY}
    named = {key: tuple(card_id(name, known) for name in getattr(play, key)) for key in ("covers", "next_to")}
    return copy_with(play, **{key: names for key, names in named.items() if names})


def _unknown_cards(play: Play, ids: set[str]) -> Iterator[Diagnostic]:
    for key, words in (("covers", {ANYONE}), ("next_to", {ANYONE, NOBODY})):
        for index, name in enumerate(getattr(play, key)):
            if name not in ids and name not in words:
                problem = unknown_card(name, play.at(key, index), sorted(ids | words))
                hint = f"{problem.hint} `{key}` also takes {listed(sorted(words), 'or')}."
                yield replace(problem, hint=hint)


def _contradiction(play: Play) -> tuple[str, str, str] | None:
    """Find the first key that cannot go with the others, and give it with a message and a hint."""
    for_others = (key for key, effect in _BELONGS_TO.items() if effect != play.effect)
    if strays := [key for key in for_others if getattr(play, key) != Play.model_fields[key].default]:
        key, effect = strays[0], _BELONGS_TO[strays[0]]
        message = f"'{key}' means nothing to a card whose effect is {play.effect}."
        return key, message, f"Remove {listed(strays)}, or write `effect: {effect}`."
    if play.effect == "blast" and (given := len(play.die)) != DIE_FACES:
        message = f"A blast needs an outcome for each of the {DIE_FACES} faces of the die, and has {given}."
        return "die", message, "Write six, as in `die: [miss, miss, remove, remove, remove, clear]`."
    if play.effect in AGAINST_A_RIVAL and play.reach != "rival":
        return "board", f"A {play.effect} is always against a rival's board.", "Remove `board`."
    if (play.tucked or play.rolled) and play.sticks_to != "day":
        key = "tucked" if play.tucked else "rolled"
        return key, f"A {key} bonus stays with its day.", "Add `sticks_to: day`."
    if play.tucked and play.rolled:
        return "tucked", "A bonus cannot be both tucked and rolled.", "Remove one of the two."
    has_part = {
        "board": play.effect not in AGAINST_A_RIVAL,
        "days": play.days != WEEK,
        "roll": play.rolled,
        "alone": play.tucked,
        "free": play.effect == "nest",
    }
    if absent := [part for part in play.house if not has_part[part]]:
        return "house", f"This card's rule has no '{absent[0]}' to mark.", "Remove it from `house`."
    if NOBODY in play.next_to and len(play.next_to) > 1:
        return "next_to", "A card cannot be next to nobody and to somebody.", "Keep one or the other."
    return None


def _score(card: Card, play: Play, deck: Deck, report: Report) -> int:
    typed = str(card.fields.get("score", ""))
    number = _SCORE.fullmatch(typed.replace("−", "-").replace("–", "-"))
    if play.effect not in ("character", "bonus"):
        if number and int(number[1]):
            message = f"{card.name} would print a score that never counts: its effect is {play.effect}."
            report.error("contradictory-play", card.at("score"), message, "Remove the score.")
    elif number:
        return int(number[1])
    elif typed:
        message = f"'score' must be a whole number of up to six digits, but this is '{typed[:60]}'."
        report.error("wrong-type", card.at("score"), message, "The rules engine adds it up.")
    elif deck.whole:
        hint = "Add `score:`, with 0 if it is worth nothing; or give it another `effect` under `play`."
        report.error("missing-key", card.at("name"), f"The {play.effect} {card.name} has no score.", hint)
    return 0
