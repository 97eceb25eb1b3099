"""Writes marks as PDF operators."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from reportlab.pdfbase import pdfdoc

from generator.assets.colors import Color
from generator.faces.face import (
    ICON_BOX,
    Face,
    Frame,
    Gradient,
    Icon,
    Inset,
    Mark,
    Picture,
    Shape,
    Stroke,
    Text,
)
from generator.geometry import Matrix
from generator.geometry.outlines import Outline, bounds
from generator.model.printing import Compression
from generator.paint.document import Document, numbers
from generator.paint.lines import TextWriter
from generator.paint.pictures import PdfPictures

_REMEMBERED = 20_000
_IDENTITY = Matrix()


def path_operators(outline: Outline) -> str:
    return " ".join([f"{numbers(*segment[1:])} {segment[0]}" for segment in outline])


@lru_cache(maxsize=2048)
def _rgb(color: Color) -> str:
    return numbers(*color[:3])


def _shading(gradient: Gradient, levels: Iterable[str], space: str) -> str:
    (x1, y1), (x2, y2) = gradient.start, gradient.end
    steps = [f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [{a}] /C1 [{b}] >>" for a, b in pairwise(levels)]
    joints = numbers(*(index / len(steps) for index in range(1, len(steps))))
    function = f"/Functions [{' '.join(steps)}] /Bounds [{joints}] /Encode [{' 0 1' * len(steps)}]"
    radius = abs(complex(x2 - x1, y2 - y1))
    kind, coordinates = (3, (x1, y1, 0, x1, y1, radius)) if gradient.radial else (2, (x1, y1, x2, y2))
    return (
        f"<< /ShadingType {kind} /ColorSpace /Device{space} /Coords [{numbers(*coordinates)}] "
        f"/Extend [true true] /Function << /FunctionType 3 /Domain [0 1] {function} >> >>"
    )


def _saying(words: str, operators: str) -> str:
    """Mark operators as saying `words`, so that a search finds letters that are set one by one."""
    return f"/Span << /ActualText <FEFF{words.encode('utf-16-be').hex()}> >> BDC {operators}EMC\n"


def count_insets(faces: Iterable[Face], uses: Counter[Face]) -> Counter[Face]:
    for face in faces:
        uses[face] += 1
        if uses[face] == 1:
            count_insets([mark.face for mark in face.marks if type(mark) is Inset], uses)
    return uses


class Painter:
    """Paints faces into a document. Each icon, and each face used more than once, is stored as one form."""

    def __init__(self, document: Document, uses: Counter[Face], compression: Compression) -> None:
        self._document, self._uses = document, uses
        self._text = TextWriter(document)
        self.pictures = PdfPictures(document, compression)
        self._painted: dict[Mark, tuple[str, set[str]]] = {}
        self._frames: dict[int, tuple[Frame, str]] = {}
        self._forms: dict[object, str] = {}

    def start(self, pages: Sequence[Face]) -> None:
        """Say which pages are painted next. They get pictures at sizes of their own."""
        self.pictures.show_on(pages)
        self._painted.clear()

    def face(self, face: Face, needs: set[str]) -> str:
        """Return a face's operators, and add the resources that they name to `needs`."""
        if self._uses[face] == 1:
            return self._marks(face, needs)
        if face not in self._forms:
            own_needs: set[str] = set()
            operators = self._marks(face, own_needs)
            room, resources = face.box.inset(-max(face.size)), self._document.resources(own_needs)
            form = self._document.form(operators, room, resources)
            self._forms[face] = self._document.name("XObject", form)
        needs.add(self._forms[face])
        return f"/{self._forms[face]} Do\n"

    def _marks(self, face: Face, needs: set[str]) -> str:
        parts = []
        for mark in face.marks:
            if type(mark) is Inset:
                inner = self.face(mark.face, needs) if mark.opacity == 1 else self._faded(mark, needs)
                inset = f"q {self._frame(mark.frame)}{inner}Q\n"
                parts.append(_saying(mark.words, inset) if mark.words else inset)
                continue
            operators, own_needs = self._painted.get(mark) or self._paint(mark)
            parts.append(operators)
            if own_needs:
                needs |= own_needs
        return "".join(parts)

    def _faded(self, inset: Inset, needs: set[str]) -> str:
        """Paint an inset as a transparency group, which takes its opacity as a whole."""
        face, own_needs = inset.face, set[str]()
        operators, room = self._marks(face, own_needs), face.box.inset(-max(face.size))
        resources = self._document.resources(own_needs)
        form = self._document.form(operators, room, resources, Group="<< /S /Transparency >>")
        name = self._document.name("XObject", form)
        needs.add(name)
        return f"{self._opacity(inset.opacity, needs, 'ca', 'CA')}/{name} Do\n"

    def _paint(self, mark: Mark) -> tuple[str, set[str]]:
        needs: set[str] = set()
        if isinstance(mark, Text):
            body = self._block(mark, needs)
        elif isinstance(mark, Shape):
            body = self._shape(mark, needs)
        elif isinstance(mark, Icon):
            body = self._icon(mark, needs)
        else:
            assert isinstance(mark, Picture)
            body = self._picture(mark, needs)
        painted = f"q {self._frame(mark.frame)}{body}Q\n", needs
        if len(self._painted) > _REMEMBERED:
            self._painted.clear()
        # A text of several lines is large, and is seldom on a second card.
        if not (isinstance(mark, Text) and len(mark.block.lines) > 1):
            self._painted[mark] = painted
        return painted

    def _frame(self, frame: Frame | None) -> str:
        if frame is None:
            return ""
        if id(frame) not in self._frames:
            operators = "".join(f"{path_operators(clip)} W n " for clip in frame.clips)
            if frame.matrix != _IDENTITY:
                parts = (f"{round(part, 6) + 0.0:.6f}".rstrip("0") + "0" for part in frame.matrix)
                operators += f"{' '.join(parts)} cm "
            self._frames[id(frame)] = (frame, operators)
        return self._frames[id(frame)][1]

    def _call(self, category: str, resource: object, needs: set[str]) -> str:
        """Return the operator that applies a Shading or an ExtGState."""
        name = self._document.name(category, resource)
        needs.add(name)
        return f"/{name} {'sh' if category == 'Shading' else 'gs'} "

    def _opacity(self, alpha: float, needs: set[str], *keys: str) -> str:
        if alpha == 1:
            return ""
        entries = " ".join(f"/{key} {alpha:.3f}" for key in keys)
        return self._call("ExtGState", f"<< {entries} >>", needs)

    def _fill(self, color: Color, needs: set[str]) -> str:
        return f"{self._opacity(color.alpha, needs, 'ca')}{_rgb(color)} rg "

    def _stroke(self, stroke: Stroke, needs: set[str]) -> str:
        dash = f"[{numbers(*stroke.dash)}] 0 d " if stroke.dash else ""
        color = f"{self._opacity(stroke.color.alpha, needs, 'CA')}{_rgb(stroke.color)} RG"
        return f"{color} {numbers(stroke.width)} w 1 j {dash}"

    def _shape(self, shape: Shape, needs: set[str]) -> str:
        path, fill = path_operators(shape.outline), shape.fill
        stroke = self._stroke(shape.stroke, needs) if shape.stroke else ""
        if isinstance(fill, Color):
            return f"{self._fill(fill, needs)}{stroke}{path} {'B' if stroke else 'f'} "
        shaded = f"q {path} W n {self._gradient(fill, shape.outline, needs)}Q " if fill else ""
        return f"{shaded}{stroke}{path} S " if stroke else shaded

    def _gradient(self, gradient: Gradient, outline: Outline, needs: set[str]) -> str:
        alphas = [color.alpha for color in gradient.colors]
        if len(set(alphas)) == 1:
            fading = self._opacity(alphas[0], needs, "ca")
        else:
            own_needs: set[str] = set()
            greys = self._call("Shading", _shading(gradient, map(numbers, alphas), "Gray"), own_needs)
            group, resources = "<< /S /Transparency /CS /DeviceGray >>", self._document.resources(own_needs)
            form = self._document.form(greys, bounds(outline), resources, Group=group)
            mask = pdfdoc.PDFDictionary({"S": "/Luminosity", "G": form})
            state = self._document.pdf.Reference(pdfdoc.PDFDictionary({"SMask": mask}))
            fading = self._call("ExtGState", state, needs)
        return fading + self._call("Shading", _shading(gradient, map(_rgb, gradient.colors), "RGB"), needs)

    def _icon_form(self, icon: Icon, operator: str, needs: set[str]) -> str:
        key = (icon.name, operator)
        if key not in self._forms:
            form = self._document.form(
                f"{path_operators(icon.outline)} {operator}", ICON_BOX.inset(-512), "<< >>"
            )
            self._forms[key] = self._document.name("XObject", form)
        needs.add(self._forms[key])
        return f"/{self._forms[key]} Do "

    def _icon(self, icon: Icon, needs: set[str]) -> str:
        scale = icon.box.width / ICON_BOX.width
        operators = f"{scale:.6f} 0 0 {scale:.6f} {icon.box.x:.2f} {icon.box.y:.2f} cm "
        if icon.halo and scale:
            operators += self._stroke(icon.halo._replace(width=2 * icon.halo.width / scale), needs)
            operators += self._icon_form(icon, "S", needs)
        return operators + self._fill(icon.color, needs) + self._icon_form(icon, "f", needs)

    def _picture(self, picture: Picture, needs: set[str]) -> str:
        box, name = picture.box, self.pictures.name(picture.image)
        needs.add(name)
        place = numbers(box.width, 0, 0, -box.height, box.x, box.bottom)
        return f"{self._opacity(picture.opacity, needs, 'ca', 'CA')}{place} cm /{name} Do "

    def _block(self, text: Text, needs: set[str]) -> str:
        operators = self._fill(text.color, needs)
        if text.block.typeface.is_faked:
            operators += f"{_rgb(text.color)} RG "
        tint = (lambda word: _rgb(text.color_of(word))) if text.tints else None
        operators += self._text.operators(text.block, tint=tint)
        if not text.halo:
            return operators
        stroke = self._stroke(text.halo._replace(width=2 * text.halo.width), needs)
        # Marked as saying nothing, so that a search finds the words once.
        halo = self._text.operators(text.block, is_halo=True)
        return f"q {stroke}1 Tr /Span << /ActualText () >> BDC {halo}EMC Q {operators}"
