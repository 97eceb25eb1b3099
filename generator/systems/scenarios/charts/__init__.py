"""Maps drawn as sea charts."""

from generator.systems.scenarios.charts.whole_map import map_aspect, map_face

__all__ = ["map_aspect", "map_face"]
