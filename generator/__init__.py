"""Pressgang: checks game content and turns it into things to print.

`load`, `check` and `build` are the public interface. Options are those of `pressgang build`, as
keywords: `only="cards"`, `paper="letter"`, `players=4`.
"""

from generator.diagnostics import ContentError
from generator.pipeline.public import build, check, load

__all__ = ["ContentError", "build", "check", "load"]
