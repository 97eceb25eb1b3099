import io
import sys
import threading

from generator.cli import progress as module


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.shows_half = threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        if "50%" in text:
            self.shows_half.set()
        return super().write(text)


def test_long_work_shows_a_bar_on_a_terminal(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    monkeypatch.setattr(module, "_DELAY_SECONDS", 0)
    monkeypatch.setenv("TERM", "xterm")
    with module.progress("Laying out [bold]Rum", 4) as advance:
        advance(2)
        assert terminal.shows_half.wait(30)
    assert "Laying out [bold]Rum" in terminal.getvalue()
