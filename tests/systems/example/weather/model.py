"""What weather.yaml and the `weather` section of game.yaml hold."""

from generator.geometry import MM
from generator.model.record import Length, Record


class WeatherSettings(Record):
    # A Length is typed as in 50mm, and held in points.
    tile_size: Length = 40 * MM


class Tile(Record):
    name: str
    wind: int = 0


class Weather(Record):
    tiles: tuple[Tile, ...] = ()
