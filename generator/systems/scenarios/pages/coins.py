"""The tables of coins to take, and what to do with the coins."""

from collections.abc import Iterator
from itertools import groupby

from generator.diagnostics import listed, plural
from generator.model.game import Game
from generator.systems.scenarios.arithmetic.formulas import work_out
from generator.systems.scenarios.maps.names import with_article
from generator.systems.scenarios.maps.plans import specs_for
from generator.systems.scenarios.model.scenario import Pile, Scenario
from generator.systems.scenarios.pages.page import PageTable, PageTableRow
from generator.systems.scenarios.pages.text import ScenarioText, by_players, spread
from generator.systems.scenarios.supplies import treasure
from generator.text.house import marked


def coin_tables(game: Game, scenario: Scenario, texts: ScenarioText) -> Iterator[PageTable]:
    for pile in treasure.piles_of(scenario):
        sets = {players: treasure.own_sets(game, pile, names) for players, names in texts.figures.items()}
        supplies = {players: treasure.supply_of(chosen) for players, chosen in sets.items()}
        if not any(supply.count or supply.uniques for supply in supplies.values()):
            continue
        values = sorted({value for supply in supplies.values() for value in supply.coins})
        rows = []
        # One player's share says as much as a row for every number of players.
        is_shared = len(sets) > 1 and pile.per_player and not (pile.plus or pile.copies)
        shown = {1: treasure.supply_of([(one, 1) for one, _ in sets[max(sets)]])} if is_shared else supplies
        for supply, alike in groupby(shown, key=shown.__getitem__):
            cells = [*(supply.coins[value] or "–" for value in values), supply.count, supply.gold]
            rows.append(PageTableRow(("Each" if is_shared else spread(alike), *map(str, cells))))
        uniques = [
            f"{name} × {spread(supply.uniques[name] for supply in supplies.values())}"
            for name in dict.fromkeys(name for supply in supplies.values() for name in supply.uniques)
        ]
        used = list({one.id: one for chosen in sets.values() for one, copies in chosen if copies}.values())
        ours = {f"{n}s": any(one.origin == "house" and one.coins.get(n) for one in used) for n in values}
        ours |= dict.fromkeys(("Coins", "Gold"), any(one.has_house_totals for one in used))
        is_house = all(ours.values())
        notes = [f"Add the unique treasures: {listed(uniques)}."] if uniques else []
        for one in (one for one in used if one.icon):
            which = "These coins are" if len(used) == 1 else f"{one.title}:"
            notes.append(f"{which} stamped :{one.icon}: on the face.")
        yield PageTable(
            name=texts.field(pile, "name") or "Coins to take",
            head=("Players", *(marked(name, own and not is_house) for name, own in ours.items())),
            rows=tuple(rows),
            span=pile.source.span,
            note=" ".join(notes),
            house=is_house,
        )


def treasure_words(game: Game, scenario: Scenario, texts: ScenarioText) -> str:
    """Say which coins to take and where they go: first for the whole treasure, then pile by pile."""
    parts = []
    for pile in treasure.piles_of(scenario):
        words = [*_shares(game, pile, texts), *_limits(pile, texts), texts.field(pile, "text")]
        if text := " ".join(filter(None, [*words, *_placings(game, scenario, pile, texts)])):
            name = texts.field(pile, "name")
            parts.append(marked(f"*{name}:* {text}" if name else text, pile.origin == "house"))
    return "\n".join(parts)


def _shares(game: Game, pile: Pile, texts: ScenarioText) -> Iterator[str]:
    """Give the totals of each player's set, where they are published and its mix of coins is not."""
    if pile.per_player and pile.set and not pile.copies:
        (own, _), *_ = treasure.own_sets(game, pile, texts.figures[max(texts.figures)])
        if own.origin == "house" and not own.has_house_totals:
            yield f"For each player, take {plural(own.count, 'coin')} that total {own.gold} gold."


def _limits(pile: Pile, texts: ScenarioText) -> Iterator[str]:
    clauses = []
    if pile.at_least is not None:
        source = pile.source.find("at_least")
        by_count = {n: work_out(pile.at_least, source, names) for n, names in texts.figures.items()}
        each = {number / players for players, number in by_count.items()}
        if len(by_count) > 1 and len(each) == 1 and (share := each.pop()).is_integer():
            clauses.append(f"at least {plural(int(share), 'coin')} per player")
        else:
            clauses.append(f"at least {by_players({n: plural(one, 'coin') for n, one in by_count.items()})}")
    if len(pile.exactly) > 1 and len(counts := set(pile.exactly.values())) == 1:
        clauses.append(f"exactly {counts.pop()} each of the {listed(f'{value}s' for value in pile.exactly)}")
    elif pile.exactly:
        amounts = [f"{plural(n, 'coin')} worth {value}" for value, n in pile.exactly.items()]
        clauses.append(f"exactly {listed(amounts)}")
    if clauses:
        yield f"Include {', with '.join(clauses)}{' among them all' if pile.per_player else ''}."
    if pile.forbid:
        yield f"Leave out {listed(map(_barred, pile.forbid))}."


def _barred(word: str) -> str:
    if (value := treasure.coin_value(word)) is not None:
        return f"{value}s"
    return "unique treasures" if word.lower() == treasure.UNIQUES else f"the unique treasure {word}"


def _placings(game: Game, scenario: Scenario, pile: Pile, texts: ScenarioText) -> Iterator[str]:
    by_count = {players: treasure.placings(game, scenario, pile, players) for players in texts.figures}
    specs = specs_for(game, scenario, max(texts.figures))
    names = {group.key: group.name(1) for spec in specs for group in spec.groups}
    for key in pile.place:
        placed = {n: one for n, placings in by_count.items() for one in placings if one.group == key}
        is_single = all(one.pieces == 1 for one in placed.values())
        where = with_article(names[key]) if is_single else f"each {names[key]}"
        coins = {n: plural(one.each, "coin") for n, one in placed.items()}
        if len(set(coins.values())) == 1:
            yield f"Put {by_players(coins)} on {where}."
        else:
            yield f"On {where}, put {by_players(coins)}."
    over = {n: max((one.left_over for one in placings), default=0) for n, placings in by_count.items()}
    if any(over.values()):
        yield f"That leaves {by_players({n: str(left or 'none') for n, left in over.items()})}."
