"""Works out which card each number in a passage is said to belong to. Where that is in doubt, none."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.checks.words.reading import english
from generator.checks.words.reading.measures import Measure, measures_in
from generator.checks.words.reading.names import Mention, Names, Row
from generator.checks.words.reading.passages import Passage
from generator.checks.words.reading.phrases import around, ends, fits, holds, is_all, spaced, starts
from generator.checks.words.reading.sentences import Sentence, sentences_of

_TOPIC = Mention("", 0, 0)


class Claim(NamedTuple):
    sentence: Sentence
    measure: Measure
    # The cards that have the name. The claim holds if it is true of one.
    rows: list[Row]
    # Whether it says what the card gives, which may be an effect and no field.
    may_be_effect: bool = False


def claims_in(passage: Passage, names: Names[Row], labels: Names[None]) -> Iterator[Claim]:
    # The card that a sentence without a name is about: the one it is on, its heading's, or the last named.
    topic: list[Row] = [passage.owner] if passage.owner else []
    # The card whose name alone began the paragraph: "**Gull.** Play it at once. It scores 2."
    lead: list[Row] = []
    for sentence in sentences_of(passage):
        words, mentions = sentence.words, list(names.within(sentence.words))
        # In lower case, "attack" is the field, and in a card's few words "gull" is the bird.
        lower = [one for one in mentions if sentence.tokens[one.first][0][0].islower()]
        mentions = [
            one for one in mentions if not (one in lower and (passage.owner or labels.at(words, one.first)))
        ]
        if passage.owner:
            # After "Summon a rat.", "It" is the rat.
            topic = topic if starts(english.PRONOUN, spaced(words[:1])) else [passage.owner]
        elif sentence.opens:
            title = names.key(sentence.headings[-1].strip(" :")) if sentence.headings else None
            topic = names.meanings[title] if title else []
            lead = names.meanings.get(names.key(" ".join(words)) or "", [])
        measures = list(measures_in(sentence, labels, mentions))
        shape = words.copy()
        for sign, stretches in (("@", mentions), ("#", measures)):
            for each in stretches:
                shape[each.first : each.end] = [sign] + [""] * (each.end - each.first - 1)
        for measure in measures:
            name, may_be_effect = _owner(sentence, shape, measure, mentions, bool(passage.owner))
            if rows := topic if name is _TOPIC else names.meanings[name.key] if name else []:
                yield Claim(sentence, measure, rows, may_be_effect or measure.label in english.EFFECTS)
        if len(mentions) == 1 and mentions[0].first <= 1:
            topic = names.meanings[mentions[0].key]
        elif mentions or not (measures or len(words) < 3 or starts(english.PRONOUN, spaced(words[:1]))):
            topic = [] if mentions or holds(english.MAKES_ANOTHER, spaced(words)) else lead


def _owner(
    sentence: Sentence, shape: list[str], measure: Measure, mentions: list[Mention], is_on_card: bool
) -> tuple[Mention | None, bool]:
    """Give the name that a number belongs to, and whether the number is only what that card gives."""
    if sentence.column(measure.number):
        cells = [one for one in mentions if sentence.is_cell(one.first, one.end)]
        return cells[0] if len(cells) == 1 else None, False
    before, after = around(shape, measure.first, measure.end)
    if starts(english.NOT_AFTER, after):
        return None, False
    last = next((one for one in reversed(mentions) if one.end <= measure.first), None)
    leading, _, between = before.rpartition("@ ")
    is_bracketed = "@" in before and is_all(english.IN_BRACKETS, between)
    if holds(english.CONDITION, between + after.partition(")")[0] if is_bracketed else before + after):
        return None, False
    if measure.of or is_bracketed:
        return measure.of or (None if ends(english.SEVERAL, leading) else last), False
    if "@" in before and _is_whole_card(leading, is_on_card):
        # In "Ann plays a Gull and has 7 points", they are Ann's.
        is_subject = ends(english.SUBJECT, leading)
        if starts(english.FOR_EACH, after) or not (is_subject or _describes(measure, between)):
            return None, False
        aside = english.VERB_AFTER_AN_ASIDE if measure.label in english.VERBS else english.AFTER_AN_ASIDE
        if is_all(english.HAS, between) or (is_subject and is_all(aside, between)):
            return last, False
        if is_all(english.GIVES, between) and not is_on_card:
            return last, True
    if _is_ahead_of_name(measure, before, after, is_on_card):
        return next(one for one in mentions if one.first >= measure.end), False
    # A line that starts "3-cost minion" goes on from the line above.
    following = after.partition(" ")[0]
    if last or (not before + measure.label and following.isalpha() and following not in english.AFTER_NUMBER):
        return None, False
    if is_on_card:
        # By itself, "damage is 2" sets the field in whatever case its column is for.
        is_set = not before and "is" in sentence.words[measure.first : measure.number]
        # "Pay 2 to draw" and "2 gold: draw" give the price of an action.
        is_price = sentence.words[measure.first] in english.PAYS or after.startswith(": ")
        is_own = is_all(english.ITS_OWN_ON_A_CARD, before) and not holds(english.NOT_ITS_OWN, before + after)
        return _TOPIC if is_own and not (is_set or is_price) else None, False
    gives = is_all(english.IT_GIVES, before)
    return _TOPIC if gives or is_all(english.ITS_OWN, before) else None, gives


def _describes(measure: Measure, between: str) -> bool:
    """Whether the words after a name can only be about that card, wherever it is in the sentence."""
    is_a_players = measure.label in english.OF_PLAYERS_TOO or holds(english.PLAYER_HAS, between)
    return starts(english.WHICH, between) or not is_a_players


def _is_whole_card(leading: str, is_on_card: bool) -> bool:
    """Whether the name after these words is the card as printed: not "two Gulls" or "a wounded Troll"."""
    is_acted_on = is_on_card and not is_all(english.ARTICLE, leading) and holds(english.NOT_ITS_OWN, leading)
    return not is_acted_on and not ends(english.PART_OF_MORE, leading)


def _is_ahead_of_name(measure: Measure, before: str, after: str, is_on_card: bool) -> bool:
    if fits(english.AHEAD_OF_NAME, before, after):
        return not (is_on_card and holds(english.NOT_ITS_OWN, before))
    field = english.FIELD_CALLED.get(measure.label or measure.unit, "")
    phrase = english.FIELD_AHEAD_OF_NAME.get(field)
    return bool(phrase and not is_on_card and "@" not in before and starts(phrase, after))
