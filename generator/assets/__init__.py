"""A game's fonts, icons, pictures and colours, and the bundled ones."""
