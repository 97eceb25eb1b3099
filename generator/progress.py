"""The callback by which slow work reports its progress, without printing anything itself."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

Advance = Callable[[int], None]
# Called with a label and the number of steps, if that is known.
Progress = Callable[[str, int | None], AbstractContextManager[Advance]]
# Called for each face that is laid out or checked. The preview sets it, to pause or end work that can wait.
BETWEEN_FACES: ContextVar[Callable[[], None]] = ContextVar("between_faces", default=lambda: None)


@contextmanager
def silent(label: str, total: int | None) -> Iterator[Advance]:
    yield lambda steps: None
