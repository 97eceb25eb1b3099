"""Where the bundled data is, and what a game may reach."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it alongside.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

FONTS = _DATA / "fonts"
TEMPLATES = _DATA / "templates"
SHIPPED_GAMES = _DATA / "content"

IMAGE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff")
# A PDF is art where a card names it as such. By itself, its name does not suggest a picture.
ART_SUFFIXES = (*IMAGE_SUFFIXES, ".pdf")
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff2")


def is_inside(path: Path, folder: Path) -> bool:
    """Whether `path` is still within `folder` once links and `..` are followed."""
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        return False
