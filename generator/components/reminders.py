"""Adds the reminder of each keyword on a card to that card's text, once."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, get_args

from generator.diagnostics import Diagnostic, did_you_mean, listed, note, warning
from generator.faces.component import Component
from generator.layout.context import BuildContext
from generator.model.card import Card, Deck
from generator.model.phrases import Phrases
from generator.model.wording import Reminders
from generator.templating.values import BLANK, Items, Pairs, as_number, as_words
from generator.templating.views import CardView
from generator.text import markup
from generator.text.dividing import sentences
from generator.text.keywords import Keywords, Mention

# A field of fewer words may be a list of keywords or a key to look something up by, so it is left as it is.
_FEWEST_WORDS = 5
_END = -1
_BEFORE_A_BAR = re.compile(r"(?<!\\)(?=\|)")


class _Found(NamedTuple):
    mention: Mention
    field: str
    sentence: int


def with_reminders(context: BuildContext, deck: Deck, card: Card, view: CardView) -> CardView:
    """The card with its reminders in place, and with `pg_keywords` for a layout that places them itself."""
    keywords, placing = context.theme.text_styles.keywords, _placing(deck, card)
    assert keywords is not None
    if placing not in get_args(Reminders):
        message, hint = (
            f"'{placing[:60]}' is not a place for reminders.",
            did_you_mean(placing, get_args(Reminders)),
        )
        context.report.error("bad-value", card.at("pg_reminders"), message, hint, deck.item(card))
    text = card.stand_ins.get("text", "text")
    prose = dict.fromkeys(text if name in deck.reading.more_text else name for name in card.prose_fields)
    fields = sorted(prose, key=lambda name: (name == "back_text", name != text))
    texts = {name: as_words(view[name]) for name in fields}
    divided = {name: _places_in(said) for name, said in texts.items() if any(keywords.mentions(said))}
    found = Items()
    places: dict[tuple[str, int], list[tuple[str, str]]] = {}
    for mention, field, sentence in _first_mentions(keywords, divided):
        keyword = context.game.settings.keywords[mention.name]
        reminder = context.view.keyword_text(keyword, "reminder", mention.number)
        if field != "back_text":
            about = {"name": mention.name, "number": as_number(mention.number) if mention.number else BLANK}
            found.append(Pairs(about | {"icon": keyword.icon, "reminder": reminder}))
        if reminder and placing != "none" and reminder not in texts[field]:
            is_prose = isinstance(view[field], str) and len(texts[field].split()) >= _FEWEST_WORDS
            if field not in (text, "back_text") and not is_prose:
                field, sentence = text, _END
            title = f"{mention.name} {mention.number}".strip()
            places.setdefault((field, _END if placing == "end" else sentence), []).append((title, reminder))
    values: dict[str, object] = {"pg_keywords": found}
    phrases = context.game.phrases
    for field in dict.fromkeys(field for field, _ in places):
        parts = divided.get(field) or [texts.get(field, "")]
        said = "".join(
            _followed(phrases, part, places.get((field, index))) for index, part in enumerate(parts)
        )
        last = (_bracketed(phrases, [each], is_named=True) for each in places.get((field, _END), ()))
        values[field] = "\n".join(filter(None, [said.rstrip(), *last]))
    return view._with(values)


def _places_in(text: str) -> list[str]:
    """Split text wherever a reminder may go: after each sentence, and at the end of a table's cell."""
    return [cell for sentence in sentences(text) for cell in _BEFORE_A_BAR.split(sentence) if cell]


def _placing(deck: Deck, card: Card) -> str:
    return str(card.fields.get("pg_reminders", deck.settings.reminders)).lower()


def _first_mentions(keywords: Keywords, divided: dict[str, list[str]]) -> list[_Found]:
    """Find each keyword's first place or, if it has a number only later on, the first where it has."""
    firsts: dict[str, _Found] = {}
    for field, parts in divided.items():
        for index, sentence in enumerate(parts):
            for mention in keywords.mentions_in(markup.parse_line(sentence.strip())):
                first = firsts.get(mention.name)
                if not first or (mention.number and not first.mention.number and field != "back_text"):
                    firsts[mention.name] = _Found(mention, field, index)
    return list(firsts.values())


def _followed(phrases: Phrases, sentence: str, reminders: list[tuple[str, str]] | None) -> str:
    if not reminders:
        return sentence
    words = sentence.rstrip()
    return f"{words} {_bracketed(phrases, reminders, is_named=len(reminders) > 1)}{sentence[len(words) :]}"


def _bracketed(phrases: Phrases, reminders: list[tuple[str, str]], is_named: bool) -> str:
    labels = (phrases.say("{label}:", label=markup.escape(title)) for title, _ in reminders)
    said = (
        f"{label} {text}" if is_named else text for label, (_, text) in zip(labels, reminders, strict=True)
    )
    return markup.aside(" ".join(said))


def unprinted_reminders(
    deck: Deck, card: Card, view: CardView, made: Iterable[Component]
) -> Iterator[Diagnostic]:
    """Report a keyword that is printed without its reminder, since the layout has no place for that."""
    if not view["pg_keywords"] or _placing(deck, card) == "none":
        return
    printed = _letters(" ".join(text for part in made for face in part.faces for text in face.texts()))
    for keyword in view["pg_keywords"]:
        # Word by word, since a continued text may break inside a reminder.
        runs = markup.parse_line(keyword["reminder"])
        words = (_letters(word) for run in runs if not run.icon for word in run.text.split())
        if _letters(keyword["name"]) in printed and not all(each in printed for each in words):
            message = f"No layout prints the reminder for {keyword['name']} on '{card.name}'."
            hint = "Add {{ card.text }} to its layout, or give its deck `reminders: none`."
            yield warning("unprinted-field", card.at(), message, hint, deck.item(card))


def reminders_that_crowd(
    deck: Deck, card: Card, view: CardView, faults: Iterable[Diagnostic]
) -> Iterator[Diagnostic]:
    """Say that a card which overflows has more words than were typed on it."""
    names = [keyword["name"] for keyword in view["pg_keywords"] if keyword["reminder"]]
    if names and _placing(deck, card) != "none" and any(each.code == "text-overflow" for each in faults):
        message = f"'{card.name[:60]}' also has to print what {listed(names)} mean{'s' * (len(names) == 1)}."
        hint = "To leave reminders off, give the card `pg_reminders: none`, or its deck `reminders: none`."
        yield note("text-overflow", card.at(), message, hint, deck.item(card))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())
