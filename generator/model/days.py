"""The content of a Days game."""

from generator.model.record import Record


class DaysSettings(Record):
    pass


class DaysGame(Record):
    pass
