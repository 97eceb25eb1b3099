"""Draws the pictures in the manual, from the real cards.

python docs/pictures.py
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from generator.paint.pixels import face_images
from generator.pipeline.proof import proof

DOCS = Path(__file__).resolve().parent
DPI, GAP, CORNER = 110, 14, 13


def faces(game, *items):
    by_item = {each.item: each for each in proof(game, only="cards").components}
    return [
        getattr(by_item[item.removesuffix(" back")], "back" if " back" in item else "front") for item in items
    ]


def save_row(name, shown):
    cards = list(face_images(shown, DPI))
    size = (sum(card.width + GAP for card in cards) - GAP, max(card.height for card in cards))
    row, x = Image.new("RGBA", size), 0
    for card in cards:
        edge = (0, 0, card.width - 1, card.height - 1)
        ImageDraw.Draw(card).rounded_rectangle(edge, CORNER, outline="grey")
        mask = Image.new("L", card.size)
        ImageDraw.Draw(mask).rounded_rectangle(edge, CORNER, fill=255)
        row.paste(card, (x, (row.height - card.height) // 2), mask)
        x += card.width + GAP
    row.save(DOCS / name, optimize=True)


if __name__ == "__main__":
    days = ("cards/captain_marrow", "cards/parrot", "cards/cannon", "days/friday", "cards/parrot back")
    save_row("pirate-days.png", faces(DOCS.parent / "content" / "pirate-days", *days))
    gallery = ("creatures/reef_dragon", "suits/5_of_hearts", "places/lantern_bay", "orders/forced_march")
    save_row("gallery.png", faces(DOCS / "gallery", *gallery, "drafts/ambush"))
    with TemporaryDirectory() as folder:
        example = Path(folder, "cartes.csv")
        page = (DOCS / "spreadsheets.md").read_text("utf-8")
        example.write_text(page.partition("```csv\n")[2].partition("```")[0], "utf-8")
        save_row("spreadsheet.png", faces(example, "cards/renard", "cards/loup_gris", "cards/vieille_épée"))
        page = (DOCS / "icons.md").read_text("utf-8")
        example.write_text(page.partition("```csv\n")[2].partition("```")[0], "utf-8")
        save_row("icons.png", [each.front for each in proof(example, icons="auto").components])
        example = Path(folder, "cards.yaml")
        page = (DOCS / "text.md").read_text("utf-8")
        example.write_text(page.partition("```yaml\n")[2].partition("```")[0], "utf-8")
        save_row("text.png", [each.front for each in proof(example).components])
