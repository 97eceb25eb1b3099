"""The page's statistics, which are those of `pressgang stats`."""

import json

import pytest

from generator.arithmetic.numbers import percent
from generator.edit.change import Refusal
from generator.pipeline.reading import read_game
from generator.preview.statistics.odds import odds_for
from tests.support.commands import pressgang
from tests.support.games import write_game
from tests.support.page import NARROW, WIDE, one
from tests.support.users import by_each_user, overflows

ROWS = [
    f"Card {at},{['Crew', '<i>Ship</i>'][at % 3 == 0]},{at % 5 + 5 * (at == 6)},{at % 5 * 2 + 1},"
    f"{'**Raid** :anchor:' * (at % 2)},{at % 2 + 1}"
    for at in range(20)
]
CARDS = "\n".join(["Name,Type,Cost,Power,Text,Count", *ROWS, ""])
GAME = {
    "game.yaml": "decks: {cards: {}, fate: {kind: die}}\n",
    "cards.csv": CARDS,
    "fate.yaml": "- {name: Hit, number: 2, count: 4}\n- {name: Miss, number: 0, count: 2}\n",
}


def stats(game, *options, deck="cards"):
    return json.loads(pressgang("stats", game, "--deck", deck, "--format", "json", *options))["decks"][0]


def charts(page):
    bars = "[...it.querySelectorAll('li')].map(bar => [bar.firstChild.innerText, +bar.children[2].innerText])"
    each = f"it => [it.firstChild.innerText, Object.fromEntries({bars}.filter(bar => bar[1]))]"
    return page.get(f"Object.fromEntries([...document.querySelectorAll('#statistics .chart')].map({each}))")


def shows_odds(page, chance):
    shown = one("#statistics output[aria-busy=false]")
    page.wait_for(f"{shown}?.textContent === {percent(chance)!r}")


@by_each_user
def test_the_figures_are_the_commands_and_follow_edits(visit, user_of, window):
    page = visit(GAME, "#statistics", window, read_only=True)
    user, told = user_of(page), stats(page.game, "--by", "type")
    page.find("#statistics .chart")
    assert page.texts("#statistics .size") == ["30 cards, 20 different"]
    fields = {name.title(): field["counts"] for name, field in told["fields"].items()}
    assert charts(page) == fields | {"Icons": told["icons"], "Likely keywords": told["keywords"]}
    assert page.texts("#statistics .line li button") == [far["name"] for far in told["cost_line"]["far"]]
    assert page.texts("#statistics .line li button") == ["Card 6"]

    user.type("[aria-label='How many are drawn']", "7")
    user.pick("#statistics [aria-label=Value]", "Crew")
    user.type("[aria-label='How many']", "4")
    user.push("Add a condition")
    for name, label in [("Field", "Cost"), ("Test", "is at most"), ("Value", "1")]:
        user.pick(f"#statistics .wishes p + p [aria-label={name}]", label)
    shows_odds(
        page, stats(page.game, "--odds", "4 of type = Crew", "--odds", "cost <= 1", "--draw", 7)["odds"]
    )
    user.type("[aria-label='How many are drawn']", "31")
    page.wait_until(lambda: "31 cannot be drawn from 30 cards" in page.texts("#statistics output")[0])

    user.pick("[aria-label='Count by']", "Type")
    page.find("#statistics tbody")
    assert page.texts("#statistics tbody th") == [group["values"]["type"] for group in told["groups"]]
    assert page.texts("#statistics tbody th + td") == [str(group["count"]) for group in told["groups"]]
    user.push("Card 6")
    assert page.texts("#closeup .about h2") == ["Card 6"]
    user.push("Close")
    page.wait_for(f"{one('#closeup')}.hidden")
    page.save("cards.csv", f"{CARDS}Whale,Beast,9,19,,3\n")
    page.wait_until(lambda: charts(page)["Type"].get("Beast") == 3)
    for size in (WIDE, (360, 700), NARROW):
        page.resize(*size)
        assert not overflows(page, "#statistics :is(.tools, .odds, .charts, .line)")

    user.pick("#statistics [aria-label=Deck]", "Fate")
    page.wait_until(lambda: page.texts("#statistics .size") == ["6 faces, 2 different"])
    user.pick("[aria-label='Counted or added up']", "in total of")
    shows_odds(page, 8 / 9)


def wish(amount, count, field, test, value=""):
    return {"amount": amount, "count": count, "field": field, "test": test, "value": value}


@pytest.mark.parametrize(
    ("asked", "typed"),
    [
        (wish("exactly", 2, "cost", "is", "3"), "exactly 2 of cost = 3"),
        (wish("at most", 1, "type", "is not", "Crew"), "at most 1 of type != 'Crew'"),
        (wish("at least", 2, "power", "at least", "7"), "2 of power >= 7"),
        (wish("at most", 9, "cost", "total"), "at most 9 total cost"),
        (wish("at least", 1, "name", "is", "Card 3"), "name = Card 3"),
    ],
)
def test_each_kind_of_wish_has_the_commands_odds(tmp_path, asked, typed):
    game, _ = read_game(write_game(tmp_path, GAME))
    first, *_, last = odds_for(game, game.deck("cards"), 4, [asked])
    for odds in (first, last):
        assert 0 < odds["chance"] == stats(game.root, "--odds", typed, "--draw", odds["draw"])["odds"] < 1


def test_a_value_is_never_read_as_syntax_and_a_senseless_wish_is_refused(tmp_path):
    game, _ = read_game(write_game(tmp_path, {"cards.csv": "Name,Cost\n2 of a = b or c,1\nc,2\nd,X\ne,4\n"}))
    deck = game.deck("cards")
    assert (
        odds_for(game, deck, 1, [wish("at least", 1, "name", "is", "2 of a = b or c")])[0]["percent"] == "25%"
    )
    for wishes in ([], ["x"], [wish("some", 1, "name", "is")], [wish("exactly", 1, "name", "at most", "c")]):
        with pytest.raises(Refusal):
            odds_for(game, deck, 1, wishes)
