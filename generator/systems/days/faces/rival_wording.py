"""Each priority of a rival in words. mechanics.days.rival plays exactly these."""

from generator.systems.days.faces.wording import with_article
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.solo import Priority, RivalRules


def priority_lines(days: DaysGame, rival: RivalRules) -> list[str]:
    one = days.settings.character
    effects = {card.play.effect for card in days.cards.values() if card.card.count}
    contests = " or ".join(f"{effect}s" for effect in ("swap", "duel") if effect in effects)
    only_lower = f" It {contests} only with a lower {one} of its own." if contests else ""
    nest = next((card.card.name for card in days.cards.values() if card.play.effect == "nest"), "nest")
    highest = f"Play its highest {one} that can go on its own board"
    covering = "It covers only a lower one."
    lines: dict[Priority, str] = {
        "finish": f"**Finish.** Play {with_article(one)} on its last empty day, if it would then win.",
        "attack": f"**Attack.** Play an action at your highest {one} within reach.{only_lower}",
        "bonus": "**Bonus.** Play a bonus, on its own board if the card allows.",
        "nest": f"**Nest.** Play its {nest} above a day that has {with_article(one)}.",
        "character": f"**Fill.** {highest}. {covering}",
        "careful-character": f"**Fill.** {highest}, but never on its last empty day. {covering}",
        "dump": (
            f"**Dump.** Play its lowest {one} that can go on your board, but never on your last empty day. "
            "It covers only a higher one."
        ),
        "draw": "**Draw** a card.",
    }
    return [lines[priority] for priority in rival.priorities]
