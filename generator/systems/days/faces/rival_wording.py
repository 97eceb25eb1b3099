"""Puts a rival's priorities into words, as inline Markdown. `engine.rival` plays exactly these."""

from generator.diagnostics import listed
from generator.systems.days.faces.wording import curled, with_article
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.play import ACTIONS, Effect
from generator.systems.days.model.solo import Priority, RivalRules

_MOST_NAMED = 3


def priority_lines(days: DaysGame, rival: RivalRules) -> list[str]:
    noun = days.settings.character
    contests = _named(days, ("duel", "swap"), "duel or swap")
    only_lower = f" For {with_article(contests)}, its own {noun} must be the lower." if contests else ""
    covers = any(card.play.covers for card in days.in_box)
    lower, higher = (f" It may cover only a {way} {noun}." if covers else "" for way in ("lower", "higher"))
    rolled = [card.card.name for card in days.in_box if card.play.rolled]
    always_rolls = f" It rolls for {listed(rolled, 'or')} even if its board is empty." if rolled else ""
    # A bonus that may go on its own board is never played on yours.
    hostile = any(card.play.effect == "bonus" and card.play.reach == "rival" for card in days.in_box)
    or_yours = ", or on yours if the card goes nowhere else" if hostile else ""
    fill = f"**Fill.** Play its highest {noun} that can go on its own board"
    lines: dict[Priority, str] = {
        "finish": f"**Finish.** Play {with_article(noun)} on its last empty day, if it would then be ahead.",
        "attack": (
            f"**Attack.** Target your highest {noun} that any action in its row can be played on.{only_lower}"
        ),
        "bonus": f"**Bonus.** Play a bonus on its own board{or_yours}.{always_rolls}",
        "nest": f"**Nest.** Play its {_nest(days)} above a day of its own that has {with_article(noun)}.",
        "character": f"{fill}.{lower}",
        "careful-character": f"{fill}, but never on its last empty day.{lower}",
        "dump": (
            f"**Dump.** Play its lowest {noun} that can go on your board, "
            f"but never on your last empty day.{higher}"
        ),
        "draw": "**Draw** a card.",
    }
    return [curled(lines[priority]) for priority in rival.priorities]


def unplayed_line(days: DaysGame, rival: RivalRules) -> str:
    """Say which kinds of card no priority plays, so that nobody looks for a missing line."""
    effects = {card.play.effect for card in days.in_box}
    kinds = {
        "attack": "an action" if effects.intersection(ACTIONS) else "",
        "bonus": "a bonus" if "bonus" in effects else "",
        "nest": with_article(_nest(days)) if "nest" in effects else "",
    }
    unplayed = [kind for priority, kind in kinds.items() if kind and priority not in rival.priorities]
    return f"It never plays {curled(listed(unplayed, 'or'))}. Leave any in its row." if unplayed else ""


def _nest(days: DaysGame) -> str:
    return _named(days, ("nest",), "nest") or "nest"


def _named(days: DaysGame, effects: tuple[Effect, ...], kind: str) -> str:
    """Name the cards with these effects, or give their `kind` if they are too many."""
    names = sorted(card.card.name for card in days.in_box if card.play.effect in effects)
    return kind if len(names) > _MOST_NAMED else listed(names, "or") if names else ""
