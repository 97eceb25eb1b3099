"""The table section of game.yaml."""

from generator.model.record import Record


class TableSettings(Record):
    pass
