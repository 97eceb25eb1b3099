"""Holds the numbers that texts give for cards against those cards' fields."""

import re
from collections import Counter
from collections.abc import Iterator

from generator.checks.words.reading import english
from generator.checks.words.reading.claims import Claim, claims_in
from generator.checks.words.reading.look_ups import in_place_of_number, look_up, steps_to
from generator.checks.words.reading.measures import BARE, fields_by_label
from generator.checks.words.reading.names import Names, card_names
from generator.checks.words.reading.passages import Passage, prose_of
from generator.checks.words.reading.sentences import folded, number_in
from generator.diagnostics import Diagnostic
from generator.model.card import Card, Deck
from generator.model.game import Game

_Cell = tuple[Deck, Card, str]
# Of cards that share a name, how many are looked at.
_MOST_ROWS = 20
# Where a number may be a field's with no word for that field beside it.
_UNLABELLED = re.compile(r"^[-+−]|[0-9](?:[*,.]|$)")
_FOOTNOTE = r"\* ?\w+ ="


def wrong_numbers(game: Game, passages: list[Passage]) -> Iterator[Diagnostic]:
    by_deck = {deck.id: fields_by_label(deck) for deck in game.decks + game.all_tables}
    labels = Names(((label, None) for fields in by_deck.values() for label in fields), in_any_form=False)
    wrong: list[tuple[tuple[object, ...], Diagnostic]] = []
    agreeing: Counter[tuple[object, ...]] = Counter()
    for passage in passages if labels.meanings else ():
        if passage.owner and not labels.may_be_in(passage.text) and not _UNLABELLED.search(passage.text):
            continue
        if english.LATER_STATE.intersection(re.findall("[a-z]+", str(passage.path[:1]))):
            continue
        claims = [(claim, _cells(claim, by_deck)) for claim in claims_in(passage, card_names(game), labels)]
        right = [cells[0] for claim, cells in claims if any(_value(cell) == _said(claim) for cell in cells)]
        # A card that gives both its right number and another has two states: "HP 8 by day. HP 10 by night."
        excused = {(card.id, field) for _, card, field in right if passage.owner}
        agreeing.update(_habit(passage, cell) for cell in right)
        for claim, cells in claims:
            is_wrong = cells and all(_value(cell) != _said(claim) for cell in cells)
            # A footnote gives the number that the card's 0 stands for.
            is_wrong = is_wrong and not (_value(cells[0]) == 0 and re.search(_FOOTNOTE, passage.text))
            if is_wrong and (cells[0][1].id, cells[0][2]) not in excused and not _is_effect(claim, passage):
                wrong.append((_habit(passage, cells[0]), _warning(game, passage, claim, *cells[0])))
    # Where the cards' texts mostly differ from a field, they tell of something else.
    differing = Counter(habit for habit, _ in wrong if habit)
    yield from (found for habit, found in wrong if differing[habit] <= max(2, agreeing[habit]))


def _habit(passage: Passage, cell: _Cell) -> tuple[object, ...]:
    """What a claim has in common with others, if it is on the card that it is about."""
    deck, card, field = cell
    return (deck.id, passage.path[0], field) if passage.owner and passage.owner[1] is card else ()


def _cells(claim: Claim, by_deck: dict[str, dict[str, list[str]]]) -> list[_Cell]:
    """The fields that a claim may be about, the likeliest first."""
    measure, cells = claim.measure, []
    is_signed = claim.sentence.words[measure.number][0] in "+-−"
    is_verb = measure.label in (BARE, *english.TAKES_A_SIGN)
    for deck, card in claim.rows[:_MOST_ROWS]:
        if measure.label == BARE and _said(claim) == card.count:
            return []
        labels = by_deck[deck.id]
        fields, by_unit = labels.get(measure.label, []), labels.get(measure.unit, [])
        takes_unit = measure.label in english.TAKES_A_UNIT or fields[:1] == ["value"]
        if (measure.has_noun or (measure.unit and not by_unit)) and not takes_unit:
            continue
        # In "Attack 2 gold", neither field is sure. In "costs 2 gold", either will do.
        if fields and by_unit and not takes_unit and by_unit[0] not in fields and not is_verb:
            continue
        for field in by_unit + (fields if takes_unit or not by_unit else []):
            typed = str(card.fields.get(field, ""))[:40]
            # "Attack +1" on a card whose attack is 3 is a bonus, not a contradiction.
            is_bonus = is_signed and typed[:1] not in "+-−" and not is_verb
            if number_in(typed) is not None and (not is_bonus or claim.sentence.column(measure.number)):
                cells.append((deck, card, field))
    return cells


def _said(claim: Claim) -> float | None:
    return number_in(claim.sentence.words[claim.measure.number])


def _value(cell: _Cell) -> float | None:
    return number_in(str(cell[1].fields[cell[2]]))


def _is_effect(claim: Claim, passage: Passage) -> bool:
    """Whether "gives 2 HP" retells the card's own text, which has that number too."""
    if not claim.may_be_effect or passage.owner:
        return False
    values = (str(card.fields[field]) for _, card in claim.rows[:_MOST_ROWS] for field in card.prose_fields)
    texts = " ".join(value for value in values if " " in value)
    return any(number_in(folded(word)) == _said(claim) for word in re.findall(r"\w+", texts))


def _warning(game: Game, passage: Passage, claim: Claim, deck: Deck, card: Card, field: str) -> Diagnostic:
    number = claim.measure.number
    said, label, value = claim.sentence.typed(number, number + 1), deck.labels[field], card.fields[field]
    if passage.owner and passage.owner[1] is card:
        message = f"The text of {card.name} says {said}, but its {label} is {value}."
        written = look_up(passage, field)
    else:
        message = f"This says {said}, but {card.name} has {label} {value}."
        written = look_up(passage, *steps_to(game, deck), card.id, field)
    hint, at = in_place_of_number(written, "correct the field"), claim.sentence.at(number, number + 1)
    return prose_of(game).warning("text-contradicts-field", passage, at, message, hint)
