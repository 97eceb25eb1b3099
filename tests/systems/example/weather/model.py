"""What weather.yaml and the `weather` section of game.yaml hold."""

from generator.model.record import Length, Record


class WeatherSettings(Record):
    tile_size: Length = 120


class Tile(Record):
    name: str
    wind: int = 0


class Weather(Record):
    tiles: tuple[Tile, ...] = ()
