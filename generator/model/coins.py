"""coins.yaml."""

from generator.model.record import Record


class CoinSet(Record):
    id: str
