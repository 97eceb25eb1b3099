"""Applies a picture's colour profile, so that its colours are sRGB like all others on the page."""

import struct
from functools import cache, lru_cache
from io import BytesIO
from itertools import product
from typing import TYPE_CHECKING

from PIL import Image, ImageChops

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

# A picture with more than eight bits, whose values are linear, is given this curve before it loses them.
GAMMA = 563 / 256
# The many profiles that call themselves sRGB differ from each other by this much, out of 255.
_SAME_COLOR = 2
_LEVELS = (0, 24, 64, 128, 192, 255)
_SPACES = {b"GRAY": "L", b"RGB ": "RGB", b"CMYK": "CMYK"}


@lru_cache(maxsize=16)
def _transform(profile: bytes | None, mode: str) -> "ImageCmsTransform | None":
    if not isinstance(profile, bytes) or _SPACES.get(profile[16:20]) != mode:
        return None
    from PIL import ImageCms

    # These are Photoshop's defaults. NOCACHE lets several threads use one transform.
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.NOCACHE
    intent, srgb = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.createProfile("sRGB")
    if mode == "L":
        flags |= ImageCms.Flags.NOOPTIMIZE  # Its short cut for greys is far out in the shadows.
    try:
        return ImageCms.buildTransform(BytesIO(profile), srgb, mode, "RGB", intent, flags=flags)
    except ImageCms.PyCMSError:
        return None


def is_damaged(profile: bytes, mode: str) -> bool:
    """Whether a profile is of no use for pixels of `mode`. Grey that has kept an RGB profile is harmless."""
    return not (_transform(profile, mode) or (mode == "L" and _transform(profile, "RGB")))


def to_srgb(profile: bytes | None, mode: str) -> "ImageCmsTransform | None":
    """The transform for pixels of `mode`: L, RGB or CMYK. None if they are sRGB already, or it is damaged."""
    if not (transform := _transform(profile, mode)):
        return None
    chart = _chart(mode)
    changes = ImageChops.difference(transform.apply(chart), chart.convert("RGB"))
    return transform if max(changes.tobytes()) > _SAME_COLOR else None


@cache
def _chart(mode: str) -> Image.Image:
    colors = list(product(_LEVELS, repeat=len(mode)))
    return Image.frombytes(mode, (len(colors), 1), b"".join(map(bytes, colors)))


def with_gamma(profile: bytes | None, mode: str) -> bytes | None:
    """For a profile of linear light, the same one with the curve GAMMA. None for any other."""
    transform = to_srgb(profile, mode) if mode != "CMYK" else None
    if not (profile and transform):
        return None
    # Half the light is 188 in sRGB.
    if abs(transform.apply(Image.new(mode, (1, 1), "#808080")).tobytes()[1] - 188) > _SAME_COLOR:
        return None
    curve, changed = b"curv" + struct.pack(">4xIH2x", 1, round(GAMMA * 256)), bytearray(profile)
    changed += bytes(-len(changed) % 4)
    for at in range(132, 132 + 12 * int.from_bytes(profile[128:132]), 12):
        if profile[at : at + 3] == b"A2B":
            return None  # It has tables, which take the place of its curves.
        if profile[at + 1 : at + 4] == b"TRC":
            struct.pack_into(">II", changed, at + 4, len(changed), len(curve))
    return (len(changed) + len(curve)).to_bytes(4) + changed[4:] + curve
