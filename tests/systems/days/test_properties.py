"""What holds in every game, whatever the deck, the number of players and the bots."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from generator.model.card import Card
from generator.systems.days.engine.bots import RandomBot
from generator.systems.days.engine.competent import CompetentBot
from generator.systems.days.engine.match import play_game
from generator.systems.days.engine.moves import PASS, legal_moves
from generator.systems.days.engine.reach import reachable_days
from generator.systems.days.engine.rules import Rules, compile_card
from generator.systems.days.engine.state import deal
from generator.systems.days.model.play import Play, PlayCard
from tests.support.days import CAT_DAYS, rules_of


def invented_rules(seed):
    """A deck of any effects with any limits."""
    random = Random(seed)
    ids = [f"card{number}" for number in range(14)]
    cards = {}
    for index, card_id in enumerate(ids):
        others = ["bonus", "bonus", "nest", "blast", "remove", "clear", "duel", "swap", "steal"]
        effect = "character" if index < 7 else random.choice(others)
        play = {"effect": effect, "days": random.choice(["any", "any", "weekdays", "Thu-Sun", "Wed"])}
        if effect not in ("duel", "swap", "steal"):
            play["board"] = random.choice(["own", "own", "any", "rival"])
        if effect == "character" and index > 1:
            play["covers"] = random.choice(["", "", "any", random.choice(ids)])
            play["next_to"] = random.choice(["", "", "any", "nobody", random.choice(ids)])
        if effect == "bonus" and random.random() < 0.7:
            play |= {"sticks_to": "day", random.choice(["tucked", "rolled"]): random.random() < 0.7}
        if effect == "blast":
            play["die"] = random.choices(["miss", "remove", "clear"], k=6)
        held = Card(card_id, random.randint(2, 4), {"name": card_id})
        cards[card_id] = compile_card(PlayCard(held, random.randint(-2, 6), Play(**play)))
    return Rules(cards, 3, 2)


seeds = st.integers(0, 2**32)


@st.composite
def games(draw):
    shipped = st.sampled_from([rules_of, lambda: rules_of(CAT_DAYS)]).map(lambda read: read())
    rules = draw(shipped | seeds.map(invented_rules))
    random = Random(draw(seeds))
    competent = draw(st.lists(st.booleans(), min_size=2, max_size=4))
    bots = [CompetentBot(rules) if is_competent else RandomBot(random) for is_competent in competent]
    return rules, deal(rules, len(bots), random), bots


def census(table):
    on_boards = [card for board in table.boards for day in board.days for card in day.cards()]
    in_hands = [card for hand in table.hands for card in hand]
    rolling = [table.rolled.card] if table.rolled else []
    return Counter(on_boards + in_hands + rolling + table.pile + table.discards)


def scoring(day):
    return [*day.stack[-1:], *filter(None, [day.aloft])]


def obeys_its_card(move, view):
    """The placement rules once more, said plainly and without the engine's masks."""
    card, days = move.card, view.boards[move.seat].days
    day, own_day = days[move.day], view.boards[view.seat].days[move.day]
    if card.rolled and move.do == "play":
        return True
    if not (card.on_own if move.seat == view.seat else card.on_rivals) or not card.days >> move.day & 1:
        return False
    if card.effect == "character":
        beside = [one.card.id for n in (move.day - 1, move.day + 1) if 0 <= n < 7 for one in scoring(days[n])]
        if card.shuns_neighbours and beside:
            return False
        if card.needs_neighbour and not set(beside) & (card.neighbours_only or set(beside)):
            return False
        if card.covers:
            return bool(day.stack) and (not card.covers_only or day.stack[-1].card.id in card.covers_only)
        return len(scoring(day)) < (2 if day.nest else 1)
    if card.effect == "nest":
        return not day.nest
    if card.effect == "steal" and len(scoring(own_day)) >= (2 if own_day.nest else 1):
        return False
    if card.effect in ("duel", "swap") and not (own_day.aloft if move.own_aloft else own_day.stack):
        return False
    if card.effect == "clear" or card.stays_with_day:
        return card.tucked or bool(scoring(day))
    return bool(day.aloft if move.aloft else day.stack)


@settings(max_examples=50)
@given(games())
def test_no_card_is_ever_created_or_lost(game):
    _, table, bots = game
    dealt = census(table)

    def count(view, move):
        assert census(table) == dealt

    play_game(table, bots, count)
    assert census(table) == dealt


@settings(max_examples=60)
@given(games())
def test_only_legal_moves_are_offered_and_bots_make_no_others(game):
    rules, table, bots = game
    reach = reachable_days(rules)

    def inspect(view, chosen):
        moves = legal_moves(view)
        assert chosen in moves
        assert PASS not in moves or (moves == [PASS] and not view.cards_left)
        for move in (move for move in moves if move.card):
            assert view.rolled or move.card in view.hand
            assert obeys_its_card(move, view)
            assert move.card.rolled or reach[move.card] >> move.day & 1

    play_game(table, bots, inspect)


@settings(max_examples=50)
@given(games())
def test_every_game_ends_with_totals_that_a_recount_confirms(game):
    _, table, bots = game
    # Each card is drawn once and played once at most, with less than a round of passes between.
    most_turns = (2 * census(table).total() + 1) * len(bots)

    def watch_the_clock(view, move):
        assert table.turns < most_turns

    play_game(table, bots, watch_the_clock)
    assert table.full_week == any(all(scoring(day) for day in board.days) for board in table.boards)
    for board in table.boards:
        counted = [card for day in board.days for one in scoring(day) for card in one.cards()]
        counted += [bonus for day in board.days for bonus in day.bonuses if day.stack or not bonus.tucked]
        assert board.total == sum(card.score for card in counted)


@settings(max_examples=25)
@given(games(), seeds)
def test_no_bot_is_swayed_by_hidden_cards_or_coming_rolls(game, seed):
    rules, table, bots = game
    random, competent = Random(seed), CompetentBot(rules)

    def compare(view, move):
        twin = table.copy()
        random.shuffle(twin.dice)
        hidden = [twin.pile, *(hand for seat, hand in enumerate(twin.hands) if seat != view.seat)]
        cards = random.sample([card for place in hidden for card in place], k=sum(map(len, hidden)))
        for place in hidden:
            place[:] = [cards.pop() for _ in place]
        assert competent.choose(twin.view()) == competent.choose(view)
        assert RandomBot(Random(seed)).choose(twin.view()) == RandomBot(Random(seed)).choose(view)

    play_game(table, bots, compare)
