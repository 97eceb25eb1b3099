"""The typesetting process: pickled jobs on standard input, results on standard output."""

import ctypes.util
import gc
import os
import pickle
import shutil
import sys
from collections.abc import Callable

from generator.books.typesetting.job import SCHEME, Typeset, TypesetJob
from generator.paths import FONTS


def _load_typesetter() -> Callable[[TypesetJob], Typeset]:
    if sys.platform == "linux":
        # WeasyPrint tries other systems' names for its libraries first, and to look each one up
        # Python runs ldconfig and a compiler. Its Linux names need no looking up.
        ctypes.util.find_library = lambda name: None
    try:
        from generator.books.typesetting.typeset import typeset
    except (OSError, ImportError, AttributeError):
        # AttributeError is a Pango too old to have the functions that WeasyPrint calls.
        return lambda job: Typeset(lacks_pango=True)
    # A first job pays for much that is set up once, and there is time for that while the text is prepared.
    font = f"{SCHEME}font"
    font_face = f"@font-face {{ font-family: Any; src: url({font}) }}"
    typeset(TypesetJob("<title>A</title><p>A b", font_face, (), {font: FONTS / "PirataOne-Regular.ttf"}))
    return typeset


def serve() -> None:
    # Libraries print, so results get a copy of standard output to themselves.
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # Layout makes millions of objects and frees few until it ends: collect between jobs.
    gc.disable()
    typeset = _load_typesetter()
    gc.freeze()
    while True:
        try:
            job = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        pickle.dump(typeset(job), results)
        results.flush()
        gc.collect()


if __name__ == "__main__":
    try:
        serve()
    finally:
        # Whoever started us removes this folder too, unless they were killed.
        shutil.rmtree(sys.argv[1], ignore_errors=True)
