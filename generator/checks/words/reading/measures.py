"""Finds the numbers in a sentence that are said to be some field's, as in "HP 8" or "3 points"."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.checks.words.reading import english
from generator.checks.words.reading.names import Mention, Names
from generator.checks.words.reading.phrases import spaced, starts
from generator.checks.words.reading.sentences import Sentence, key_of, number_in
from generator.model.card import Deck, is_control_field
from generator.templating.values import as_number

# The label of a number that has none, in a list such as "Gull 2, Tern 3".
BARE = "#"


class Measure(NamedTuple):
    # Where its words start and end, and where its number is.
    first: int
    end: int
    number: int
    # The words for a field that stand before and after the number.
    label: str
    unit: str = ""
    # Whether a word follows that is no field, and may be what the number counts: "Attack 2 ships".
    has_noun: bool = False
    # The name in "the cost of a Gull is 3".
    of: Mention | None = None


def fields_by_label(deck: Deck) -> dict[str, list[str]]:
    """Give the words for a deck's columns of numbers, each with the columns that it may mean."""
    fields = [
        field
        for field in deck.labels
        if field != "name" and (not is_control_field(field) or field == "count")
        if any(not isinstance(as_number(str(card.fields.get(field, ""))[:40]), str) for card in deck.cards)
    ]
    stand_ins = deck.cards[0].stand_ins if deck.cards else {}
    named = [(key_of(name), field) for field in fields for name in (deck.labels[field], field)]
    named += [(role, field) for role, field in stand_ins.items() if field in fields]
    labels = {
        label: [field] for label, field in reversed(named) if len(label) > 1 and number_in(label) is None
    }
    for same in english.SAME_FIELD:
        exact = [field for word in same for field in labels.get(word, ())]
        # "Cost" may also mean `cost_2` or `unlock_cost`.
        wider = [field for label, field in named if any(f" {word} " in f" {label} " for word in same[:2])]
        labels |= {word: labels.get(word, []) + (wider if word in labels else exact + wider) for word in same}
    for word, meant in english.STANDS_FOR.items():
        labels[word] = labels.get(word, []) + [field for label in meant for field in labels[label]]
    # After a name, a bare number can only be the deck's one number.
    labels[BARE] = fields if len(fields) == 1 else []
    return {label: fields for label, fields in labels.items() if fields}


def measures_in(sentence: Sentence, labels: Names[None], mentions: list[Mention]) -> Iterator[Measure]:
    words = sentence.words
    in_names = {index for mention in mentions for index in range(mention.first, mention.end)}
    name_until = {mention.end: mention for mention in mentions}
    label_until = {label.end: label for label in labels.within(words) if label.first not in in_names}
    taken = 0
    for index, word in enumerate(words):
        if number_in(word) is None or index in in_names or index < taken:
            continue
        if heading := labels.key(sentence.column(index).partition(" (")[0]):
            yield Measure(index, index + 1, index, heading)
            continue
        label, of = _label_before(words, index, label_until, name_until)
        label = label if label and label.first >= taken else None
        unit = None if index + 1 in in_names else labels.at(words, index + 1)
        if label and unit and _starts_a_measure(words, unit.end):
            unit = None
        end, unit_key = (unit.end, unit.key) if unit else (index + 1, "")
        is_word = end < len(words) and words[end].isalpha() and words[end] not in english.AFTER_NUMBER
        has_noun = is_word and not unit and not labels.at(words, end) and end not in in_names
        has_noun = has_noun and not starts(english.CONDITION, spaced(words[end : end + 2]))
        if label and has_noun and words[end] in english.FIELD_CALLED:
            # "Costs 2 health" is of a field that the deck lacks.
            continue
        if label:
            has_noun &= not english.EQUALS.intersection(words[label.end : index])
            yield Measure(label.first, end + has_noun, index, label.key, unit_key, has_noun, of)
        elif unit:
            yield Measure(index, end, index, "", unit.key)
        elif index and words[index - 1] in english.PAYS:
            yield Measure(index - 1, end + has_noun, index, "cost")
        elif index == 0 and word[0] in "+-−" and starts(english.OWN_SCORE, spaced(words[1:5])):
            yield Measure(0, 1, 0, "adds")
        elif index in name_until and _is_list(sentence, in_names):
            yield Measure(index, end, index, BARE)
        else:
            continue
        taken = end


def _is_list(sentence: Sentence, in_names: set[int]) -> bool:
    """Whether a sentence is only names and numbers: several, or one in bold."""
    others = [word for index, word in enumerate(sentence.words) if index not in in_names]
    first = sentence.tokens[0]
    is_set_off = "," in others or first.string.endswith("**", 0, first.start())
    return is_set_off and all(word[:1] in ",{" or number_in(word) is not None for word in others)


def _starts_a_measure(words: list[str], index: int) -> bool:
    """Whether a number comes next, so that the word before is its field: "Attack 3 HP 10"."""
    return number_in(spaced(words[index : index + 2]).removeprefix(": ").partition(" ")[0]) is not None


def _label_before(
    words: list[str], index: int, label_until: dict[int, Mention], name_until: dict[int, Mention]
) -> tuple[Mention | None, Mention | None]:
    """Go back from a number to its field's name, and to the card's name if that stands between them."""
    while index and index not in label_until and words[index - 1] in english.BEFORE_NUMBER:
        index -= 1
    name = name_until.get(index) or (name_until.get(index - 1) if words[index - 1] == "card" else None)
    if index in label_until or name is None or words[index] not in english.EQUALS:
        return label_until.get(index), None
    index = name.first
    while index and words[index - 1] in english.OF_A_NAME:
        index -= 1
    return (label_until.get(index), name) if words[index] in ("of", "for") else (None, None)
