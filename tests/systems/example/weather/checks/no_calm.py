"""Every weather tile has wind, so no ship can ever rest.

Fails:

    # game.yaml
    weather:
    # weather.yaml
    tiles: [{name: Gale, wind: 3}]

Passes:

    # weather.yaml
    tiles: [{name: Gale, wind: 3}, {name: Calm}]
"""

from generator.diagnostics import warning
from weather.model import Weather


def check(game):
    weather = game.content(Weather)
    if weather.tiles and all(tile.wind for tile in weather.tiles):
        yield warning("no-calm", weather.at("tiles"), "No tile is calm.", "Add one with `wind: 0`.")
