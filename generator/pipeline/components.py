"""Lays out every component that a run is to print on sheets."""

from collections.abc import Callable, Iterator
from copy import copy
from itertools import groupby

from generator.components.cards import CardFaces
from generator.diagnostics import Mistake, UsageError
from generator.faces.component import Component
from generator.layout.context import BuildContext
from generator.model.card import Card, Deck, is_control_field
from generator.model.deck_settings import parse_copies
from generator.pipeline.systems import systems_of
from generator.progress import Advance, Progress
from generator.templating.sandbox import compile_expression, new_environment

_CARDS_IN_A_BATCH = 256


def components_of(context: BuildContext, progress: Progress) -> list[Component]:
    """Lay out the kinds that are asked for, and the cards too where the box or the booklet pictures them."""
    game, options = context.game, context.options
    faces = CardFaces(context)
    chosen = list(_chosen_cards(context, faces))
    copies = {deck.id: game.copies_of(deck, options.players) for deck in game.decks}
    _check_player_count(context)
    components = []
    with progress(f"Laying out {game.title}", len(chosen)) as advance:
        for deck, card in _prepared(faces, chosen, advance):
            if deck.settings.kind != "pad":
                components += faces.components(deck, card, card.count * copies[deck.id])
            elif card is deck.cards[-1]:
                components += faces.components(deck, card, copies[deck.id])
    if options.select is None and context.theme.files.own and not context.report.has_errors:
        from generator.components.hidden_changes import hidden_changes

        context.report.extend(hidden_changes(faces, components))
    if options.select is None:
        components += _others(context, components)
    if options.ink == "low":
        from generator.faces.low_ink import LowInk

        components = list(map(LowInk().component, components))
    return components


def _prepared(
    faces: CardFaces, chosen: list[tuple[Deck, Card]], advance: Advance
) -> Iterator[tuple[Deck, Card]]:
    """Yield the same cards, and begin each batch of them before its first."""
    for start in range(0, len(chosen), _CARDS_IN_A_BATCH):
        for _, of_one_deck in groupby(chosen[start : start + _CARDS_IN_A_BATCH], lambda each: each[0].id):
            batch = list(of_one_deck)
            for deck, card in batch:
                _resolve_look_ups(faces, deck, card)
            counted = faces.prepare(deck, [card for _, card in batch], advance)
            for place, each in enumerate(batch):
                yield each
                advance(int(place >= counted))


def _others(context: BuildContext, cards: list[Component]) -> list[Component]:
    game, only = context.game, context.options.only
    asked = copy(context)
    asked.options = context.options.with_contents_of(game.settings.box)
    others = [each for system, content in systems_of(game) for each in system.components(content, asked)]
    if only & {"tokens", "rules"} and game.settings.measures:
        from generator.components.rulers import ruler_components

        others += ruler_components(context)
    if "box" in only and game.settings.box:
        from generator.components.box import box_components

        others += box_components(context, [*cards, *others])
    return sorted(others, key=lambda component: game.kinds.index(component.kind))


def _resolve_look_ups(faces: CardFaces, deck: Deck, card: Card) -> None:
    """Resolve a card's look-ups, so that a faulty one is reported even in a field that no layout prints."""
    for name, value in card.fields.items():
        if "{{" in str(value) and not is_control_field(name):
            faces.view(deck, card)[name]


def _check_player_count(context: BuildContext) -> None:
    title, players, wanted = context.game.title, context.game.settings.players, context.options.players
    by_player = any(parse_copies(deck.settings.copies or "1") is None for deck in context.game.decks)
    if players and (players.per_box or by_player) and wanted and players.max and wanted > players.max:
        message = f"{title} is for {players.max} players at most, and --players asks for {wanted}."
        hint = "Raise `max` if the game can take them."
        context.report.warning("player-range", players.at("max"), message, hint)


def _chosen_cards(context: BuildContext, faces: CardFaces) -> Iterator[tuple[Deck, Card]]:
    only, select = context.options.only, context.options.select
    is_chosen = _selector(context, faces, select) if select is not None else None
    for deck in context.game.decks:
        if only & deck.printed_in and _can_be_made(context, deck):
            chosen = [card for card in deck.cards if not is_chosen or is_chosen(deck, card)]
            yield from ((deck, card) for card in (deck.cards if chosen and _is_one_piece(deck) else chosen))


def _can_be_made(context: BuildContext, deck: Deck) -> bool:
    """Whether a deck is no die, or a die that can be made. Reports why not."""
    if not deck.die:
        return True
    from generator.components.folded.die_faces import die_faults
    from generator.model.dice import SOLIDS

    context.report.extend(faults := list(die_faults(deck)))
    return not faults and deck.total in SOLIDS


def _is_one_piece(deck: Deck) -> bool:
    """Whether none of its rows can be printed without the others."""
    return deck.settings.kind == "pad" or bool((die := deck.die) and (die.is_net or die.sides == 4))


def _selector(context: BuildContext, faces: CardFaces, expression: str) -> Callable[[Deck, Card], bool]:
    view = context.view
    jinja = new_environment(context.game.edition) if context.game.edition else None
    # A field of one deck is empty on the cards of another.
    every_field = frozenset(name for deck in context.game.decks for name in deck.labels)

    def is_chosen(deck: Deck, card: Card) -> bool:
        names = {**view.names, "card": faces.view(deck, card), "deck": deck.id}
        view.optional_fields = every_field
        try:
            return bool(compile_expression(expression, jinja)(names))
        except Mistake as problem:
            if context.game.damaged:
                return False
            message = f"--select fails on '{card.name}'. {problem.message} {problem.hint}"
            raise UsageError(message) from problem
        finally:
            view.optional_fields = frozenset()

    return is_chosen
