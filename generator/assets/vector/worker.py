"""The process that converts vector art: pickled jobs on standard input, answers on standard output."""

import os
import pickle
import sys
from contextlib import suppress

from generator import limits
from generator.assets.vector.job import FontsNeeded, Job
from generator.assets.vector.pdf_file import read_pdf
from generator.assets.vector.svg.file import read_svg
from generator.diagnostics import Mistake

_OUT_OF_MEMORY = 3


def _answer(job: Job) -> object:
    kind = job.name.rpartition(".")[2].upper()
    try:
        return read_pdf(job) if kind == "PDF" else read_svg(job)
    except FontsNeeded as needed:
        return needed
    except Mistake as fault:
        return fault.code, fault.message, fault.hint
    except MemoryError:
        os._exit(_OUT_OF_MEMORY)
    except BaseException:  # The libraries fail in many ways, and a panic in svg2pdf is no Exception.
        return "bad-image", f"'{job.name}' is damaged, or is not {kind}.", "Save it again, or export a PNG."


def serve() -> None:
    # Libraries print, so answers get a copy of standard output to themselves.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # It fails where the limit is lower already.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (limits.DRAWING_BYTES, limits.DRAWING_BYTES))
    with suppress(EOFError):
        while True:
            pickle.dump(_answer(pickle.load(sys.stdin.buffer)), answers)
            answers.flush()


if __name__ == "__main__":
    serve()
