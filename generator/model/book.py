"""The book section of game.yaml."""

from generator.model.record import Record


class BookSettings(Record):
    pass
