"""Maps drawn as sea charts."""

from generator.faces.maps.whole_map import map_aspect, map_face

__all__ = ["map_aspect", "map_face"]
