"""Reads the XML inside a workbook, as a stream and within the limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from xml.parsers import expat

from generator import limits
from generator.diagnostics import Mistake, Span

_CHUNK = 1 << 16
_DEEPEST = 200


class Event(NamedTuple):
    """A start tag, an end tag (`/name`) or text (no tag). Names have lost their prefixes."""

    tag: str
    attributes: dict[str, str]
    text: str = ""


class Archive:
    def __init__(self, raw: bytes, file: str) -> None:
        self.file = file
        self._zip = zipfile.ZipFile(io.BytesIO(raw))
        self._names = {name.lower().replace("\\", "/"): name for name in self._zip.namelist()}
        self._bytes_left = limits.WORKBOOK_UNPACKED_BYTES
        self._cells_left = limits.WORKBOOK_CELLS
        self._pictures: dict[str, bytes] = {}

    def has(self, name: str) -> bool:
        return name.lower() in self._names

    def read(self, name: str) -> bytes:
        info = self._zip.getinfo(self._names[name.lower()])
        self.spend_bytes(info.file_size)
        # zipfile bounds its output for these two methods only, and workbooks use no other.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or info.flag_bits & 1:
            raise zlib.error(name)
        with self._zip.open(info) as member:
            return member.read(info.file_size)

    def spend_bytes(self, count: int) -> None:
        self._bytes_left -= count
        if self._bytes_left < 0:
            raise self._too_large(f"{limits.WORKBOOK_UNPACKED_BYTES // 1_000_000} MB unpacked")

    def spend_cells(self, count: int) -> None:
        self.refuse_if_over(count)
        self._cells_left -= count

    def refuse_if_over(self, cells: int) -> None:
        if cells > self._cells_left:
            raise self._too_large(f"{limits.WORKBOOK_CELLS:,} cells")

    def picture(self, name: str) -> bytes:
        """Read a picture's bytes, once however often it is pasted. Empty if it is not here."""
        if name not in self._pictures:
            self._pictures[name] = self.read(name) if self.has(name) else b""
        return self._pictures[name]

    def events_of(self, name: str) -> Iterator[Event]:
        """Yield the events of a part, or none if there is no such part."""
        return self.events(self.read(name) if self.has(name) else b"")

    def events(self, xml: bytes) -> Iterator[Event]:
        found: list[Event] = []
        depth = 0

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            if (depth := depth + 1) > _DEEPEST:
                raise expat.ExpatError(tag)
            plain = {name.rpartition(":")[2]: value for name, value in attributes.items()}
            # LibreOffice marks an error cell in a second attribute of the same name, in either order.
            if attributes.get("calcext:value-type") == "error":
                plain["value-type"] = "error"
            found.append(Event(tag.rpartition(":")[2], plain))

        def end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            found.append(Event("/" + tag.rpartition(":")[2], {}))

        def refuse_doctype(*_: object) -> None:
            raise expat.ExpatError("entities can expand without bound, and no workbook needs them")

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = lambda text: found.append(Event("", {}, text))
        parser.StartDoctypeDeclHandler = refuse_doctype
        for offset in range(0, len(xml), _CHUNK):
            parser.Parse(xml[offset : offset + _CHUNK], offset + _CHUNK >= len(xml))
            yield from found
            found.clear()

    def _too_large(self, limit: str) -> Mistake:
        message = f"The workbook is over the limit of {limit}."
        hint = "Copy the cards to a workbook of their own."
        return Mistake("limit-exceeded", message, hint, Span(self.file))
