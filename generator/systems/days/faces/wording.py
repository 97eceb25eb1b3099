"""Puts a card's `play` section and a rival's priorities into words, as inline Markdown."""

from itertools import groupby

from generator.diagnostics import listed
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.play import ANYONE, DIE_FACES, NOBODY, Outcome, PlayCard
from generator.systems.days.model.solo import Priority, RivalRules
from generator.systems.days.model.week import WEEK, WEEKDAYS, name_days

ANY_BOARD = "**ON ANY BOARD**"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


class Wording:
    def __init__(self, days: DaysGame, card: PlayCard) -> None:
        self.days, self.card, self.play = days, card, card.play
        self.noun = days.settings.character
        self.a_noun = with_article(self.noun)
        self.day_names = "" if card.play.days == WEEK else f"**{name_days(card.play.days)}**"
        self.on_days = f" on {self.day_names}" if self.day_names else ""

    def lines(self) -> list[str]:
        """Say where the card goes, then what it does."""
        match self.play.effect:
            case "character":
                return [self._character()]
            case "bonus":
                return self._bonus()
            case "nest":
                return [
                    f"Play above a {self._day_of_a_board()}, empty or not.",
                    f"A second {self.noun} scores there. On your turn, move them up or down for free.",
                ]
            case "blast":
                rows = (f"**{rolls}** {text}" for rolls, text in self.die_rows())
                return [f"Aim at {self._target()} and roll.", *rows]
            case "remove":
                return [f"Discard {self._target()}."]
            case "clear":
                return [f"Pick {self._target()}. Discard every card played on that day."]
            case "duel":
                return [
                    f"Set {self._own_target()} against a rival's on the same day.",
                    "Each rolls a die, and you win ties. The loser is discarded.",
                ]
            case "swap":
                return [f"Swap {self._own_target()} with a rival's on the same day."]
            case "steal":
                return [f"Move {self._target()} to the same day of your board, if you have room there."]

    def die_rows(self) -> list[tuple[str, str]]:
        texts: dict[Outcome, str] = {
            "miss": "Miss.",
            "remove": f"Discard that {self.noun}.",
            "clear": "Discard all that day's cards.",
        }
        rows = []
        for outcome, run in groupby(enumerate(self.play.die, 1), key=lambda face: face[1]):
            rolls = [roll for roll, _ in run]
            rows.append((f"{rolls[0]}–{rolls[-1]}" if len(rolls) > 1 else str(rolls[0]), texts[outcome]))
        return rows

    def _character(self) -> str:
        covers = self.play.covers
        if not covers:
            place = f"on an empty {self._day_of_a_board()}"
        elif ANYONE in covers:
            place = f"**ON TOP OF** {self._target()}"
        else:
            place = f"**ON** {self._target(self._names(covers))}"
        return f"Play {place}{self._neighbour()}."

    def _bonus(self) -> list[str]:
        amount = f"**{signed(self.card.score)}**"
        if self.play.sticks_to == "character":
            return [f"Play on {self._target()}.", f"It adds {amount}, and follows that {self.noun}."]
        if self.play.tucked:
            return [
                f"Play on a {self._day_of_a_board()}, empty or not.",
                f"It stays there, and adds {amount} while it lies under {self.a_noun}.",
            ]
        if not self.play.rolled:
            return [f"Play beside {self._target()}.", f"It stays with that day, and adds {amount} to it."]
        whose = {"own": "on your board", "any": ANY_BOARD, "rival": "on a rival's board"}[self.play.reach]
        only = f" Only {self.day_names} counts." if self.day_names else ""
        return [
            f"Roll for a day: 1 is {WEEKDAYS[0]}, {DIE_FACES} is {WEEKDAYS[DIE_FACES - 1]}.{only}",
            f"You must add {amount} to that day {whose} with {self.a_noun} there. If none, discard this.",
        ]

    def _day_of_a_board(self) -> str:
        """Name a place as in `Monday or Friday of your own`. A run of days reads better after the board."""
        whose = {"own": "of your own", "any": ANY_BOARD, "rival": "of a rival's"}[self.play.reach]
        days = self.day_names
        return f"day {whose}, from {days}" if " to " in days else f"{days or 'day'} {whose}"

    def _own_target(self) -> str:
        return f"one of your {self.days.settings.plural}{self.on_days}"

    def _target(self, names: str = "") -> str:
        if self.play.reach == "any":
            return f"{with_article(names or self.noun)}{self.on_days} {ANY_BOARD}"
        if self.play.reach == "rival":
            return f"a rival's {names or self.noun}{self.on_days}"
        return f"your {names}{self.on_days}" if names else self._own_target()

    def _neighbour(self) -> str:
        wanted = self.play.next_to
        if not wanted:
            return ""
        if NOBODY in wanted:
            return f", with **no {self.noun} next to it**"
        return f", **next to {with_article(self.noun if ANYONE in wanted else self._names(wanted))}**"

    def _names(self, ids: tuple[str, ...]) -> str:
        cards = self.days.cards
        return listed((cards[card_id].card.name if card_id in cards else card_id for card_id in ids), "or")


def priority_lines(days: DaysGame, rival: RivalRules) -> list[str]:
    """Put each priority of a rival into words. `engine.rival` plays exactly these."""
    noun = days.settings.character
    effects = {card.play.effect for card in days.cards.values() if card.card.count}
    contests = " or ".join(f"{effect}s" for effect in ("swap", "duel") if effect in effects)
    only_lower = f" It {contests} only with a lower {noun} of its own." if contests else ""
    nest = next((card.card.name for card in days.cards.values() if card.play.effect == "nest"), "nest")
    highest = f"Play its highest {noun} that can go on its own board"
    covering = "It covers only a lower one."
    lines: dict[Priority, str] = {
        "finish": f"**Finish.** Play {with_article(noun)} on its last empty day, if it would then win.",
        "attack": f"**Attack.** Play an action at your highest {noun} within reach.{only_lower}",
        "bonus": "**Bonus.** Play a bonus, on its own board if the card allows.",
        "nest": f"**Nest.** Play its {nest} above a day that has {with_article(noun)}.",
        "character": f"**Fill.** {highest}. {covering}",
        "careful-character": f"**Fill.** {highest}, but never on its last empty day. {covering}",
        "dump": (
            f"**Dump.** Play its lowest {noun} that can go on your board, but never on your last empty day. "
            "It covers only a higher one."
        ),
        "draw": "**Draw** a card.",
    }
    return [lines[priority] for priority in rival.priorities]
