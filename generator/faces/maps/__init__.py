"""Maps drawn as sea charts."""

from generator.faces.maps.map_face import map_aspect, map_face

__all__ = ["map_aspect", "map_face"]
