"""Edits to a layout, made as the preview makes them but with no server."""

from generator.edit.history import History
from generator.edit.layouts.describing import described
from generator.edit.layouts.editor import LayoutEditor
from generator.edit.layouts.own_files import OwnFiles
from generator.edit.layouts.places import Side
from generator.pipeline.overrides import read_as_asked
from generator.preview.drafts import drafts_as_asked


class Designer:
    """Works on one side of one card: by default, the front of the first."""

    def __init__(self, game, item=None, back=False, **given):
        self.game, self.item, self.back, self.given = game, item, back, given
        self.history = History(game)
        self.look()

    def look(self):
        game = read_as_asked(self.game, self.given)[0]
        drafts = drafts_as_asked(game, self.given)
        deck, card = drafts.cards[self.item or next(iter(drafts.cards))]
        self.side = Side(drafts.context, drafts.faces, deck, card, self.back)
        self.shown = described(self.side)
        self.elements = {each["id"]: each for each in self.shown["elements"]}

    def element(self, name):
        """By its label, or its id on the page."""
        listed = [*self.elements.values(), *self.shown["removed"]]
        return next(each for each in listed if name in (each["label"], each["id"]))

    def do(self, action, *asked):
        files = OwnFiles(self.game)
        asked = asked if action == "add" else (self.element(asked[0])["id"], *asked[1:])
        done = getattr(LayoutEditor(self.side, files), action)(*asked)
        files.refuse_if_broken()
        self.history.apply(done.label, files.changes())
        self.look()
        return done

    def move(self, name, across, down):
        x, y, _, _ = self.element(name)["box"]
        return self.do("place", name, {"x": x + across, "y": y + down})

    def undo(self):
        self.history.undo()
        self.look()
