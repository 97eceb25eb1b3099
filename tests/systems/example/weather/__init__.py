"""An example of a game system: weather tiles, from which one is drawn each round."""
