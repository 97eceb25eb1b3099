"""Says what each column of a deck is read as, and works out the `columns` that give one another meaning."""

from dataclasses import replace
from typing import NamedTuple

from generator.diagnostics import Report, did_you_mean, has_errors
from generator.edit.change import Refusal
from generator.edit.open_deck import read_again
from generator.model.card import MORE_TEXT, Deck, Typed, is_translation_field
from generator.model.game import Game
from generator.pipeline.overrides import changed
from generator.read.columns.headings import KNOWN_FIELDS, field_name, meaning

STAT, NOT_PRINTED, TRANSLATION = "stat", "not printed", "translation"
Columns = dict[str, str | tuple[str, ...]]


class Meaning(NamedTuple):
    # As typed or, with none, the column's letter.
    heading: str
    # Its name on the cards.
    field: str
    # A field that Pressgang knows, STAT, NOT_PRINTED or TRANSLATION.
    meaning: str
    is_guess: bool


def meanings(deck: Deck) -> list[Meaning]:
    roles = {own: role for card in deck.cards for role, own in card.stand_ins.items()}
    found = []
    for field, label in deck.reading.columns.items():
        role = roles.get(field, field)
        guessed = deck.reading.guesses.get(role, ())
        heading = label or next(iter(guessed), "") or _chosen_letter(deck, field)
        is_text = field in deck.reading.more_text
        found.append(Meaning(heading, field, "text" if is_text else _meaning(role), bool(guessed)))
    return found


def _chosen_letter(deck: Deck, field: str) -> str:
    chosen = headings_in(deck.settings.columns.get(field, ""))
    return chosen[0] if chosen else field.removeprefix("column_").upper()


def _meaning(role: str) -> str:
    if is_translation_field(role):
        return TRANSLATION
    return role if role in KNOWN_FIELDS else NOT_PRINTED if role.startswith(("_", "pg_")) else STAT


def headings_in(names: str | tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(None, (names,) if isinstance(names, str) else names))


def as_written(columns: Columns) -> Typed:
    return {name: one if isinstance(one, str) else list(one) for name, one in columns.items()}


def columns_with(game: Game, deck: Deck, heading: str, wanted: str) -> Columns:
    """Give the deck's `columns` with which one column has this meaning, and the others keep theirs."""
    choices = sorted({*KNOWN_FIELDS, STAT, NOT_PRINTED} - {"pg_each"})
    if (wanted := wanted if wanted in choices else meaning(wanted)) not in choices:
        raise Refusal(f"A column cannot be '{wanted[:60]}'. {did_you_mean(wanted, choices)}")
    before = meanings(deck)
    if not (same := [one for one in before if one.heading == heading]):
        raise Refusal(f"No column is headed '{heading[:60]}'.")
    if same[1:]:
        raise Refusal(f"Two columns are headed '{heading[:60]}'. Give each a heading of its own first.")
    if same[0].meaning == wanted:
        return dict(deck.settings.columns)
    displaced = displaced_by(deck, heading, wanted)
    meant = {one.heading: one.meaning for one in reversed(before)} | dict.fromkeys(displaced, STAT)
    meant[heading] = wanted
    columns = without(deck.settings.columns, {heading, *displaced})
    texts = [one for one in before if one.meaning == "text" and one.heading != heading]
    has_first = any(one.field not in deck.reading.more_text for one in texts)
    # The field `text` is one value, and only a further column can hold more.
    deep = {name for card in deck.cards for name, value in card.fields.items() if not isinstance(value, str)}
    texts = [one for one in texts if one.field not in deep]
    if wanted == "text" and (has_first or same[0].field in deep):
        columns = with_more_text(columns, heading, [one.heading for one in before])
    elif wanted != "text" and texts and not has_first:
        # The next paragraph becomes the field `text`.
        columns = without(columns, {texts[0].heading})
    # Each choice may set off another guess, which then needs a choice of its own.
    for _ in range(len(KNOWN_FIELDS)):
        after, report = _read_with(game, deck, columns)
        now = {one.heading: one for one in reversed(meanings(after))}
        wrong = [name for name in meant if name in now and now[name].meaning != meant[name]]
        if not wrong:
            _refuse_losses(game, deck, after, report)
            if heading in now:
                return columns
            break
        name = heading if heading in wrong else wrong[0]
        columns = choosing(columns, name, now[name].meaning, meant, deck)
    raise Refusal(f"'{heading[:60]}' cannot be read as that. Give the column another heading in its file.")


def columns_naming(game: Game, deck: Deck, field: str, heading: str) -> Columns:
    """Give the deck's `columns` with `--column FIELD=HEADING` added. The deck may then have other rows."""
    if field not in KNOWN_FIELDS:
        raise Refusal(f"A column cannot be '{field[:60]}'.")
    columns = without(deck.settings.columns, {heading})
    key = next((key for key in columns if meaning(key) == field), field)
    # Other tabs may need the headings that it has.
    others = headings_in(columns.get(key, "")) if heading else ()
    columns[key] = (heading, *others) if others else heading
    _refuse_errors(game, deck, _read_with(game, deck, columns)[1])
    return columns


def displaced_by(deck: Deck, heading: str, wanted: str) -> list[str]:
    """List the headings that would lose this meaning to another column. Any number may be rules text."""
    is_single = wanted in KNOWN_FIELDS and wanted != "text"
    return [
        one.heading
        for one in meanings(deck)
        if is_single and one.meaning == wanted and one.heading != heading
    ]


def with_more_text(columns: Columns, heading: str, headings: list[str]) -> Columns:
    """Add a further column of rules text, and list those in the order of `headings`."""
    places = {field_name(name): index for index, name in enumerate(headings)}
    listed = (*headings_in(columns.get(MORE_TEXT, ())), heading)
    return {**columns, MORE_TEXT: tuple(sorted(listed, key=lambda name: places.get(field_name(name), 0)))}


def without(columns: Columns, headings: set[str]) -> Columns:
    gone, kept = set(map(field_name, headings)), Columns()
    for field, names in columns.items():
        left = tuple(name for name in headings_in(names) if field_name(name) not in gone)
        if left == headings_in(names):
            kept[field] = names
        elif left:
            kept[field] = left
    return kept


def choosing(columns: Columns, heading: str, now: str, meant: dict[str, str], deck: Deck) -> Columns:
    """Add the one choice that brings a column nearer to what it is meant to be."""
    wanted, own_name = meant[heading], field_name(heading).removeprefix("pg_").lstrip("_") or "column"
    if wanted == STAT and now in KNOWN_FIELDS:
        field = now
        more_text = set(map(field_name, headings_in(columns.get(MORE_TEXT, ()))))
        heading = next((one for one in meant if meant[one] == now and field_name(one) not in more_text), "")
    else:
        field = {NOT_PRINTED: f"_{own_name}", STAT: own_name}.get(wanted, wanted)
    # Sheets may head one field differently.
    guessed = deck.reading.guesses.get(field, ())
    field = next((key for key in columns if meaning(key) == field), field)
    return {**columns, field: guessed if heading in guessed and guessed[1:] else heading}


def _read_with(game: Game, deck: Deck, columns: Columns) -> tuple[Deck, Report]:
    if deck.reading.content is None:
        raise Refusal("The deck's file cannot be read. Mend the problem with it first.")
    asked = replace(deck, settings=changed(deck.settings, columns=columns))
    return read_again(game, asked, deck.reading.content, report := Report()), report


def _refuse_errors(game: Game, deck: Deck, report: Report) -> None:
    if errors := [problem for problem in report if has_errors([problem])]:
        known = {problem.message for problem in _read_with(game, deck, deck.settings.columns)[1]}
        if new := next((problem for problem in errors if problem.message not in known), None):
            raise Refusal(f"The column cannot be read as that. On line {new.span.line}: {new.message}")


def _refuse_losses(game: Game, deck: Deck, after: Deck, report: Report) -> None:
    _refuse_errors(game, deck, report)
    if (lost := len(deck.cards) - len(after.cards)) > 0:
        raise Refusal(f"The deck would then lose {lost:,} of its cards, which leave that column empty.")
