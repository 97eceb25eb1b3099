"""Finds what a picture says about itself that cannot be honoured."""

import re

from PIL import Image

from generator.assets.raster.decoding import color_mode
from generator.assets.raster.profiles import is_damaged

# An AVIF or PNG may name its primaries and its curve by number (ITU-T H.273), in place of a profile.
_NAMED_COLORS = re.compile(rb"colrnclx\0(.)\0(.)|\x00{3}\x04cICP(.)(.)", re.DOTALL)
_HEADER_BYTES = 4096
# These are sRGB's, unstated, or near enough: those of older television.
_LIKE_SRGB = {1, 2, 5, 6, 7}
_LINEAR_OR_HDR = {8, 16, 18}


def doubt_of(picture: Image.Image, data: bytes) -> str:
    """What to say after the picture's name, if it may print wrongly."""
    profile = picture.info.get("icc_profile")
    if profile and is_damaged(profile, color_mode(picture)):
        return "has a colour profile that cannot be used, so its colours may be off."
    if not profile and picture.mode == "CMYK":
        return "is CMYK with no colour profile, so its colours are a guess."
    named = picture.format in ("AVIF", "PNG") and not profile and _NAMED_COLORS.search(data[:_HEADER_BYTES])
    if named:
        primaries, curve = b"".join(filter(None, named.groups()))
        if primaries not in _LIKE_SRGB or curve in _LINEAR_OR_HDR:
            return "has wide-gamut or HDR colours and no colour profile, so they will look dull."
    if picture.format == "AVIF" and b"\0\0\0(clap" in data[:_HEADER_BYTES]:
        return "asks to be cropped, but the whole of it is printed."
    return ""
