import pytest

from tests.support.reading import places, problems_of, read_deck


def test_ids_come_from_names_in_any_script(tmp_path):
    names = ["Sea Chest", "Sea  chest!", "Crow's Nest", "Пушка", "海賊", "समुद्री डाकू", "?!", "Sea Chest"]
    text = "name,id\n" + "".join(f"{name},\n" for name in names) + "Other,sea_chest_3\n"
    cards, problems = read_deck(tmp_path, "cards.csv", text)
    ids = ["sea_chest", "sea_chest_2", "crows_nest", "пушка", "海賊", "समुद्री_डाकू", "card", "sea_chest_4"]
    assert ([card["id"] for card in cards], problems) == ([*ids, "sea_chest_3"], [])


def test_a_blank_count_is_one_and_zero_is_none(tmp_path):
    cards, problems = read_deck(tmp_path, "cards.csv", "name,count\nA,\nB,0\nC,x3\n")
    assert ([card["count"] for card in cards], problems) == ([1, 0, 3], [])


def test_all_counts_zero_is_nothing_to_print(tmp_path):
    _, [found] = read_deck(tmp_path, "cards.csv", "name,count\nA,0\nB,0\n")
    assert (found.severity, "nothing to print" in found.message) == ("error", True)


def test_ids_read_as_counts_are_refused(tmp_path):
    _, [found] = read_deck(tmp_path, "cards.csv", "name,count\nA,174430\n")
    assert (found.code, found.line, "ids" in found.hint) == ("limit-exceeded", 2, True)


def test_one_blank_cell_touches_only_its_card(tmp_path):
    cards, _ = read_deck(tmp_path, "cards.csv", "name,icon\nA,cat\nB,\nC,anchor\n")
    assert [card.get("icon") for card in cards] == ["cat", None, "anchor"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("quanity", "quantity"), ("cuont", "count"), ("Scroe", "score"), ("txt", "text"), ("icno", "icon")],
)
def test_a_near_miss_is_one_warning_with_the_nearest_name(tmp_path, typed, meant):
    _, [found] = read_deck(tmp_path, "cards.csv", f"name,{typed}\nA,2\nB,3\n")
    assert (found.code, found.severity, found.line, found.column) == ("misspelt-field", "warning", 1, 6)
    assert found.hint == f"Did you mean '{meant}'?"


def test_ordinary_stats_are_not_near_misses(tmp_path):
    headings = """
        attack defense hp mana speed range tier time cast coast core gold food wood iron rarity set suit rank
        level power tower move size class race team side act part tags cost2 score_2 mount fame role points
    """.split()  # noqa: SIM905
    assert read_deck(tmp_path, "cards.csv", f"name,{','.join(headings)}\nA{',1' * len(headings)}\n")[1] == []


def test_a_slip_in_one_of_the_decks_own_fields(tmp_path):
    text = "- {name: A, attack: 1, food: 1}\n" * 3 + "- {name: B, atack: 1, wood: 1}\n"
    _, [found] = read_deck(tmp_path, "cards.yaml", text)
    assert (found.line, found.hint) == (4, "Did you mean 'attack'?")


def test_a_misspelt_count_is_not_also_a_wrong_total(tmp_path):
    files = {"game.yaml": "decks: {cards: {expect: 3}}", "cards.yaml": "- name: A\n- name: B\n  cuont: 2\n"}
    [found] = problems_of(tmp_path, files)
    assert (found.code, found.severity, found.line) == ("misspelt-field", "error", 3)


def test_a_card_for_each_combination(tmp_path):
    text = """
        - name: "{{ rank }} of {{ suit }}"
          count: 2
          text: "{{ score }} for {{ cards.joker.name }}"
          pg_each:
            suit: [{suit: Hearts, color: red}, Spades]
            rank: [{rank: Ace, count: 1}, 2..3]
        - name: Joker
    """
    cards, problems = read_deck(tmp_path, "cards.yaml", text)
    assert problems == []
    assert [(card["id"], card["count"], card.get("color")) for card in cards[:4]] == [
        ("ace_of_hearts", 1, "red"),
        ("2_of_hearts", 2, "red"),
        ("3_of_hearts", 2, "red"),
        ("ace_of_spades", 1, None),
    ]
    assert (len(cards), cards[0]["text"]) == (7, "{{ score }} for {{ cards.joker.name }}")


def test_combinations_in_a_cell(tmp_path):
    text = 'name,pg_each\n{{ suit }} {{ rank }},"suit: Cups, Coins; rank: 3..1"\nFool,\n'
    cards, _ = read_deck(tmp_path, "cards.csv", text)
    assert [card["name"] for card in cards] == [f"{s} {r}" for s in ("Cups", "Coins") for r in "321"] + [
        "Fool"
    ]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("pg_each: [a, b]", ("wrong-type", 2)),
        ("pg_each: {suit: []}", ("wrong-type", 2)),
        ("pg_each: {n: 1..9}\n  count: lots", ("wrong-type", 3)),
        ("pg_each: {n: 1..9}\n  id: same", ("duplicate-id", 3)),
        ("pg_eahc: {n: 1..9}", ("misspelt-field", 2)),
        ("pg_colour: red", ("unknown-key", 2)),
        ("origin: mine", ("bad-value", 2)),
    ],
)
def test_a_mistake_in_a_control_field_is_reported_once(tmp_path, lines, expected):
    assert places(read_deck(tmp_path, "cards.yaml", f"- name: A\n  {lines}\n")[1]) == [expected]
