"""Another card is as good as this one in every field that `none_better` lists, and better in one.

Only cards with the same type and text are compared, unless `same` lists other fields, or none. A card is
passed over if one of its numbers is a word such as X, or is empty; `blank: 0` counts an empty one as 0.

Fails:

    # game.yaml
    checks:
      - none_better: {higher: attack, lower: cost}
    # cards.yaml
    - {name: Cannon, cost: 2, attack: 3}
    - {name: Musket, cost: 2, attack: 2}

Passes:

    # cards.yaml
    - {name: Cannon, cost: 3, attack: 3}
    - {name: Musket, cost: 2, attack: 2}
"""

from collections.abc import Iterator

from generator.arithmetic.dominance import Row, beaten_by
from generator.checks.own.rule_run import RuleRun, run_rules
from generator.diagnostics import Diagnostic, Mistake, listed
from generator.model.card import Card
from generator.model.game import Game
from generator.templating.deck_query import key_of


def check(game: Game) -> Iterator[Diagnostic]:
    return run_rules(game, "none_better", _findings)


def _findings(run: RuleRun) -> Iterator[Diagnostic]:
    better, query = run.rule.none_better, run.query
    assert better is not None
    signs = dict.fromkeys(run.fields(better.higher, "none_better", "higher"), 1)
    signs |= dict.fromkeys(run.fields(better.lower, "none_better", "lower"), -1)
    with run.mistakes_at("none_better"):
        if not signs:
            hint = "Write it as in {higher: [attack, health], lower: cost}."
            raise Mistake("missing-key", "`none_better` needs `higher` or `lower`.", hint)
    same = run.fields(better.same, "none_better", "same")
    if better.same is None:
        same = list(filter(None, map(query.find, ("type", "text", *query.deck.reading.more_text))))
    columns = [(run.numbers("none_better", field), sign) for field, sign in signs.items()]
    rivals: dict[object, dict[Row, list[Card]]] = {}
    for part in run.parts():
        for card in part.cards:
            if card.count and all(card.id in numbers for numbers, _ in columns):
                alike = part.value, *(key_of(", ".join(query.words(card, field))) for field in same)
                row = tuple(float(numbers[card.id]) * sign for numbers, sign in columns)
                rivals.setdefault(alike, {}).setdefault(row, []).append(card)
    for rows in rivals.values():
        for worse, best in beaten_by(rows).items():
            differing = [field for field, one, other in zip(signs, worse, best, strict=True) if one != other]
            equal = [field for field in (*signs, *same) if field not in differing]
            yield from (_beaten(run, card, rows[best][0], differing, equal) for card in rows[worse])


def _beaten(run: RuleRun, card: Card, winner: Card, differing: list[str], equal: list[str]) -> Diagnostic:
    value = run.query.value
    gains = listed(f"{field} {value(winner, field)} against {value(card, field)}" for field in differing)
    facts = f"{winner.name}, on line {winner.at().line}, is strictly better: {gains}"
    facts += f", with the same {listed(equal)}." if equal else "."
    return run.about_card(card, differing[0], facts, "Give this card an edge, or the other a drawback.")
