"""Provides `days` in rules.md: worked examples, solutions and win rates, all from the engine."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from generator.books.html.parts import BookParts
from generator.books.html.resources import BookResources
from generator.faces.face import Face
from generator.systems.days.engine.challenge import FailedReplay, score
from generator.systems.days.engine.fingerprints import current_record
from generator.systems.days.engine.rules import compile_rules
from generator.systems.days.examples.functions import example_functions
from generator.systems.days.faces.narration import narrate
from generator.systems.days.faces.solo_cards import SIZE, CardNames, challenges, rivals
from generator.systems.days.faces.words import Words, curled
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.solo import Named
from generator.text.markup import escape


class DaysBookParts(BookParts):
    def __init__(self, days: DaysGame, resources: BookResources) -> None:
        self._days, self._resources = days, resources

    def names(self, names: Mapping[str, Any]) -> Mapping[str, object]:
        days = self._days
        day_cards = {card["id"]: card for card in names.get("days", ())}
        worked_out = {
            "hand": days.settings.hand,
            "challenges": list(_challenges(self._resources, days)),
            "rivals": list(_rivals(self._resources, days)),
            **example_functions(days, self._resources),
        }
        return {"days": day_cards | worked_out}


def _challenges(resources: BookResources, days: DaysGame) -> Iterator[CardNames]:
    context = resources.context
    rules, words = compile_rules(days), Words(days, context.game.book_phrases)
    for challenge, names, solution in challenges(context, days):
        try:
            turns, state = narrate(
                rules, challenge, solution.steps, words.phrases, lambda card: words.name(card.id)
            )
        except FailedReplay:
            continue
        yield names | {
            "solution": [escape(curled(turn)) for turn in turns],
            "score": score(state),
            "card": _picture_of(resources, challenge),
        }


def _rivals(resources: BookResources, days: DaysGame) -> Iterator[CardNames]:
    phrases = resources.game.book_phrases
    for rival, names in rivals(resources.context, days):
        record = current_record(days, rival)
        rates = record and {
            "games": phrases.number(f"{record.games:,}"),
            "competent": phrases.percent(f"{record.competent_wins / record.games:.0%}"),
            "random": phrases.percent(f"{record.random_wins / record.games:.0%}"),
        }
        yield names | {"wins": rates, "card": _picture_of(resources, rival)}


def _picture_of(resources: BookResources, entry: Named) -> Callable[[], Face]:
    """Make a function that pictures the card. Not a partial, whose arguments a template could read."""
    return lambda: resources.component_pictures.front(entry.item, SIZE)
