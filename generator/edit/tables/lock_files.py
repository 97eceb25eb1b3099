"""Finds the file by which a spreadsheet program marks a workbook as open."""

from pathlib import Path


def why_open_elsewhere(path: Path) -> str:
    """Say which program has a workbook open, if any. It would save its own copy over ours."""
    for program, name in (("Excel", f"~${path.name}"), ("LibreOffice", f".~lock.{path.name}#")):
        if path.with_name(name).exists():
            return f"{path.name} is open in {program}. Close it there first. If it is closed, delete {name}."
    return ""
