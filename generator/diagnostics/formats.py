"""Formats diagnostics as text, as JSON and as GitHub annotations."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath

from generator.diagnostics.diagnostic import Diagnostic
from generator.diagnostics.excerpt import Excerpts, printable
from generator.diagnostics.wording import listed, plural

_COLORS = {"error": "1;31", "warning": "1;33", "note": "1;36"}
_SHOWN_PER_CODE = 100
_JSON_KEYS = ("code", "severity", "file", "line", "column", "message", "hint")


def render(diagnostics: Sequence[Diagnostic], format: str = "text", color: bool = False) -> str:
    """Format diagnostics, with no last line end. If there are none, only JSON is not empty."""
    if format == "json":
        return json.dumps({"format": 1, "diagnostics": [as_plain(one) for one in diagnostics]}, indent=2)
    if format == "github":
        return "\n".join(map(_annotation, diagnostics))
    excerpts = Excerpts()
    seen: Counter[str] = Counter()
    blocks = []
    for found in diagnostics:
        seen[found.code] += 1
        if seen[found.code] <= _SHOWN_PER_CODE:
            blocks.append(_block(found, excerpts, color))
    for code, count in seen.items():
        if count > _SHOWN_PER_CODE:
            blocks.append(f"And {count - _SHOWN_PER_CODE:,} more of {code}; --format json lists them all.")
    return "\n\n".join(blocks)


def summary(diagnostics: Sequence[Diagnostic]) -> str:
    """Count diagnostics in words, as in `2 errors and 1 warning`."""
    counts = Counter(found.severity for found in diagnostics)
    return listed(plural(count, severity) for severity, count in sorted(counts.items())) or "no problems"


def as_plain(found: Diagnostic) -> dict[str, str | int]:
    plain = {key: getattr(found, key) for key in _JSON_KEYS}
    optional = {"sheet": found.sheet, "cell": found.span.cell, "item": found.item}
    return plain | {key: value for key, value in optional.items() if value}


def _place_in_table(found: Diagnostic) -> str:
    sheet = [f"sheet '{found.sheet}'"] if found.sheet else []
    cell = [f"cell {found.span.cell}"] if found.span.cell else [f"row {found.line}"] if sheet else []
    return f" ({', '.join(sheet + cell)})" if cell else ""


def _block(found: Diagnostic, excerpts: Excerpts, color: bool) -> str:
    def styled(text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if color else text

    severity_style = _COLORS[found.severity]
    place = styled(printable(f"{found.file}:{found.line}:{found.column}:"), "1")
    message = printable(found.message + _place_in_table(found))
    lines = [f"{place} {styled(f'{found.severity}[{found.code}]:', severity_style)} {message}"]
    margin = " " * (len(str(found.line)) + 2)
    if excerpt := excerpts.of(found.span):
        lines.append(f"{styled(f'  {found.line} |', '2')} {excerpt.line}")
        lines.append(f"{styled(f'{margin} |', '2')} {styled(excerpt.underline, severity_style)}")
    if found.hint:
        lines.append(f"{margin} {styled('hint:', '1')} {printable(found.hint)}")
    return "\n".join(lines)


def _annotation(found: Diagnostic) -> str:
    def escaped(text: str) -> str:
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")

    file = escaped(PurePath(found.file).as_posix()).replace(":", "%3A").replace(",", "%2C")
    level = "notice" if found.severity == "note" else found.severity
    end = f",endColumn={found.column + found.span.length - 1}" if found.span.length else ""
    text = escaped(f"{found.message}{_place_in_table(found)}\n{found.hint}".strip())
    return f"::{level} file={file},line={found.line},col={found.column}{end},title={found.code}::{text}"
