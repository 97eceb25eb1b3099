"""The "take these coins" tables, and what to do with the coins."""

from collections.abc import Iterator
from itertools import groupby

from generator.diagnostics import listed, plural
from generator.model.game import Game
from generator.systems.scenarios.arithmetic.formulas import work_out
from generator.systems.scenarios.maps.names import with_article
from generator.systems.scenarios.maps.plans import specs_for
from generator.systems.scenarios.model.scenario import Pile, Scenario
from generator.systems.scenarios.pages.page import PageItem, PageTable, PageTableRow
from generator.systems.scenarios.pages.text import ScenarioText, spread
from generator.systems.scenarios.supplies import treasure


def coin_tables(game: Game, scenario: Scenario, texts: ScenarioText) -> Iterator[PageTable]:
    for pile in treasure.piles_of(scenario):
        sets = {players: treasure.own_sets(game, pile, names) for players, names in texts.figures.items()}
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
            name=" · ".join(filter(None, ["Take these coins", texts.field(pile, "name")])),
            head=("Players", *(f"{value}s" for value in values), "Coins", "Gold"),
            rows=tuple(rows),
            span=pile.source.span,
            note=f"Add the unique treasures: {listed(uniques)}." if uniques else "",
            house=any(coin_set.origin == "house" for chosen in sets.values() for coin_set, _ in chosen),
        )


def treasure_steps(game: Game, scenario: Scenario, texts: ScenarioText) -> Iterator[PageItem]:
    for pile in treasure.piles_of(scenario):
        words = [*_limits(pile, texts), texts.field(pile, "text")]
        words += _placings(game, scenario, pile, texts)
        if text := " ".join(filter(None, words)):
            name = texts.field(pile, "name") or "Treasure"
            yield PageItem(name, text, pile.origin == "house", pile.source.span)


def _limits(pile: Pile, texts: ScenarioText) -> Iterator[str]:
    clauses = []
    if pile.at_least is not None:
        source = pile.source.find("at_least")
        by_count = {n: work_out(pile.at_least, source, names) for n, names in texts.figures.items()}
        each = {number / players for players, number in by_count.items()}
        if len(by_count) > 1 and len(each) == 1 and (share := each.pop()).is_integer():
            clauses.append(f"at least {plural(int(share), 'coin')} per player")
        else:
            clauses.append(f"at least {spread(by_count.values())} coins")
    if len(pile.exactly) > 1 and len(counts := set(pile.exactly.values())) == 1:
        clauses.append(f"exactly {counts.pop()} each of {listed(f'{value}s' for value in pile.exactly)}")
    elif pile.exactly:
        amounts = [f"{plural(n, 'coin')} worth {value}" for value, n in pile.exactly.items()]
        clauses.append(f"exactly {listed(amounts)}")
    if pile.forbid:
        clauses.append("no " + listed(map(_barred, pile.forbid), "or"))
    if clauses:
        yield f"Use {', and '.join(clauses)}."


def _barred(word: str) -> str:
    if (value := treasure.coin_value(word)) is not None:
        return f"{value}s"
    return "unique treasures" if word.lower() == treasure.UNIQUES else f"{word} unique treasure"


def _placings(game: Game, scenario: Scenario, pile: Pile, texts: ScenarioText) -> Iterator[str]:
    by_count = [treasure.placings(game, scenario, pile, players) for players in texts.figures]
    specs = specs_for(game, scenario, max(texts.figures))
    names = {group.key: group.name(1) for spec in specs for group in spec.groups}
    for key in pile.place:
        placed = [one for placings in by_count for one in placings if one.group == key]
        where = with_article(names[key]) if all(one.pieces == 1 for one in placed) else f"each {names[key]}"
        each, over = spread(one.each for one in placed), spread(one.left_over for one in placed)
        ending = "" if over == "0" else f", with {over} left over"
        if placed[0].is_shared:
            yield f"Share the coins evenly: {each} on {where}{ending}."
        else:
            yield f"Put {each} {'coin' if each == '1' else 'coins'} on {where}."
