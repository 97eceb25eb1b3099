"""One game as the page works on it: its pictures, its edits and their history."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from generator.edit.change import Change, Refusal
from generator.edit.history import History, Step
from generator.model.game import Game
from generator.pipeline.overrides import language_code, read_as_asked
from generator.pipeline.reading import game_id_of
from generator.preview.own_folder import game_made_from
from generator.preview.pieces import Plain
from generator.preview.rebuilder import Rebuilder

Result = TypeVar("Result")


class NeedsFolder(Refusal):
    """An edit that a lone cards file has no place for. The page offers to make a game of it."""


class Edit(NamedTuple):
    # What Undo calls it, as in "the text of Parrot".
    label: str
    changes: Sequence[Change]
    # For the page.
    reply: Mapping[str, Any] = {}
    # Edits that follow one another under one such name are undone together.
    run: str = ""


class Site(NamedTuple):
    """What is the same for every game that is served."""

    # Where builds go.
    output: Path = Path("output")
    is_read_only: bool = False


class Workshop:
    def __init__(self, path: Path, options: Mapping[str, Any], site: Site, painter: Executor) -> None:
        self.site, self._painter = site, painter
        # Set, and replaced, whenever the state changes.
        self.changed = asyncio.Event()
        # Only a page that has been sent this can write.
        self.token = secrets.token_urlsafe()
        # The card that each page has open, by its socket.
        self.open_items: dict[object, str] = {}
        self._writing = asyncio.Lock()
        self._histories: dict[Path, History] = {}
        self._follow(path, options)

    def _follow(self, path: Path, options: Mapping[str, Any]) -> None:
        self.path, self.options = path, options
        self.is_lone = path.is_file()
        self.made_game = game_made_from(path)
        self.root = path.parent if self.is_lone else path
        self._history = self._histories.setdefault(path, History(self.root))
        edition = f"-{language_code(options['lang'])}" if options.get("lang") else ""
        # The folder that a build of this game writes.
        self.built = self.site.output / f"{game_id_of(path)}{edition}"
        open_items = self.open_items.values()
        self.rebuilder = Rebuilder(path, options, self._painter, open_items, self._announce, self.built)
        self.task = asyncio.create_task(self.rebuilder.run())

    def move_to(self, path: Path, options: Mapping[str, Any]) -> None:
        """Follow another game, or the same with other options, in place of this one."""
        self.task.cancel()
        self._follow(path, options)
        self._announce()

    def _announce(self) -> None:
        changed, self.changed = self.changed, asyncio.Event()
        changed.set()

    def state(self) -> Plain:
        about = {"token": self.token, "readOnly": self.site.is_read_only, "lone": self.is_lone}
        about["madeGame"] = self.made_game.name if self.made_game else ""
        return self.rebuilder.state() | about | self._history.labels()

    async def read(self, work: Callable[[Game], Result]) -> Result:
        """Read the game afresh, as it is written and in no other language, and give it to `work`."""
        path, options = self.path, {**self.options, "lang": None}
        return await asyncio.to_thread(lambda: work(read_as_asked(path, options)[0]))

    def need_folder(self) -> None:
        if self.is_lone:
            raise NeedsFolder(f"{self.path.name} is a lone file, and this is kept in a game's folder.")

    async def edit(self, plan: Callable[[Game], Edit]) -> Plain:
        """Make the edit that `plan` works out from the game as it is now. Gives the page's reply."""
        async with self._writing:
            edit = await self.read(plan)
            if any(change.path.resolve() != self.path.resolve() for change in edit.changes):
                self.need_folder()
            step = await asyncio.to_thread(self._history.apply, edit.label, edit.changes, edit.run)
            return {**edit.reply, **self._written(step)}

    async def undo(self, again: bool) -> Plain:
        """Take back the last edit or, with `again`, make it once more."""
        async with self._writing:
            try:
                step = await asyncio.to_thread(self._history.redo if again else self._history.undo)
            except Refusal:
                # The history may have dropped the step.
                self._announce()
                raise
            return self._written(step)

    def _written(self, step: Step) -> Plain:
        save = self.rebuilder.wrote(step.changes)
        self._announce()
        return {"label": step.label, "save": save}
