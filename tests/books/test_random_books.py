"""Random Markdown and CSS, judged by the words on the pages.

python -m tests.books.test_random_books 2000 [first seed]
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

import pytest

from tests.support.books import proof_of
from tests.support.random_books import random_book
from tests.support.reading_pages import LEGIBLE, LOST, read_words


def verdict(folder, seed):
    """What became of one book, and the words or warnings that show a wrong verdict."""
    book = random_book(seed)
    # The contents would print a hidden heading's words a second time.
    files = {"game.yaml": "book: {contents: 0, cover_cards: []}"} | (
        {"book/style.css": book.css} if book.css else {}
    )
    proved = proof_of(folder, book.rules, files, only=["rules"])
    found = [each for each in proved.diagnostics if each.code != "book-style" or each.severity == "error"]
    if any(each.severity == "error" for each in found):
        return "refused", []
    grades, worst_letter = read_words(proved.books.files()["rules.pdf"])
    lost = [word for word in book.words if grades[word] == LOST]
    lines = {each.line for each in found if each.file.endswith("rules.md")}
    if missed := [word for word in lost if lines.isdisjoint(book.words[word])]:
        return "missed", missed
    if lost:
        return "lost and reported", []
    if worst_letter < LEGIBLE or any(grades[word] < LEGIBLE for word in book.words):
        return "doubtful", []
    return "false alarm" if found else "legible and passed", [each.message for each in found]


@pytest.mark.needs_pango
def test_every_lost_word_is_reported_and_no_legible_book_is(tmp_path):
    verdicts = {seed: verdict(tmp_path / str(seed), seed) for seed in range(16)}
    assert {seed: it for seed, it in verdicts.items() if it[0] in ("missed", "false alarm")} == {}
    counts = Counter(name for name, _ in verdicts.values())
    assert min(counts["lost and reported"], counts["legible and passed"]) >= 3


def main(books=2000, first=0):
    counts = Counter()
    for seed in range(first, first + books):
        with tempfile.TemporaryDirectory() as folder:
            name, details = verdict(Path(folder), seed)
        counts[name] += 1
        if details:
            print(f"seed {seed}: {name}: {details[:3]}", flush=True)
    print(*(f"{count} {name}" for name, count in counts.most_common()), sep="\n")
    legible = counts["false alarm"] + counts["legible and passed"]
    return int(counts["missed"] > 0 or counts["false alarm"] > 0.02 * legible)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
