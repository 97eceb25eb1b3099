"""Runs the slow work on a save so that it gives way to typing, and ends at the next save."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from generator.progress import BETWEEN_FACES

Result = TypeVar("Result")
# In seconds: the time that a keystroke's picture is given, and the quiet that the books wait for.
_FOR_A_KEY, _AFTER_A_SAVE, _AFTER_TYPING = 0.06, 0.6, 2.0


class SavedAgain(Exception):
    """Stops work on a save once the files have been saved again."""


class Pace:
    def __init__(self) -> None:
        # The number of the last save.
        self.saves = 0
        self._typed_at = -_AFTER_TYPING

    def note_typing(self) -> None:
        self._typed_at = time.monotonic()

    def stop_if_saved_again(self, save: int) -> None:
        if save != self.saves:
            raise SavedAgain

    async def lull(self, save: int) -> None:
        """Wait until nobody is at work, ahead of steps that cannot give way."""
        await asyncio.sleep(_AFTER_A_SAVE)
        while save == self.saves and time.monotonic() < self._typed_at + _AFTER_TYPING:
            await asyncio.sleep(_FOR_A_KEY)
        self.stop_if_saved_again(save)

    async def in_background(self, save: int, work: Callable[[], Result]) -> Result:
        """Run `work` in a thread that Ctrl+C need not wait for. Raises SavedAgain."""
        result: Future[Result] = Future()
        result.set_running_or_notify_cancel()

        def give_way() -> None:
            if (wait := self._typed_at + _FOR_A_KEY - time.monotonic()) > 0:
                time.sleep(wait)
            self.stop_if_saved_again(save)

        def run() -> None:
            BETWEEN_FACES.set(give_way)
            try:
                result.set_result(work())
            except Exception as failure:
                result.set_exception(failure)

        self.stop_if_saved_again(save)
        threading.Thread(target=run, daemon=True).start()
        done = await asyncio.wrap_future(result)
        self.stop_if_saved_again(save)
        return done
