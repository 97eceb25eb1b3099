"""Tells Pressgang what the weather system reads, checks and prints."""

from generator.faces.component import Component, Subject
from generator.geometry import Size
from generator.layout.sketch import Sketch
from generator.model.content_files import ContentFile
from generator.model.kinds import OutputKind
from generator.read.folder import find_content
from generator.read.records import validate
from generator.read.yaml.file import read_yaml
from generator.system import GameSystem
from generator.text.markup import escape
from weather.model import Weather, WeatherSettings

FILE = ContentFile("weather", schema="weather")
TILES = OutputKind("weather", "weather.pdf", noun="tile")


class WeatherSystem(GameSystem):
    name = "weather"
    sections = {"weather": (WeatherSettings | None, None)}
    files = (FILE,)
    schemas = {"weather": Weather}
    kinds = (TILES,)
    checks = "weather.checks"

    def read(self, game, report):
        path = find_content(game.root, FILE, report)
        if not path or not (read := read_yaml(path, report)):
            return Weather()
        data, source = read
        # None if the file has a mistake, which has then been reported.
        return validate(Weather, data, source, report) or Weather()

    def names(self, content):
        return {"strongest_wind": max((tile.wind for tile in content.tiles), default=0)}

    def components(self, content, context):
        side = context.game.settings.section("weather", WeatherSettings).tile_size
        for number, tile in enumerate(content.tiles, 1):
            subject = Subject(tile.name, f"weather/{number}", tile.source)
            sketch = Sketch(context, Size(side, side), subject)
            sketch.text(f"{escape(tile.name)}: wind {tile.wind}", sketch.face().box.inset(12), size=12)
            yield Component(subject.item, tile.name, TILES, 1, sketch.face(), source=tile.source)


SYSTEM = WeatherSystem()
