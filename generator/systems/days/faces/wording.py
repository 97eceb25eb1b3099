"""A card's rule in words, as inline Markdown, made from its `play` fields."""

from itertools import groupby

from generator.diagnostics import listed
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.play import ANYONE, DIE_FACES, NOBODY, Outcome, PlayCard
from generator.systems.days.model.week import WEEK, WEEKDAYS, name_days

ANY_BOARD = "**ON ANY BOARD**"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


class Wording:
    def __init__(self, days: DaysGame, card: PlayCard) -> None:
        self.days = days
        self.card = card
        self.play = card.play
        self.one = days.settings.character
        self.a_one = with_article(self.one)

    def lines(self) -> list[str]:
        """Where the card goes, then what it does."""
        match self.play.effect:
            case "character":
                return [self._character()]
            case "bonus":
                return self._bonus()
            case "nest":
                return [
                    f"Play above a {self._day_of_a_board()}, empty or not.",
                    f"A second {self.one} scores there. On your turn, move them up or down for free.",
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
            "remove": f"Discard that {self.one}.",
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
            return [f"Play on {self._target()}.", f"It adds {amount}, and follows that {self.one}."]
        if self.play.tucked:
            return [
                f"Play on a {self._day_of_a_board()}, empty or not.",
                f"It stays there, and adds {amount} while it lies under {self.a_one}.",
            ]
        if not self.play.rolled:
            return [f"Play beside {self._target()}.", f"It stays with that day, and adds {amount} to it."]
        whose = {"own": "on your board", "any": ANY_BOARD, "rival": "on a rival's board"}[self.play.reach]
        only = f" Only {self._days()} counts." if self._days() else ""
        return [
            f"Roll for a day: 1 is {WEEKDAYS[0]}, {DIE_FACES} is {WEEKDAYS[DIE_FACES - 1]}.{only}",
            f"You must add {amount} to that day {whose} with {self.a_one} there. If none, discard this.",
        ]

    def _days(self) -> str:
        return "" if self.play.days == WEEK else f"**{name_days(self.play.days)}**"

    def _on_days(self) -> str:
        return f" on {self._days()}" if self._days() else ""

    def _day_of_a_board(self) -> str:
        """`Monday or Friday of your own`; but a run of days reads better after the board."""
        whose = {"own": "of your own", "any": ANY_BOARD, "rival": "of a rival's"}[self.play.reach]
        days = self._days()
        return f"day {whose}, from {days}" if " to " in days else f"{days or 'day'} {whose}"

    def _own_target(self) -> str:
        return f"one of your {self.days.settings.plural}{self._on_days()}"

    def _target(self, names: str = "") -> str:
        if self.play.reach == "any":
            return f"{with_article(names or self.one)}{self._on_days()} {ANY_BOARD}"
        if self.play.reach == "rival":
            return f"a rival's {names or self.one}{self._on_days()}"
        return f"your {names}{self._on_days()}" if names else self._own_target()

    def _neighbour(self) -> str:
        wanted = self.play.next_to
        if not wanted:
            return ""
        if NOBODY in wanted:
            return f", with **no {self.one} next to it**"
        return f", **next to {with_article(self.one if ANYONE in wanted else self._names(wanted))}**"

    def _names(self, ids: tuple[str, ...]) -> str:
        cards = self.days.cards
        return listed((cards[card_id].card.name if card_id in cards else card_id for card_id in ids), "or")
