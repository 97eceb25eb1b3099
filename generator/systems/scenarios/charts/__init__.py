"""Maps drawn as sea charts."""
