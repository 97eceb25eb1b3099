"""Formats a simulation's results as text and as JSON."""

from dataclasses import asdict
from typing import Any

from generator.diagnostics import plural
from generator.model.settings import FORMAT
from generator.systems.days.engine.results import CardResult, Results, Share, Spread


def as_plain(title: str, results: Results) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "title": title,
        "games": results.games,
        "seed": results.seed,
        "players": len(results.bots),
        "bots": list(results.bots),
        "ended_by_full_week": results.full_weeks,
        "ended_by_passing": results.games - results.full_weeks,
        "wins_by_seat": results.wins_by_seat,
        "win_share_by_seat": [_plain_share(share) for share in results.win_shares],
        "ties": results.ties,
        "won_by_finisher": results.tally.finishers[True],
        "median_turns": results.spreads["turns"].median,
        **{name: _plain_spread(spread) for name, spread in results.spreads.items()},
        "cards": [_plain_card(card) for card in results.cards],
        "flags": [asdict(flag) for flag in results.flags],
    }


def _plain_card(card: CardResult) -> dict[str, Any]:
    shares = {"win_shift": card.win_shift, "wins_when_scoring": card.wins_when_scoring}
    rounded = {key: share and _plain_share(share) for key, share in shares.items()}
    return asdict(card) | {"held": card.held} | rounded


def _plain_share(share: Share) -> dict[str, float]:
    return {key: round(value, 4) for key, value in asdict(share).items()}


def _plain_spread(spread: Spread) -> dict[str, Any]:
    counts = {str(value): spread.counts[value] for value in sorted(spread.counts)}
    return {"mean": round(spread.mean, 2), "median": spread.median, "counts": counts}


def as_text(title: str, results: Results) -> str:
    games = results.games
    seats = zip(results.bots, results.wins_by_seat, results.win_shares, strict=True)
    wins = [
        [f"Seat {seat} ({bot})", f"{won:,}", f"{share.value:.1%}", f"{share.low:.1%} to {share.high:.1%}"]
        for seat, (bot, won, share) in enumerate(seats, 1)
    ]
    endings = [
        [name, f"{count:,}", f"{count / games:.1%}"]
        for name, count in [
            ("Ended on a full week", results.full_weeks),
            ("Ended with all passing", games - results.full_weeks),
            ("Won by who finished", results.tally.finishers[True]),
            ("Tied", results.ties),
        ]
    ]
    names = ("Turns", "Score", "Winning score", "Winning margin")
    lengths = [
        [name, str(spread.median), f"{spread.mean:.1f}", f"{spread.percentile(5)} to {spread.percentile(95)}"]
        for name, spread in zip(names, results.spreads.values(), strict=True)
    ]
    cards = [_card_row(card) for card in results.cards]
    blocks = [
        f"{title}: {plural(games, 'game')} between bots, seed {results.seed}",
        _table(["Wins", "games", "of decided", "95% interval"], wins),
        _table(["Endings", "games", "share"], endings),
        _table(["Length and scores", "median", "mean", "nine in ten"], lengths),
        _table(["Cards", "held", "played", "stranded", "win shift", "wins when scoring"], cards),
        "Win shift: the change in the chance of winning, in points, when the card is in the opening hand.\n"
        "Wins when scoring: by the board that ends with the most copies of it scoring.",
        "\n".join(f"Flag: {flag.message}" for flag in results.flags) or "No card is flagged.",
    ]
    return "\n\n".join(blocks)


def _card_row(card: CardResult) -> list[str]:
    shares = [f"{count / card.held:.0%}" if card.held else "-" for count in (card.played, card.stranded)]
    shift = card.win_shift
    change = f"{shift.value * 100:+.1f} ± {(shift.high - shift.low) * 50:.1f}" if shift else "-"
    wins = f"{card.wins_when_scoring.value:.0%}" if card.wins_when_scoring else "-"
    return [" ".join(card.name.split()), f"{card.held:,}", *shares, change, wins]


def _table(head: list[str], rows: list[list[str]]) -> str:
    rows = [head, *([f"  {name}", *cells] for name, *cells in rows)]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        name.ljust(first) + "".join(map(str.rjust, cells, (w + 3 for w in widths))) for name, *cells in rows
    )
