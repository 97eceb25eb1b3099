"""The typesetting process: pickled jobs on standard input, results on standard output.

Its arguments are a folder of its own and a `Route`. The first job is None, and the answer to that is the
typesetter's name, or a `Failure`.
"""

import ctypes.util
import gc
import os
import pickle
import sys
from collections.abc import Callable
from pathlib import Path

from generator.books.typesetting.browser.launching import clear_away
from generator.books.typesetting.causes import cause_of, renewal, too_old
from generator.books.typesetting.job import SCHEME, Failure, Typeset, TypesetJob
from generator.books.typesetting.pango_folders import load_from
from generator.paths import FONTS

Loaded = tuple[str, Callable[[TypesetJob], Typeset]]


def _load_weasyprint(pango_folder: Path | None) -> Loaded | Failure:
    if pango_folder:
        load_from(pango_folder)
    elif sys.platform == "linux":
        # WeasyPrint tries other systems' names for its libraries first, and to look each one up
        # Python runs ldconfig and a compiler. Its Linux names need no looking up.
        ctypes.util.find_library = lambda name: None
    try:
        from generator.books.typesetting.typeset import typeset
        from generator.books.typesetting.workarounds import pango_version, remember_dictionaries
    except Exception as failure:
        return cause_of(failure, pango_folder)
    if old := too_old(pango_version(), pango_folder):
        return old
    remember_dictionaries()
    # A first job pays for much that is set up once, and there is time for that while the text is prepared.
    font = f"{SCHEME}font"
    font_face = f"@font-face {{ font-family: Any; src: url({font}) }}"
    trial = typeset(
        TypesetJob("<title>A</title><p>A b", font_face, (), {font: FONTS / "PirataOne-Regular.ttf"})
    )
    if not trial.pdf:
        return Failure(f"Even on a page of two words, {trial.findings[-1].message.rstrip('.')}", renewal())
    return "WeasyPrint", typeset


def _load_browser(program: str, folder: Path) -> Loaded | Failure:
    from generator.books.typesetting.browser.session import start_session

    try:
        session = start_session(program, folder)
    except ImportError as failure:
        return cause_of(failure, None)
    return session if isinstance(session, Failure) else (session.name, session.typeset)


def serve(folder: Path, kind: str, place: str) -> None:
    # Libraries print, so results get a copy of standard output to themselves.
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # Layout makes millions of objects and frees few until it ends: collect between jobs.
    gc.disable()
    loaded = (
        _load_browser(place, folder)
        if kind == "browser"
        else _load_weasyprint(Path(place) if place else None)
    )
    gc.freeze()
    while True:
        try:
            job = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        if isinstance(loaded, Failure):
            pickle.dump(loaded, results)
        else:
            pickle.dump(loaded[1](job) if job else loaded[0], results)
        results.flush()
        gc.collect()


if __name__ == "__main__":
    try:
        serve(Path(sys.argv[1]), *sys.argv[2:])
    finally:
        # Whoever started us does this too, unless they were killed.
        os.chdir("..")
        clear_away(Path(sys.argv[1]))
