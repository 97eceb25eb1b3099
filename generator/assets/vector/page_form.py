"""Copies a page of a PDF as a form, in plain values that need no PDF library."""

import zlib
from decimal import Decimal
from typing import Any

import pikepdf

from generator.assets.vector.gradient_outlines import with_room_for_outlines
from generator.assets.vector.job import Form, Value
from generator.geometry import Box, Matrix, Size

# Editing data, which may be many times the size of the art, and ties to the rest of the file.
_LEFT_OUT = {"/PieceInfo", "/Metadata", "/LastModified", "/StructParent", "/StructParents", "/OC", "/Length"}
# A page starts in this state, whereas a form inherits its caller's.
_FIRST_STATE = b"0 g 0 G 1 w 0 J 0 j 10 M [] 0 d\n"


class PageForm:
    def __init__(self, pdf: pikepdf.Pdf, is_from_svg: bool = False) -> None:
        """Copy the first page. An SVG's sRGB profile is dropped, so that its colours match a layout's."""
        self._is_from_svg, page = is_from_svg, pdf.pages[0]
        self._numbers: dict[tuple[int, int], int] = {}
        # pikepdf cuts a form to the TrimBox.
        page.TrimBox = page.bleedbox
        whole = page.as_form_xobject()
        box = Matrix(*map(float, whole.get("/Matrix") or Matrix())).bounds(_bounds(whole))
        whole.write(_FIRST_STATE + whole.read_bytes())
        whole.Resources = whole.get("/Resources") or pikepdf.Dictionary()
        group = whole.get("/Group") or pikepdf.Dictionary()
        group.S, group.I = pikepdf.Name.Transparency, True
        if "/Group" in whole:
            del whole.Group
        fit = " ".join(f"{part:.12f}" for part in Matrix(box.width, 0, 0, box.height, box.x, box.y).inverse())
        entries = {
            "Subtype": pikepdf.Name.Form,
            "BBox": [0, 0, 1, 1],
            "Resources": {"/XObject": {"/Page": whole}},
        }
        # All that the form uses, starting with itself. The list grows as it is copied.
        self.originals: list[Any] = [pdf.make_stream(f"{fit} cm /Page Do".encode(), Group=group, **entries)]
        self.page = whole
        self.form = Form(Size(box.width, box.height), [self._object(each) for each in self.originals])

    def _object(self, original: Any) -> tuple[Value, bytes | None]:
        is_ours = self._is_from_svg or original is self.originals[0]
        if is_ours and isinstance(original, pikepdf.Stream) and "/Group" in original:
            _fill_bounds(original)
        is_drawing = isinstance(original, pikepdf.Stream) and original.get("/Subtype") == "/Form"
        if self._is_from_svg and is_drawing and b"/Pattern CS" in (operators := original.read_bytes()):
            original.write(with_room_for_outlines(operators))
        value = self._direct(original)
        if not isinstance(original, pikepdf.Stream):
            return value, None
        assert isinstance(value, dict)
        if "Filter" in value:
            return value, original.read_raw_bytes()
        return {**value, "Filter": "/FlateDecode"}, zlib.compress(original.read_raw_bytes())

    def _value(self, value: Any) -> Value:
        if (
            self._is_from_svg
            and isinstance(value, pikepdf.Array)
            and len(value) == 2
            and value[0] == "/ICCBased"
        ):
            return "/DeviceRGB" if value[1].N == 3 else "/DeviceGray"
        if not (isinstance(value, pikepdf.Object) and value.is_indirect):
            return self._direct(value)
        if value.objgen not in self._numbers:
            self._numbers[value.objgen] = len(self.originals)
            self.originals.append(value)
        return self._numbers[value.objgen]

    def _direct(self, value: Any) -> Value:
        if isinstance(value, pikepdf.Dictionary | pikepdf.Stream):
            keys = sorted(value.keys() - _LEFT_OUT)
            return {_key(key): self._value(value.get(key)) for key in keys}
        if isinstance(value, pikepdf.Array):
            return [self._value(item) for item in value]
        if isinstance(value, pikepdf.String):
            return f"<{bytes(value).hex()}>"
        if isinstance(value, pikepdf.Object):
            return value.unparse(resolved=True).decode()
        if isinstance(value, Decimal):
            return f"{value:f}"
        return "null" if value is None else str(value).lower()


def _bounds(form: Any) -> Box:
    corners = pikepdf.Rectangle(form.BBox)
    return Box(corners.llx, corners.lly, corners.width, corners.height)


def _fill_bounds(group: Any) -> None:
    """Fill a group with nothing. Pdfium cuts one to its guess at what is drawn, and misses thick curves."""
    states = group.Resources.get("/ExtGState") or pikepdf.Dictionary()
    states.Clear = pikepdf.Dictionary(ca=0)
    group.Resources.ExtGState = states
    corners = " ".join(f"{part:f}" for part in _bounds(group))
    group.write(f"q /Clear gs {corners} re f Q\n".encode() + group.read_bytes())


def _key(name: str) -> str:
    """A name without its slash, one character to a byte, as ReportLab takes it."""
    return name[1:].encode(errors="surrogateescape").decode("latin-1")
