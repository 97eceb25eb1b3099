"""The "take these coins" tables, and what to do with the coins."""

from collections.abc import Iterator
from itertools import groupby

from generator.diagnostics import listed, plural
from generator.model.game import Game
from generator.systems.scenarios.arithmetic.formulas import work_out
from generator.systems.scenarios.maps.names import kind_name, with_article
from generator.systems.scenarios.maps.plans import specs_for
from generator.systems.scenarios.model.scenario import Pile, Scenario
from generator.systems.scenarios.pages.page import PageItem, PageTable, PageTableRow
from generator.systems.scenarios.pages.text import ScenarioText, spread
from generator.systems.scenarios.supplies import treasure


def coin_grids(game: Game, scenario: Scenario, wording: ScenarioText) -> Iterator[PageTable]:
    for pile in treasure.piles_of(scenario):
        sets = {players: treasure.own_sets(game, pile, names) for players, names in wording.figures.items()}
        supplies = {players: treasure.supply_of(chosen) for players, chosen in sets.items()}
        if not any(supply.count or supply.uniques for supply in supplies.values()):
            continue
        values = sorted({value for supply in supplies.values() for value in supply.coins})
        rows = []
        for supply, alike in groupby(supplies, key=supplies.__getitem__):
            cells = [*(supply.coins[value] or "–" for value in values), supply.count, supply.gold]
            rows.append(PageTableRow((spread(alike), *map(str, cells))))
        uniques = [
            f"{name} × {spread(supply.uniques[name] for supply in supplies.values())}"
            for name in dict.fromkeys(name for supply in supplies.values() for name in supply.uniques)
        ]
        yield PageTable(
            name=" · ".join(filter(None, ["Take these coins", wording.say(pile.name, pile.at("name"))])),
            head=("Players", *(f"{value}s" for value in values), "Coins", "Gold"),
            rows=tuple(rows),
            span=pile.source.span,
            note=f"Add the unique treasures: {listed(uniques)}." if uniques else "",
            house=any(coin_set.origin == "house" for chosen in sets.values() for coin_set, _ in chosen),
        )


def treasure_steps(game: Game, scenario: Scenario, wording: ScenarioText) -> Iterator[PageItem]:
    for pile in treasure.piles_of(scenario):
        words = [
            *_limits(pile, wording),
            wording.say(pile.text, pile.at("text")),
            *_placings(game, scenario, pile, wording),
        ]
        if text := " ".join(filter(None, words)):
            name = wording.say(pile.name, pile.at("name")) or "Treasure"
            yield PageItem(name, text, pile.origin == "house", pile.source.span)


def _limits(pile: Pile, wording: ScenarioText) -> Iterator[str]:
    clauses = []
    if pile.at_least is not None:
        fewest = (
            work_out(pile.at_least, pile.source.find("at_least"), names) for names in wording.figures.values()
        )
        by_count = dict(zip(wording.figures, fewest, strict=True))
        each = {number / players for players, number in by_count.items()}
        if len(by_count) > 1 and len(each) == 1 and (share := each.pop()).is_integer():
            clauses.append(f"at least {plural(int(share), 'coin')} per player")
        else:
            clauses.append(f"at least {spread(by_count.values())} coins")
    if len(pile.exactly) > 1 and len(counts := set(pile.exactly.values())) == 1:
        clauses.append(f"exactly {counts.pop()} each of {listed(f'{value}s' for value in pile.exactly)}")
    elif pile.exactly:
        clauses.append(
            "exactly " + listed(f"{plural(n, 'coin')} worth {value}" for value, n in pile.exactly.items())
        )
    if pile.forbid:
        clauses.append("no " + listed(map(_barred, pile.forbid), "or"))
    if clauses:
        yield f"Use {', and '.join(clauses)}."


def _barred(word: str) -> str:
    if (value := treasure.coin_value(word)) is not None:
        return f"{value}s"
    return "unique treasures" if word.lower() == treasure.UNIQUES else f"{word} unique treasure"


def _placings(game: Game, scenario: Scenario, pile: Pile, wording: ScenarioText) -> Iterator[str]:
    by_count = [treasure.placings(game, scenario, pile, players) for players in wording.figures]
    groups = {
        group.key: group for spec in specs_for(game, scenario, max(wording.figures)) for group in spec.groups
    }
    for key in pile.place:
        placed = [put for placings in by_count for put in placings if put.group == key]
        name = kind_name(groups[key].written.kind, groups[key].kind)
        where = with_article(name) if all(put.pieces == 1 for put in placed) else f"each {name}"
        each, over = spread(put.each for put in placed), spread(put.left_over for put in placed)
        ending = "" if over == "0" else f", with {over} left over"
        if placed[0].is_shared:
            yield f"Share the coins evenly: {each} on {where}{ending}."
        else:
            yield f"Put {each} {'coin' if each == '1' else 'coins'} on {where}."
