"""A card's text gives a number that its own field contradicts.

Write `{{ hp }}` in place of the number, and the two can never differ. Only a plain statement about
the card itself counts: "HP 10", "Worth 3 points", "Costs 2". A sentence with a condition, a change
or another card in it ("Gain 2 HP", "Destroy a unit with HP 3") is left alone.

Fails:

    # cards.yaml
    - {name: Troll, hp: 8, text: Slow and stubborn. HP 10.}

Passes:

    # cards.yaml
    - {name: Troll, hp: 8, text: "Slow and stubborn. HP {{ hp }}."}
"""

import re
from collections.abc import Iterator

from generator.diagnostics import Diagnostic, warning
from generator.model.bundled_systems import SCORED_PIECE, SCORED_PLACE
from generator.model.card import Card, Deck, is_control_field
from generator.model.game import Game

_NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_NUMBER = r"[-+−]?[0-9]{1,9}(?:\.[0-9]{1,9})?"
_IS_NUMBER = re.compile(_NUMBER)
_MAY_CLAIM = re.compile(r"[0-9]|orth |cores |osts ")
_STATED = rf"(?<![\w/.–-])(?P<number>{_NUMBER}|{'|'.join(_NUMBER_WORDS)})(?![\w%/+–-]|[.,][0-9])"
_POINTS = r"(?:victory )?(?:points?|pts?|vps?)\b"
# Any other word after the number may be what it counts, as in "Attack 2 ships".
_THEN = r"(?= *(?:$|[^\w\s]|(?:and|at|to|with)\b|\w+:? [-+]?[0-9]))"
_ABOUT_SOMETHING_ELSE = re.compile(
    r"\b(if|when|whenever|while|unless|until|after|before|instead|otherwise|each|every|per|all|any|another"
    r"|other|others|target|enemy|enemies|opponents?|allies|ally|adjacent|your|their"
    rf"|that(?! {SCORED_PLACE})|those"
    r"|(?!has|its)\w+s (?:cost|score|attack)|or|more"
    r"|less|fewer|extra|additional|least|most|than|up to|may|becomes?|gains?|gets?|gives?|loses?|deals?|pay"
    r"|destroy|summon|create|draw|discard|choose|search|return|take|put|(?<!to )play|roll|set|reduce|raise"
    r"|increase|heal|restore|requires?|needs?|cards|tokens?|cannot|not)\b",
    re.IGNORECASE,
)


def check(game: Game) -> Iterator[Diagnostic]:
    for deck in game.decks:
        claims: dict[str, re.Pattern[str]] = {}
        for card in deck.cards:
            for place in ("text", "back_text"):
                text = card.fields.get(place)
                if isinstance(text, str) and _MAY_CLAIM.search(text):
                    yield from _contradictions(deck, card, place, claims)


def _contradictions(
    deck: Deck, card: Card, place: str, claims: dict[str, re.Pattern[str]]
) -> Iterator[Diagnostic]:
    text = re.sub(r"[*_]|\{\{[^{}]*\}\}", lambda found: "?" * (len(found[0]) > 1), str(card.fields[place]))
    sentences = [one for one in re.split(r"(?<=[.!?;])\s+|\n", text) if not _ABOUT_SOMETHING_ELSE.search(one)]
    for field, value in card.fields.items() if sentences else ():
        if field == "name" or is_control_field(field) or not _IS_NUMBER.fullmatch(str(value)):
            continue
        if field not in claims:
            claims[field] = _claim(field)
        stated = [found for sentence in sentences for found in claims[field].finditer(sentence)]
        # "Attack +1" on a card whose attack is 3 is a bonus, not a contradiction.
        stated = [found for found in stated if _is_signed(str(value)) or not _is_signed(found["number"])]
        if stated and all(_value(found["number"]) != _value(str(value)) for found in stated):
            said, label = stated[0]["number"], deck.labels[field]
            message = f"The text of {card.name} says {said}, but its {label} is {value}."
            hint = f"Write {{{{ {field} }}}} in place of the number, or correct the field."
            yield warning("text-contradicts-field", card.at(place), message, hint, deck.item(card))


def _claim(field: str) -> re.Pattern[str]:
    """Compile a pattern for a number that the field's name comes before, or follows."""
    label = re.escape(field).replace("_", " ")
    before, unit, alone = rf"\b{label}(?: *[:=]| is| of)? *", rf" {label}\b", ""
    if field in ("score", "points", "vp"):
        before += r"|\b(?:worth|scores) "
        unit = rf" (?:{label}\b|{_POINTS})"
        scored = f"(?:{SCORED_PLACE}|{SCORED_PIECE}|score)"
        alone = rf"|(?:^|\badds )(?=[+−-][0-9]+ to (?:that|the|its|a) {scored})"
    elif field == "cost":
        before += r"|\bcosts "
    named_after = rf"(?:^|\b(?:has|with|and) |, )(?=\S+{unit} *(?:$|[.,;!]|and\b))"
    return re.compile(rf"(?:{before}|{named_after}{alone}){_STATED}(?:{unit}|{_THEN})", re.IGNORECASE)


def _is_signed(number: str) -> bool:
    return number[0] in "+-−"


def _value(number: str) -> float:
    word = number.lower()
    return _NUMBER_WORDS.index(word) if word in _NUMBER_WORDS else float(number.replace("−", "-"))
