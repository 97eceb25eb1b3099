"""Puts a card's `play` section into words, as inline Markdown."""

import re
from itertools import groupby

from generator.diagnostics import listed
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.play import ANYONE, DIE_FACES, NOBODY, Outcome, PlayCard, RulePart
from generator.systems.days.model.week import WEEK, WEEKDAYS, name_days
from generator.text.house import marked

ANY_BOARD = "**ON ANY BOARD**"


def figure(number: int) -> str:
    """Write a number with a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return figure(number) if number < 0 else f"+{number}"


def curled(text: str) -> str:
    """Curl apostrophes for print, so that those in cards' names match the words around them."""
    return re.sub(r"(?<=\w)'", "’", text)


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


class Wording:
    def __init__(self, days: DaysGame, card: PlayCard) -> None:
        self.days, self.card, self.play = days, card, card.play
        self.noun = days.settings.character
        self.a_noun = with_article(self.noun)
        self.day_names = (
            "" if card.play.days == WEEK else self._part("days", f"**{name_days(card.play.days)}**")
        )
        self.is_run_of_days = " to " in self.day_names
        on = " on a day from " if self.is_run_of_days else " on "
        self.on_days = on + self.day_names if self.day_names else ""

    def lines(self) -> list[str]:
        """Say where the card goes, then what it does."""
        match self.play.effect:
            case "character":
                return [self._character()]
            case "bonus":
                return self._bonus()
            case "nest":
                free = self._part("free", "for free")
                return [
                    f"Play above a {self._day_of_a_board()}, empty or not.",
                    f"A second {self.noun} scores there. On your turn, move them up or down {free}.",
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
                    f"Set {self._own_target()} against a rival’s on the same day.",
                    "Roll a die each; scores are not added.",
                    "The **higher roll wins**, and you win ties. Discard the loser.",
                ]
            case "swap":
                covers = any(card.play.covers for card in self.days.in_box)
                beneath = [f"A covered {self.noun} stays put, under the newcomer."] if covers else []
                return [f"Swap {self._own_target()} with a rival’s on the same day.", *beneath]
            case "steal":
                return [
                    f"Take {self._target()}.",
                    "It moves to the same day of your board, which must have room.",
                ]

    def die_rows(self) -> list[tuple[str, str]]:
        """List what each run of rolls does. No roll is in two rows."""
        outcomes: dict[Outcome, str] = {
            "miss": "Miss",
            "remove": f"Discard that {self.noun}",
            "clear": f"Discard all cards on that {self.noun}’s day",
        }

        def result(roll: int) -> str:
            outcome = self.play.die[roll - 1]
            is_spared = outcome != "miss" and roll in self.play.first_misses
            return outcomes[outcome] + (", unless you went first." if is_spared else ".")

        rows = []
        for text, run in groupby(range(1, len(self.play.die) + 1), key=result):
            first, *others = run
            rows.append((f"{first}–{others[-1]}" if others else str(first), text))
        return rows

    def _part(self, part: RulePart, words: str) -> str:
        """Mark these words as a house ruling, if the card says that this part of its rule is one."""
        return marked(words, part in self.play.house)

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
                f"It stays there, under the top {self.noun}, and adds {amount}.",
                self._part("alone", "Without one, it scores nothing."),
            ]
        if not self.play.rolled:
            return [f"Play beside {self._target()}.", f"It stays with that day, and adds {amount} to it."]
        whose = {"own": "on your board", "any": ANY_BOARD, "rival": "on a rival’s board"}[self.play.reach]
        only = f" Only {self.day_names} counts." if self.day_names else ""
        faces = self._part("roll", f"1 is {WEEKDAYS[0]}, {DIE_FACES} is {WEEKDAYS[DIE_FACES - 1]}")
        return [
            f"Roll for a day: {faces}.{only}",
            f"You must add {amount} to that day {self._part('board', whose)} with {self.a_noun} there. "
            "If none, discard this.",
        ]

    def _day_of_a_board(self) -> str:
        """Name a place as in `Monday or Friday of your own`. A run of days reads better after the board."""
        whose = {"own": "of your own", "any": ANY_BOARD, "rival": "of a rival’s"}[self.play.reach]
        days, whose = self.day_names, self._part("board", whose)
        return f"day {whose}, from {days}" if self.is_run_of_days else f"{days or 'day'} {whose}"

    def _own_target(self) -> str:
        return f"one of {self._part('board', 'your')} {self.days.settings.plural}{self.on_days}"

    def _target(self, names: str = "") -> str:
        if self.play.reach == "any":
            return f"{with_article(names or self.noun)}{self.on_days} {self._part('board', ANY_BOARD)}"
        if self.play.reach == "rival":
            return self._part("board", "a rival’s") + f" {names or self.noun}{self.on_days}"
        return f"{self._part('board', 'your')} {names}{self.on_days}" if names else self._own_target()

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
