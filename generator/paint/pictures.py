"""Stores art as PDF objects: each picture once, at no more pixels than its largest use needs."""

from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfdoc

from generator.assets.images import Image, decode
from generator.geometry import INCH
from generator.paint.document import Document, stream
from generator.paint.drawings import drawing_form

# Art is left alone until it has half as many pixels again, each way, as are needed.
_TOLERATED = 1.5
_EXIF_ORIENTATION = 0x0112


class PdfPictures:
    def __init__(self, document: Document, dpi: float) -> None:
        self._document, self._dpi = document, dpi
        self._names: dict[str, str] = {}
        self._widest: dict[str, tuple[float, Image]] = {}

    def name(self, image: Image, width: float) -> str:
        """Note a use of the image at this width, and return the name of its XObject, a unit square."""
        if image.digest not in self._names:
            reference = pdfdoc.PDFObjectReference(image.digest)
            self._names[image.digest] = self._document.name("XObject", reference)
        self._widest[image.digest] = (max(width, self._widest.get(image.digest, (0,))[0]), image)
        return self._names[image.digest]

    def store(self) -> None:
        for digest, (width, image) in self._widest.items():
            needed = width / INCH * self._dpi
            drawing = image.drawing
            made = drawing_form(self._document, drawing, needed) if drawing else self._pixels(image, needed)
            self._document.pdf.Reference(made, digest)

    def _pixels(self, image: Image, needed: float) -> Any:
        from PIL import Image as Pillow

        data = image.pasted or image.path.read_bytes()
        original = Pillow.open(BytesIO(data))
        is_photo, is_too_fine = original.format in ("JPEG", "MPO"), image.size.width > needed * _TOLERATED
        is_upright = original.getexif().get(_EXIF_ORIENTATION, 1) == 1
        if is_photo and is_upright and original.mode == "RGB" and not is_too_fine:
            return _jpeg(original.size, data)
        pixels = decode(data)
        if is_too_fine:
            size = (int(side * needed / image.size.width) + 1 for side in pixels.size)
            pixels = pixels.resize((next(size), next(size)), Pillow.Resampling.LANCZOS, reducing_gap=3)
        if is_photo:
            saved = BytesIO()
            pixels.save(saved, "JPEG", quality=92, subsampling=0)
            return _jpeg(pixels.size, saved.getvalue())
        entries = _image_entries(pixels.size, "RGB")
        if pixels.mode == "RGBA" and pixels.getchannel("A").getextrema()[0] != 255:
            mask = stream(_image_entries(pixels.size, "Gray"), pixels.getchannel("A").tobytes())
            entries["SMask"] = self._document.pdf.Reference(mask)
        return stream(entries, pixels.convert("RGB").tobytes())


def _jpeg(size: tuple[int, int], data: bytes) -> Any:
    return stream({**_image_entries(size, "RGB"), "Filter": "/DCTDecode"}, data, deflate=False)


def _image_entries(size: tuple[int, int], colors: str) -> dict[str, Any]:
    entries = {"Type": "/XObject", "Subtype": "/Image", "Width": size[0], "Height": size[1]}
    return {**entries, "BitsPerComponent": 8, "ColorSpace": f"/Device{colors}"}
