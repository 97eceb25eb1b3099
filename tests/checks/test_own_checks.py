import pytest

from generator import limits
from tests.support.reading import problems_of

CARDS = """
    - name: Kraken
      type: Beast
      score: 9
      HP: 12
      play: {days: 2}
    - {name: Parrot, type: Pet, score: +2, count: 3, icon: parrot-head, play: {board: any}}
    - {name: Calm, type: Event}
"""


def findings(folder, *lines, cards=CARDS):
    settings = "checks:\n  - " + "\n    ".join(lines) + "\n"
    problems = problems_of(folder, {"game.yaml": settings, "cards.yaml": cards})
    return [(found.code, found.file.rpartition("/")[2], found.line) for found in problems], problems


@pytest.mark.parametrize(
    ("assertion", "lines"),
    [
        ("card.score <= 6", [3]),
        ("card.score <= 9", []),
        ("card.score * 2 - 1 > 3", [6]),
        ("card.score + 1 > 100", [3, 6]),
        ("card.HP < 10", [4]),
        ("card.count <= 2", [6]),
        ("card.type != 'Beast' or card.score < 5", [3]),
        ("card.score <= cards.parrot.score", [3]),
        ("card.play.days > 2", [5]),
        ("card.icon", [1, 7]),
        ("card.type == 'Pet' or 'score' in card", [7]),
    ],
)
def test_each_card_is_tried_and_empty_fields_are_passed_over(tmp_path, assertion, lines):
    found, _ = findings(tmp_path, "each: cards", f"assert: {assertion}")
    assert found == [("game-check", "cards.yaml", line) for line in lines]


@pytest.mark.parametrize(
    ("lines", "holds"),
    [
        (["assert: cards.total == 5 and cards | length == 3"], True),
        (["assert: copies | sum(attribute='score') == 15"], True),
        (["assert: cards | sum(attribute='score') == 15"], False),
        (["assert: cards.total == 3", "where: card.score < 5"], True),
        (["assert: cards | map(attribute='type') | unique | length == 2"], False),
    ],
)
def test_a_rule_about_the_whole_deck(tmp_path, lines, holds):
    assert findings(tmp_path, "deck: cards", *lines)[0] == ([] if holds else [("game-check", "game.yaml", 3)])


def test_the_message_and_severity_are_the_games(tmp_path):
    rule = ["each: cards", "assert: card.score < 0", "where: card.type == 'Pet'", "severity: warning"]
    _, [found] = findings(tmp_path, *rule, "message: A pet scores {{ card.score }}.")
    assert (found.severity, found.message, found.item) == (
        "warning",
        "Parrot: A pet scores +2.",
        "cards/parrot",
    )


@pytest.mark.parametrize(
    ("lines", "code", "line"),
    [
        (["each: cards", "assert: card.scor <= 6"], "unknown-lookup", 3),
        (["each: cards", "assert: true or card.scor <= 6"], "unknown-lookup", 3),
        (["each: cards", "assert: card.play.dayz > 1"], "unknown-lookup", 3),
        (["each: cards", "assert: score <= 6"], "unknown-lookup", 3),
        (["each: cards", "assert: card.score <="], "template-error", 3),
        (["each: cards", "assert: card.name > 3"], "template-error", 3),
        (["each: cards", "assert: card.score < 7", "where: card.kind"], "unknown-lookup", 4),
        (["each: cards", "assert: card.score < 7", "message: Over {{ limit }}"], "unknown-lookup", 4),
        (["deck: cards", "assert: cards.krakken.score"], "unknown-card", 3),
        (["deck: cards", "assert: cards | sum(attribute='scor')"], "unknown-lookup", 3),
        (["deck: crads", "assert: true"], "unknown-deck", 2),
        (["assert: true"], "missing-key", 2),
        (["each: cards", "assert: card.name.__class__.__mro__"], "template-error", 3),
        (["each: cards", "assert: card._condition._view"], "unknown-lookup", 3),
        (["each: cards", "assert: card.name * 10 ** 9"], "limit-exceeded", 3),
    ],
)
def test_a_faulty_rule_is_reported_once_at_the_rule(tmp_path, lines, code, line):
    assert findings(tmp_path, *lines)[0] == [(code, "game.yaml", line)]


def test_words_in_place_of_a_number_are_the_cards_fault(tmp_path):
    cards = "- {name: A, score: 1}\n- name: B\n  score: X\n"
    found, _ = findings(tmp_path, "each: cards", "assert: card.score <= 6", cards=cards)
    assert found == [("game-check", "cards.yaml", 3)]


def test_the_checks_share_one_allowance_of_time(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "OWN_CHECK_SECONDS", -1)
    assert findings(tmp_path, "each: cards", "assert: false")[0] == [("limit-exceeded", "game.yaml", 3)]
