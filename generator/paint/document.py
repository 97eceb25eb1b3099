"""A PDF being put together from ReportLab's objects, and the resources that its streams name."""

from collections.abc import Iterable, Iterator
from typing import Any, cast

from deflate import zlib_compress
from reportlab.pdfbase import pdfdoc

from generator.cores import in_order
from generator.geometry import Box, Size

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge", None: "/Simplex"}
# As a `duplex`, this leaves the sides to whoever prints the file.
ANY_SIDES = "any"
_DEFLATE_LEVEL, _PAGE_DEFLATE_LEVEL = 4, 2
_PAGES_PACKED_TOGETHER, _PAGES_IN_A_SHARE = 128, 32
_HEADER = b"%PDF-1.7\n%\x93\x8c\x8b\x9e\n"


def numbers(*values: float) -> str:
    texts = [f"{round(value, 3) + 0.0:g}" if abs(value) < 1e3 else f"{value:.2f}" for value in values]
    return " ".join(texts)


def stream(entries: dict[str, Any], data: bytes, deflate: bool = True) -> Any:
    if deflate:
        entries, data = {**entries, "Filter": "/FlateDecode"}, bytes(zlib_compress(data, _DEFLATE_LEVEL))
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), data)


class _Written(pdfdoc.PDFObject):
    """An object whose bytes are known."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    def format(self, document: object) -> bytes:
        return self._data


class _PageContents(_Written):
    """A page's operators, until they are packed."""

    def pack(self) -> None:
        packed = bytes(zlib_compress(self._data, _PAGE_DEFLATE_LEVEL))
        self._data = b"<< /Filter /FlateDecode /Length %d >>\nstream\n%b\nendstream\n" % (len(packed), packed)


def _pack(pages: Iterable[_PageContents]) -> None:
    for page in pages:
        page.pack()


class Document:
    """A PDF in the making. Pages are given as operators, with y running down from the trim's top left."""

    def __init__(self, title: str, duplex: str | None) -> None:
        pdf: Any = pdfdoc.PDFDocument(compression=1, invariant=1, pdfVersion=(1, 7))
        self.pdf = pdf
        self.pdf.setTitle(title)
        self.pdf.setCreator("Pressgang")
        self.pdf.info.author = self.pdf.info.subject = ""
        preferences = {"PrintScaling": "/None"} | ({} if duplex == ANY_SIDES else {"Duplex": _DUPLEX[duplex]})
        self.pdf.Catalog.ViewerPreferences = pdfdoc.PDFDictionary(preferences)
        self._resources: dict[str, tuple[str, Any]] = {}
        self._names: dict[Any, str] = {}
        self._page_resources: dict[frozenset[str], str] = {}
        self._unpacked: list[_PageContents] = []
        # How many bytes have been given out, and how many objects have been looked at for that.
        self._length = self._passed = 0

    def name(self, category: str, resource: Any) -> str:
        """The name by which streams call an XObject, ExtGState or Shading."""
        if resource not in self._names:
            self._names[resource] = f"{category[0]}{len(self._names)}"
            self._resources[self._names[resource]] = (category, resource)
        return self._names[resource]

    def reserve(self, name: str) -> Any:
        """Refer to an object that is given to `written` after the start."""
        return self.pdf.Reference(None, name)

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
        # Written as text, since ReportLab takes longer to write a page's entries than we do to paint it.
        box = f"[0 0 {size.width + 2 * bleed:.4f} {size.height + 2 * bleed:.4f}]"
        entries = f"/Type /Page /Parent {self._written_reference(self.pdf.Pages)} /MediaBox {box}"
        if bleed:
            trim = numbers(bleed, bleed, size.width + bleed, size.height + bleed)
            entries += f" /BleedBox {box} /TrimBox [{trim}]"
        if (key := frozenset(needs)) not in self._page_resources:
            self._page_resources[key] = self._written_reference(self.resources(key))
        content = f"1 0 0 -1 {bleed:.4f} {size.height + bleed:.4f} cm 1 j\n{operators}".encode("latin-1")
        self._unpacked.append(contents := _PageContents(content))
        if len(self._unpacked) == _PAGES_PACKED_TOGETHER:
            self._pack_pages()
        entries += f" /Resources {self._page_resources[key]} /Contents {self._written_reference(contents)}"
        self.pdf.Pages.addPage(self.pdf.Reference(_Written(f"<< {entries} >>\n".encode())))

    def _pack_pages(self) -> None:
        """Deflate the waiting pages in threads. While painting goes on, each would wait for Python."""
        pages, self._unpacked = self._unpacked, []
        shares = [
            pages[start : start + _PAGES_IN_A_SHARE] for start in range(0, len(pages), _PAGES_IN_A_SHARE)
        ]
        list((in_order if shares[1:] else map)(_pack, shares))

    def _written_reference(self, target: Any) -> str:
        return f"{self.pdf.idToObjectNumberAndVersion[self.pdf.Reference(target).name][0]} 0 R"

    def start(self) -> bytes:
        """Return the file's first bytes, which hold every object that is ready."""
        self._pack_pages()
        while self.pdf.delayedFonts:
            self.pdf.delayedFonts.pop(0).addObjects(self.pdf)
        self.pdf.info.invariant, self.pdf.Catalog.Outlines = 1, None
        self.pdf.info.digest(self.pdf.signature)
        self.pdf.Reference(self.pdf.Catalog)
        self.pdf.Reference(self.pdf.info)
        self._length = len(_HEADER)
        return b"".join([_HEADER, *self._new_objects()])

    def written(self, name: str, made: Any) -> bytes:
        """Return the bytes of a reserved object, and of those that it refers to. None of them is kept."""
        return b"".join([self._object(name, made), *self._new_objects()])

    def end(self) -> bytes:
        pdf, table = self.pdf, cast(Any, pdfdoc.PDFCrossReferenceTable())
        table.addsection(0, list(pdf.numberToId.values()))
        root, info = pdf.Reference(pdf.Catalog), pdf.Reference(pdf.info)
        trailer: Any = pdfdoc.PDFTrailer(self._length, self._passed + 1, Root=root, Info=info, ID=pdf.ID())
        return bytes(table.format(pdf) + trailer.format(pdf))

    def _new_objects(self) -> Iterator[bytes]:
        # Formatting one object may add others.
        while self._passed < self.pdf.objectcounter:
            self._passed += 1
            name = self.pdf.numberToId[self._passed]
            if (made := self.pdf.idToObject[name]) is not None:
                yield self._object(name, made)

    def _object(self, name: str, made: Any) -> bytes:
        data: bytes = cast(Any, pdfdoc.PDFIndirectObject(name, made)).format(self.pdf)
        self.pdf.idToOffset[name], self.pdf.idToObject[name] = self._length, None
        self._length += len(data)
        return data
