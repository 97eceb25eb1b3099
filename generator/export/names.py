"""File names that are safe, and distinct, on Windows and macOS too."""

import re
import unicodedata

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)
_LONGEST = 48


def safe_name(text: str) -> str:
    """Reduce text to letters and digits of any script, with `_` between words.

    The name starts with a letter or digit, so no shell or spreadsheet reads more into it.
    """
    kept = (c if unicodedata.category(c)[0] in "LMN" else "_" for c in unicodedata.normalize("NFKC", text))
    name = re.sub("_+", "_", "".join(kept)).strip("_")[:_LONGEST].rstrip("_") or "unnamed"
    return f"{name}_" if _DEVICES.fullmatch(name) else name


class FileNames:
    """Gives out distinct names within one folder."""

    def __init__(self) -> None:
        self._claims: dict[str, int] = {}

    def claim(self, text: str) -> str:
        """Take a name. A repeat gets `-2`, `-3`, which cannot be taken already: no safe name holds a dash."""
        name = safe_name(text)
        folded = unicodedata.normalize("NFD", name.upper().casefold())
        claims = self._claims[folded] = self._claims.get(folded, 0) + 1
        return name if claims == 1 else f"{name}-{claims}"
