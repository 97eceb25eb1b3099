"""The examples of the manual's pages on text, keywords and content, built as they stand."""

import re
from pathlib import Path

import pytest

import generator
from tests.support.games import write_game
from tests.support.pango import skip_without_pango
from tests.support.pdf import page_texts

DOCS = Path(__file__).resolve().parents[2] / "docs"
RECIPES = {
    ("text.md", "Colour and style some words"): ["or ice damage. ONCE a turn."],
    ("text.md", "Continue long text"): ["(continued, 1/2)", "(continued, 2/2)", "first."],
    ("keywords.md", "Keywords"): [
        "Flying. (Only fliers can block it.) Raid 2. (Steal 2 gold.) When it Raids, draw a card.",
        "Raid X. Steal X gold.",
    ],
    ("keywords.md", "Place the reminders"): ["Raid 2. Raid: Steal 2 gold."],
    ("content.md", "Number the cards"): ["No. 1/2", "No. 2/2"],
    ("content.md", "Look things up in a table"): ["Gunner: We bite."],
}


@pytest.mark.parametrize(("page", "heading"), RECIPES)
def test_a_recipe_builds_with_no_warning(tmp_path, page, heading):
    example = re.search(rf"(?s)# {heading}\n.*?```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"))[1]
    _, *parts = re.split(r"(?m)^# (\S+\.\w+)\n", example)
    files = dict(zip(parts[::2], parts[1::2], strict=True))
    if "rules.md" in files:
        skip_without_pango()
    written = generator.build(write_game(tmp_path, files), tmp_path / "out", strict=True)
    printed = " ".join(
        text for pdf in written if pdf.suffix == ".pdf" for text in page_texts(pdf.read_bytes())
    )
    assert [words for words in RECIPES[page, heading] if words not in printed] == []
