"""The benchmark deck: distinct cards, each with a score, one of twelve icons and 20 to 60 words."""

import csv
import random
from pathlib import Path

CREW = {
    "Skipper": "pirate-captain",
    "Broadside": "cannon",
    "Macaw": "parrot-head",
    "Chart": "treasure-map",
    "Bribe": "two-coins",
    "Ratter": "cat",
    "Masthead": "crow-nest",
    "Ensign": "pirate-flag",
    "Grapple": "pirate-hook",
    "Melee": "crossed-swords",
    "Mooring": "anchor",
    "Flagship": "galleon",
}
VOCABULARY = (  # noqa: SIM905
    "at once before after each any your rival pirate ship day board deck hand coin crew treasure cannon "
    "score draw discard reveal steal swap cover move roll pay gain choose return the a one two of to from "
    "and or then unless until highest lowest empty nearest face-down opposing neighbouring points turn"
).split()


def write_deck(path: Path, cards: int) -> None:
    dice = random.Random(cards)
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["name", "score", "icon", "text", "count"])
        for number in range(cards):
            name, icon = list(CREW.items())[number % len(CREW)]
            words = dice.choices(VOCABULARY, k=dice.randint(20, 60))
            bold = dice.randrange(1, len(words) - 2)
            words[bold : bold + 3] = [f"**{' '.join(words[bold : bold + 3])}**"]
            rows.writerow(
                [f"{name} {number + 1}", dice.randint(1, 9), icon, " ".join(words).capitalize() + ".", 1]
            )
