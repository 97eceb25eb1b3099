"""The book section of game.yaml."""

from pydantic import Field

from generator.model.record import Record


class BookSettings(Record):
    """The cover and front matter of the booklet that rules.md becomes."""

    label: str = Field("Rules", description="What the booklet is, as its cover says.")
    facts: tuple[str, ...] = Field((), description="Short phrases for the cover, such as '15 minutes'.")
    cover_cards: tuple[str, ...] = Field((), max_length=7, description="Ids of cards to fan on the cover.")
    cover_art: str = Field("", description="An image that fills the cover, behind the title.")
    back_text: str = Field("", description="A few lines for the back cover.")
    contents: int = Field(2, ge=0, le=3, description="Levels of heading in the contents; 0 for none.")
    language: str = Field("en", pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$")
    words: dict[str, str] = Field(default_factory=dict, description="Your own for 'Contents', 'page', etc.")
