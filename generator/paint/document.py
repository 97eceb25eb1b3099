"""A PDF being put together from ReportLab's objects, and the resources that its streams name."""

import zlib
from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase import pdfdoc

from generator.geometry import Box, Size

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge", None: "/Simplex"}
_DEFLATE_LEVEL = 4


def numbers(*values: float) -> str:
    texts = [f"{round(value, 3) + 0.0:g}" if abs(value) < 1e3 else f"{value:.2f}" for value in values]
    return " ".join(texts)


def stream(entries: dict[str, Any], data: bytes, deflate: bool = True) -> Any:
    if deflate:
        entries, data = {**entries, "Filter": "/FlateDecode"}, zlib.compress(data, _DEFLATE_LEVEL)
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), data)


class Document:
    """A PDF in the making. Pages are given as operators, with y running down from the trim's top left."""

    def __init__(self, title: str, duplex: str | None) -> None:
        pdf: Any = pdfdoc.PDFDocument(compression=1, invariant=1, pdfVersion=(1, 7))
        self.pdf = pdf
        self.pdf.setTitle(title)
        self.pdf.setCreator("Pressgang")
        self.pdf.info.author = self.pdf.info.subject = ""
        preferences = {"PrintScaling": "/None", "Duplex": _DUPLEX[duplex]}
        self.pdf.Catalog.ViewerPreferences = pdfdoc.PDFDictionary(preferences)
        self._resources: dict[str, tuple[str, Any]] = {}
        self._names: dict[Any, str] = {}

    def name(self, category: str, resource: Any) -> str:
        """The name by which streams call an XObject, ExtGState or Shading."""
        if resource not in self._names:
            self._names[resource] = f"{category[0]}{len(self._names)}"
            self._resources[self._names[resource]] = (category, resource)
        return self._names[resource]

    def resources(self, names: Iterable[str]) -> Any:
        categories: dict[str, dict[str, Any]] = {}
        for name in sorted(names):
            category, resource = self._resources[name]
            categories.setdefault(category, {})[name] = resource
        entries = {category: pdfdoc.PDFDictionary(named) for category, named in categories.items()}
        return pdfdoc.PDFDictionary({**entries, "Font": pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)})

    def form(self, operators: str, box: Box, resources: Any, **entries: Any) -> Any:
        bounds = f"[{numbers(box.x, box.y, box.right, box.bottom)}]"
        entries |= {"Type": "/XObject", "Subtype": "/Form", "BBox": bounds, "Resources": resources}
        return self.pdf.Reference(stream(entries, operators.encode("latin-1")))

    def add_page(self, size: Size, bleed: float, operators: str, needs: Iterable[str]) -> None:
        page: Any = pdfdoc.PDFPage()
        page.MediaBox = f"[0 0 {size.width + 2 * bleed:.4f} {size.height + 2 * bleed:.4f}]"
        if bleed:
            page.BleedBox = page.MediaBox
            page.TrimBox = f"[{numbers(bleed, bleed, size.width + bleed, size.height + bleed)}]"
        content = f"1 0 0 -1 {bleed:.4f} {size.height + bleed:.4f} cm 1 j\n{operators}"
        page.Contents = stream({}, content.encode("latin-1"))
        page.Resources = self.resources(needs)
        self.pdf.addPage(page)

    def finish(self) -> bytes:
        while self.pdf.delayedFonts:
            self.pdf.delayedFonts.pop(0).addObjects(self.pdf)
        return bytes(self.pdf.GetPDFData(None))
