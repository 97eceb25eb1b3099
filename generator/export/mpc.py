"""MakePlayingCards: 36 pixels of bleed, at 300 dpi. Its jumbo card is half an inch shorter than ours."""

from generator.export.shop import Shop

files = Shop("MakePlayingCards", 36, ("poker", "bridge", "mini", "tarot", "square")).files
