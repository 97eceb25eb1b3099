"""Short digests of whatever a stored result rests on. Names, icons and prose take no part."""

import json
from collections.abc import Iterable
from dataclasses import fields
from hashlib import sha256

from generator.systems.days.engine.rules import Rule, Rules, compile_rules
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.solo import Challenge, RivalRecord, RivalRules


def challenge_fingerprint(rules: Rules, challenge: Challenge) -> str:
    used = (rules.cards[card_id] for card_id in sorted({card_id for _, card_id in challenge.cards()}))
    position = challenge.model_dump(include={"board", "rival", "hand", "pile", "dice", "turns"})
    return _digest([position, _behaviour(used, leave_out=("count", "starting"))])


def rival_fingerprint(rules: Rules, rival: RivalRules) -> str:
    cards = sorted(_behaviour(card for card in rules.cards.values() if card.count))
    return _digest([rules.hand, rules.boxes(2), rival.extra_cards, rival.priorities, cards])


def current_record(days: DaysGame, rival: RivalRules) -> RivalRecord | None:
    """Return the rival's stored win rates, unless it or the cards have changed since."""
    stored = days.solutions.rivals.get(rival.id) if days.solutions else None
    return stored if stored and stored.fingerprint == rival_fingerprint(compile_rules(days), rival) else None


def _behaviour(cards: Iterable[Rule], leave_out: tuple[str, ...] = ()) -> list[str]:
    """Write each card's rule as JSON. Unset fields are left out, so a new field makes no result stale."""
    names = [field.name for field in fields(Rule) if field.name not in ("id", "name", *leave_out)]
    values = ({name: value for name in names if (value := getattr(card, name))} for card in cards)
    return [json.dumps(value, sort_keys=True, default=sorted) for value in values]


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
