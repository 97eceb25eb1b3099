"""Composes a card for each solo challenge and for each rival."""

from collections.abc import Iterator
from typing import Any

from generator.faces.component import Component, Subject
from generator.faces.face import Face
from generator.geometry import CARD_SIZES
from generator.layout.context import BuildContext
from generator.model.kinds import SCENARIOS
from generator.systems.days.engine.challenge import Misplaced, set_up
from generator.systems.days.engine.rules import compile_rules
from generator.systems.days.faces.rival_wording import priority_lines, unplayed_line
from generator.systems.days.faces.tiles import card_tile, week_tiles
from generator.systems.days.faces.words import Words, curled
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.solo import Challenge, Named, RivalRules, Solution

SIZE = CARD_SIZES["jumbo"].turned()
CardNames = dict[str, Any]


def solo_components(context: BuildContext, days: DaysGame) -> list[Component]:
    # A back explains only the effects that this game has.
    plays = [card.play for card in days.in_box]
    keys = {key for play in plays for key in ("rolled", "first_misses") if getattr(play, key)}
    starting = [curled(card.card.printed_name) for card in days.in_box if card.play.starting]
    back_names = {
        "effects": sorted({play.effect for play in plays} | keys),
        "starting": starting,
        "the_character": Words(days, context.game.book_phrases).forms["the_character"],
    }
    components = []
    for layout, entries in (("challenge", challenges(context, days)), ("rival", rivals(context, days))):
        back = None
        for entry, names, *_ in entries:
            subject = Subject(f"The back of the {layout} cards", entry.item, entry.source)
            back = back or context.composer.compose(f"{layout}-back", SIZE, back_names, subject)
            front = _front(context, entry, names)
            components.append(Component(entry.item, entry.name, SCENARIOS, 1, front, back, entry.source))
    return components


def _front(context: BuildContext, entry: Named, names: CardNames) -> Face:
    layout = "challenge" if isinstance(entry, Challenge) else "rival"
    subject = Subject(f"'{entry.name}'", entry.item, entry.source)
    return context.composer.compose(layout, SIZE, {"solo": names}, subject)


def challenges(context: BuildContext, days: DaysGame) -> Iterator[tuple[Challenge, CardNames, Solution]]:
    """Yield the challenges that can be set up and have been solved. The checks report the others."""
    if not days.whole or not days.solutions:
        return
    rules = compile_rules(days)
    for number, challenge in enumerate(days.solo.challenges, 1):
        try:
            state = set_up(rules, challenge)
        except Misplaced:
            continue
        solution = days.solutions.challenges.get(challenge.id)
        if not solution or len(challenge.star_scores(solution)) != len(solution.stars):
            continue
        own, *others = (week_tiles(context, board) for board in state.boards)
        names = {
            "board": own,
            "rival": others[0] if others else [],
            "hand": [card_tile(context, card) for card in state.hands[0]],
            "pile": [card_tile(context, card) for card in reversed(state.pile)],
            "dice": list(challenge.dice),
            "turns": challenge.turns,
            "stars": list(challenge.star_scores(solution)),
        }
        yield challenge, _heading(context, challenge, number, len(days.solo.challenges)) | names, solution


def rivals(context: BuildContext, days: DaysGame) -> Iterator[tuple[RivalRules, CardNames]]:
    words, total = Words(days, context.game.book_phrases), len(days.solo.rivals)
    for number, rival in enumerate(days.solo.rivals, 1):
        rank = words.say("{number} of {total}", "difficulty", number=number, total=total)
        names = {
            "lines": priority_lines(words, rival),
            "unplayed": unplayed_line(words, rival),
            "cards": days.settings.hand + rival.extra_cards,
            "difficulty": rival.difficulty or rank,
        }
        yield rival, _heading(context, rival, number, total) | names


def _heading(context: BuildContext, entry: Named, number: int, of: int) -> CardNames:
    return {
        "id": entry.id,
        "name": entry.name,
        "icon": entry.icon,
        "text": context.view.resolve(entry.text, entry.at("text"), item=entry.item),
        "house": entry.origin == "house",
        "number": number,
        "of": of,
    }
