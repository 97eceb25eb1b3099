"""A hint that the preview's page words in its own way, with the settings that it recommends as data."""

from typing import NamedTuple


class Choice(NamedTuple):
    """A setting of the deck, as the page's Design tab would write it. With no `key`, it opens that tab."""

    label: str
    key: str = ""
    value: str = ""
    heading: str = ""
    tabs: tuple[str, ...] = ()


class Advice(str):
    """The hint for a terminal. Whatever is made of it is plain text, so add to it before it is made."""

    on_page: str
    choices: tuple[Choice, ...]


def advice(hint: str, on_page: str, *choices: Choice) -> Advice:
    made = Advice(hint)
    made.on_page, made.choices = on_page, choices
    return made


def read_as(label: str, field: str, heading: str) -> Choice:
    """The choice that `--column FIELD=HEADING` makes."""
    return Choice(label, "field", field, heading)
