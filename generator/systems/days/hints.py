"""The commands that get a designer past an edit that has broken solo play."""

from pathlib import Path


def update(root: Path) -> str:
    return f"`pressgang solve --update{_argument(root)}`"


def meanwhile(root: Path) -> str:
    return f"To print the cards meanwhile, run `pressgang build --only cards{_argument(root)}`."


def _argument(root: Path) -> str:
    """Write the game's folder as it would be typed here. Double quotes suit every shell."""
    folder, here = root.absolute(), Path.cwd()
    if folder == here:
        return ""
    path = (folder.relative_to(here) if folder.is_relative_to(here) else folder).as_posix()
    return f" {path}" if all(letter.isalnum() or letter in "/._-" for letter in path) else f' "{path}"'
