"""game.yaml."""

from pydantic import Field

from generator.geometry import CARD_SIZES, Size, parse_size
from generator.model.book import BookSettings
from generator.model.days import DaysSettings
from generator.model.printing import BoxSettings, CardSize, CoinSettings, Outline, PrintSettings
from generator.model.record import Length, Record
from generator.model.table import TableSettings

FORMAT = 1


class DeckSettings(Record):
    source_file: str | None = Field(None, alias="source", description="The deck's file, if not <id>.yaml.")
    sheet: str | None = Field(None, description="The one sheet of a workbook to read.")
    size: CardSize | None = Field(None, description="poker if left out; 25mm for tokens.")
    landscape: bool = False
    shape: Outline | None = Field(None, description="Makes this a set of tokens, printed in tokens.pdf.")
    layout: str | None = None
    back_layout: str | None = None
    expect: int | None = None
    one_copy: bool = Field(False, description="Print it once, however many boxes --players asks for.")

    @property
    def trim(self) -> Size:
        size = parse_size(self.size or ("25mm" if self.shape else "poker"), CARD_SIZES)
        return Size(max(size), min(size)) if self.landscape else size


class Players(Record):
    min: int = 1
    max: int | None = None
    per_box: int | None = Field(None, ge=1, description="How many players one set of the decks serves.")


class GameCheck(Record):
    each: str | None = None
    deck: str | None = None
    assertion: str = Field(alias="assert")
    message: str = ""


class GameSettings(Record):
    format: int = FORMAT
    title: str = ""
    subtitle: str = ""
    icon: str = Field("", description="The game's emblem, for backs, covers and the box.")
    credits: tuple[str, ...] = ()
    players: Players | None = None
    theme: str = Field("default", description="The layout whose palette and styles dress everything else.")
    palette: dict[str, str] = Field(default_factory=dict, description="Named colours, over any layout's.")
    fallback_fonts: tuple[str, ...] = Field((), description="Tried in order for characters a font lacks.")
    decks: dict[str, DeckSettings] = Field(default_factory=dict)
    checks: tuple[GameCheck, ...] = ()
    ignore: tuple[str, ...] = Field((), description="Codes of warnings to silence.")
    measures: dict[str, Length] = Field(default_factory=dict, description="Each is printed as a ruler.")
    print: PrintSettings = Field(default_factory=PrintSettings.model_construct)
    coins: CoinSettings = Field(default_factory=CoinSettings.model_construct)
    table: TableSettings = Field(default_factory=TableSettings.model_construct)
    book: BookSettings = Field(default_factory=BookSettings.model_construct)
    box: BoxSettings | None = None
    days: DaysSettings | None = None
