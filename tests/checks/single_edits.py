"""One mistake each, made in a shipped game."""

from typing import NamedTuple


class Edit(NamedTuple):
    """The first `old` in `file` becomes `new`."""

    file: str
    old: str
    new: str
    code: str
    # The text of the line to blame, as "file: text" if it is elsewhere. Otherwise the edit's last line.
    at: str = ""
    only: str = ""


CARDS, DAYS, GAME, COINS = "cards.yaml", "days.yaml", "game.yaml", "coins.yaml"
REFERENCE, RULES = "reference.yaml", "rules.md"
SQUALLS, VOLCANO = "scenarios/rain_squalls.yaml", "scenarios/live_volcano.yaml"
RACE, MIDAS = "scenarios/pirates_race.yaml", "scenarios/midas_touch.yaml"
FLAVOR = "flavor: Signed on for the sea air."
DECKHAND = "name: Deckhand\n  count: 4"

PIRATE_DAYS = [
    Edit(CARDS, FLAVOR, "flavor: Signed on: for the air.", "syntax-error"),
    Edit(CARDS, FLAVOR, "flavor: *Signed* on.", "syntax-error"),
    Edit(CARDS, FLAVOR, "flavor: {{ name }} signed on.", "syntax-error"),
    Edit(CARDS, FLAVOR, 'flavor: "Signed on.', "syntax-error"),
    Edit(CARDS, "  icon: rope-coil", "\ticon: rope-coil", "syntax-error"),
    Edit(CARDS, "  icon: rope-coil", "   icon: rope-coil", "syntax-error"),
    Edit(CARDS, "icon: rope-coil", "icon:rope-coil", "syntax-error"),
    Edit(CARDS, "{effect: duel}", "{effect: duel", "syntax-error"),
    Edit(DAYS, "Friday, count", "Friday count", "syntax-error"),
    Edit(CARDS, FLAVOR, "flavor: Our #1 hand.", "text-cut-short"),
    Edit(DAYS, "Weigh anchor.", "Weigh anchor, lads.", "text-cut-short"),
    Edit(GAME, "  - The pirates,", "    - The pirates,", "text-runs-on"),
    Edit(CARDS, "icon: rope-coil", "icon: rope-coil\n  icon: anchor", "duplicate-key"),
    Edit(CARDS, "name: Cannon", "name: Cannon\n  id: crows_nest", "duplicate-id"),
    Edit(GAME, "subtitle:", "subtilte:", "unknown-key"),
    Edit(GAME, "expect: 40", "expcet: 40", "unknown-key"),
    Edit(CARDS, "{effect: duel}", "{efect: duel}", "unknown-key"),
    Edit(CARDS, FLAVOR, "flavr: Signed on.", "misspelt-field"),
    Edit(CARDS, DECKHAND, "name: Deckhand\n  cuont: 4", "misspelt-field"),
    Edit(CARDS, f"{DECKHAND}\n  score", f"{DECKHAND}\n  socre", "misspelt-field"),
    Edit(CARDS, "name: Deckhand", "nmae: Deckhand", "misspelt-field"),
    Edit(CARDS, DECKHAND, "count: 4", "missing-key"),
    Edit(CARDS, DECKHAND, "name: Deckhand\n  count: four", "wrong-type"),
    Edit(CARDS, FLAVOR, "flavor: [Signed on]", "wrong-type"),
    Edit(CARDS, f"{DECKHAND}\n  score: 2", f"{DECKHAND}\n  score: two", "wrong-type"),
    Edit(GAME, "hand: 4", "hand: four", "wrong-type"),
    Edit(CARDS, DECKHAND, "name: Deckhand\n  count: -4", "bad-value"),
    Edit(CARDS, "{effect: duel}", "{effect: dual}", "bad-value"),
    Edit(CARDS, "{days: [Monday]}", "{days: [Munday]}", "bad-value"),
    Edit(GAME, "size: poker", "size: pocker", "bad-value"),
    Edit(CARDS, DECKHAND, "name: Deckhand\n  count: 174430", "limit-exceeded"),
    Edit(GAME, "format: 1", "format: 2", "newer-format"),
    Edit(GAME, "source: reference.yaml", "source: referance.yaml", "missing-file"),
    Edit(GAME, "source: reference.yaml", "source: ../reference.yaml", "outside-game"),
    Edit(GAME, "each: cards", "each: crads", "unknown-deck"),
    Edit(GAME, "theme: pirate", "theme: pirate\nignore: [deck-cuont]", "unknown-code"),
    Edit(CARDS, "covers: [deckhand,", "covers: [deckhnd,", "unknown-card"),
    Edit(REFERENCE, "cards.ships_cat.", "cards.ship_cat.", "unknown-card"),
    Edit(REFERENCE, "cards.parrot.score", "cards.parrot.scor", "unknown-lookup"),
    Edit(GAME, "card.score <= 6", "card.scor <= 6", "unknown-lookup"),
    Edit(GAME, "card.score <= 6", "card.score =< 6", "template-error"),
    Edit(CARDS, FLAVOR, "flavor: Says {{ flavor }}", "lookup-cycle"),
    Edit(CARDS, "icon: rope-coil", "icon: rope-coyl", "unknown-icon"),
    Edit(CARDS, FLAVOR, "flavor: Signed on for :two-coyns: a day.", "unknown-icon"),
    Edit(GAME, "icon: pirate-flag", "icon: pirate-flog", "unknown-icon", only="box"),
    Edit(GAME, "title: Pirate Days", "title: Pirate 日", "missing-glyph"),
    Edit(GAME, "layout: play,", "layout: pley,", "unknown-layout"),
    Edit(GAME, "theme: pirate", "theme: pirate\nfallback_fonts: [Alegreja]", "unknown-font"),
    Edit(RULES, "cards.crows_nest.count", "cards.crow_nest.count", "unknown-card", only="rules"),
    Edit(RULES, "{{ cards.total }}", "{{ cards.total }", "template-error", only="rules"),
    Edit(CARDS, DECKHAND, "name: Deckhand\n  count: 5", "deck-count", f"{GAME}: expect: 40"),
    Edit(GAME, "expect: 14", "expect: 15", "deck-count"),
    Edit(CARDS, "name: Captain Marrow\n  score: 6", "name: Captain Marrow\n  score: 7", "game-check"),
    Edit(CARDS, FLAVOR, f"{FLAVOR}\n  text: Worth 3 points.", "text-contradicts-field"),
    Edit(CARDS, FLAVOR, f"{FLAVOR}\n  text: Play ON ANY BOARD.", "text-contradicts-play"),
    Edit(CARDS, "icon: swordwoman", "icon: swordwoman\n  text: Play on Friday.", "text-contradicts-play"),
    Edit(DAYS, "name: Tuesday", "name: Monday", "incomplete-board"),
    Edit(
        CARDS, "covers: [deckhand, powder_monkey]", "covers: [first_mate], days: [Monday]", "unplayable-card"
    ),
    Edit(GAME, "hand: 4", "hand: 20", "impossible-deal"),
    Edit(DAYS, "Weigh anchor.", "Heave away. " * 60, "text-overflow"),
    Edit(CARDS, FLAVOR, "flavor: Signed on at 海.", "missing-glyph"),
    Edit(CARDS, FLAVOR, f"{FLAVOR}\n  wages: 3", "unprinted-field"),
]

SCENARIOS = [
    Edit(SQUALLS, "text: No harm.", "text: Phew: no harm.", "syntax-error"),
    Edit(SQUALLS, "- Squall markers. The", "- Squall markers: the", "syntax-error"),
    Edit(SQUALLS, 'color: "#3b4a66"', "color: #3b4a66", "text-cut-short"),
    Edit(SQUALLS, "per_player: true", "per_palyer: true", "unknown-key"),
    Edit(SQUALLS, "per_player: true", "per_player: each", "wrong-type"),
    Edit(SQUALLS, "name: Rain Squalls", "name: Rain Squalls\nid: live_volcano", "duplicate-id"),
    Edit(COINS, "{1: 2, 2: 2, 3: 2}", "{1: 2, 2: 2, 2: 2}", "duplicate-key"),
    Edit(COINS, "{1: 2, 2: 2, 3: 2}", "{1: 2, 2: 2, 3: 1}", "coin-total", f"{COINS}: count: 6, gold: 12"),
    Edit(COINS, "count: 54,", "count: 55,", "coin-total"),
    Edit(
        COINS, "{6: 1}\n  expect: {count: 1, gold: 6,", "{6: 1}\n  expect: {count: 1, gold: 7,", "coin-total"
    ),
    Edit(SQUALLS, "set: standard", "set: standrad", "unknown-coin-set"),
    Edit("scenarios/other_world.yaml", "[lost_world]", "[lost_wrold]", "unknown-scenario"),
    Edit(SQUALLS, "{kind: squall,", "{kind: sqall,", "unknown-piece"),
    Edit(SQUALLS, "result: 4-6, name", "result: 5-6, name", "missing-result", f"{SQUALLS}: rows:"),
    Edit(SQUALLS, "result: 4-6, name", "result: 3-6, name", "repeated-result"),
    Edit(SQUALLS, "result: 4-6, name", "result: 4-7, name", "impossible-result"),
    Edit(SQUALLS, "roll: d6", "roll: dice", "bad-roll"),
    Edit(RACE, "forbid: [7,", "forbid: [6,", "forbidden-treasure"),
    Edit(MIDAS, "exactly: {6: 1}", "exactly: {6: 2}", "treasure-count"),
    Edit(RACE, "at_least: 36", "at_least: 37", "not-enough-coins"),
    Edit(VOLCANO, "{volcano: 3}", "{volcano: 4}", "not-enough-coins"),
    Edit(SQUALLS, "{min: 2, max: 4,", "{min: 5, max: 4,", "player-range"),
    Edit(SQUALLS, "squall, count: players", "squall, count: playres", "bad-formula"),
    Edit(SQUALLS, "gap: S or more", "gap: Q or more", "bad-distance"),
    Edit(SQUALLS, "gold: 13", "gold: 130", "gold-goal"),
]
