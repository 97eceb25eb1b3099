"""A scenario file."""

from generator.model.record import Record


class Scenario(Record):
    id: str = ""
    name: str
