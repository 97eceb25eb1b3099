"""The colours and marks that tell kinds of card apart, and the words that call for one of them."""

import re
from typing import NamedTuple

from generator.read.columns.words import folded

# SVG paths in a box of 100 by 100. Each is still itself at 3 mm, in one colour.
_MARKS = {
    "circle": "M50 6A44 44 0 1 1 50 94A44 44 0 1 1 50 6Z",
    "triangle": "M50 5L99 91H1Z",
    "square": "M11 11H89V89H11Z",
    "star": "M50 1L63 35L100 37L71 60L81 96L50 76L19 96L29 60L0 37L37 35Z",
    "moon": "M62 4A47 47 0 1 0 96 66A37 37 0 0 1 62 4Z",
    "hourglass": "M12 6H88L59 50L88 94H12L41 50Z",
    "diamond": "M50 0L90 50L50 100L10 50Z",
    "plus": "M35 5H65V35H95V65H65V95H35V65H5V35H35Z",
    "chevron": "M50 8L95 50V92L50 52L5 92V50Z",
    "ring": "M50 4A46 46 0 1 1 50 96A46 46 0 1 1 50 4ZM50 26A24 24 0 1 0 50 74A24 24 0 1 0 50 26Z",
    "bolt": "M66 0L12 58H44L32 100L88 38H55Z",
    "cross": "M24 5L50 31L76 5L95 24L69 50L95 76L76 95L50 69L24 95L5 76L31 50L5 24Z",
    "sparkle": "M50 0Q57 43 100 50Q57 57 50 100Q43 57 0 50Q43 43 50 0Z",
    "flame": "M52 0C58 28 86 38 86 66C86 86 70 99 50 99C30 99 14 86 14 66C14 52 21 42 29 35C30 45 34 50 39 52"
    "C37 32 40 14 52 0Z",
    "drop": "M50 0C62 26 84 44 84 66A34 33 0 0 1 16 66C16 44 38 26 50 0Z",
    "leaf": "M94 6C98 62 66 92 24 85L12 98L3 90L15 77C6 34 40 4 94 6Z",
    "heart": "M50 94C28 74 3 56 3 32C3 2 42 0 50 27C58 0 97 2 97 32C97 56 72 74 50 94Z",
    "spade": "M50 2C68 24 95 38 95 60C95 82 66 86 55 70L64 98H36L45 70C34 86 5 82 5 60C5 38 32 24 50 2Z",
    "club": "M34 41A22 22 0 1 1 66 41A22 22 0 1 1 55 70L64 98H36L45 70A22 22 0 1 1 34 41Z",
}


class Badge(NamedTuple):
    # The palette has each as `kind_<hue>`.
    hue: str
    shape: str

    @property
    def path(self) -> str:
        return _MARKS[self.shape]


NO_BADGE = Badge("", "sparkle")
# In the order that they are given out. Neighbours differ in lightness or along the axis of blue and yellow.
BADGES = tuple(
    Badge(*pair.split())
    for pair in (
        *("blue circle", "red triangle", "gold star", "green square", "purple moon", "orange diamond"),
        *("teal hourglass", "pink plus", "brown chevron", "grey ring", "lime bolt", "black cross"),
    )
)
_WORDS = {
    "red triangle": "red rot rouge rojo roja rosso vermelho rood czerwony cervena красный attack attacks "
    "combat weapon weapons damage harm wound danger threat enemy attaque ataque angriff",
    "blue circle": "blue blau bleu bleue azul blu blauw niebieski modra синий defense defence defensa ice "
    "rare selten raro rara",
    "green square": "green grun vert verte verde groen zielony zelena зеленый heal healing poison uncommon",
    "gold star": "yellow gold gelb jaune amarillo amarilla giallo amarelo geel zołty zluta желтый treasure "
    "light sun holy money legendary legendar legendaire legendario legendaria lendario",
    "purple moon": "purple violet lila violett morado viola roxo paars фиолетовый night shadow arcane curse "
    "epic episch epique epico epica",
    "orange diamond": "orange naranja arancione laranja oranje оранжевый",
    "teal hourglass": "teal cyan turquoise time",
    "pink plus": "pink rose rosa magenta roze розовый",
    "brown chevron": "brown braun marron marrone bruin earth erde terre tierra terra terrestre wood земля",
    "grey ring": "grey gray grau gris grigio cinza grijs серый neutral colorless colourless metal stone "
    "common gewohnlich commun commune comun comum",
    "black cross": "black schwarz noir noire negro negra nero preto zwart czarny cerna черный dark death",
    "white sparkle": "white weiss blanc blanche blanco blanca bianco branco wit biały bila белый air wind",
    "gold bolt": "lightning electric energy thunder",
    "red flame": "fire feuer feu fuego fuoco fogo vuur ogien ohen огонь",
    "blue drop": "water wasser eau agua acqua woda voda вода sea ocean aquatic aquatico acuatico",
    "green leaf": "nature natur forest wald foret bosque plant plants grass",
    "red heart": "heart hearts herz coeur cœur corazones cuori",
    "red diamond": "diamond diamonds karo carreau diamantes quadri",
    "black spade": "spade spades pik pique picas picche",
    "black club": "club clubs kreuz trefle treboles fiori",
}


def fitting_badge(kind: str) -> Badge | None:
    """The badge that a kind's name calls for, as `Fire` and `Green cards` do."""
    for word in re.findall(r"\w+", folded(kind)):
        for badge, words in _WORDS.items():
            if word in folded(words).split():
                return Badge(*badge.split())
    return None
