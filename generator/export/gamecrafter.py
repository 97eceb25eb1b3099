"""The Game Crafter: an eighth of an inch of bleed, at 300 dpi."""

from generator.export.shop import Shop

files = Shop("The Game Crafter", 37.5, ("poker", "bridge", "mini", "tarot", "square", "jumbo")).files
