"""Each function makes one mistake in a draft, and returns where it should be reported and what it wrote.

It raises IndexError if the game has nothing of the kind to spoil. Those named `changed_` edit what the game's
author wrote; the others add to it.
"""

import re
from collections import Counter

from generator.model.card import is_prose_field
from generator.read.columns.headings import default_id
from tests.checks.planting import sentences


def _off(number, dice):
    return dice.choice(
        [each for each in range(int(number) - 2, int(number) + 4) if each != int(number) and each > 0] or [9]
    )


def _spoken(number, dice):
    return sentences.NUMBERS[number] if number <= 12 and dice.random() < 0.25 else number


def _typo(words, dice):
    at = dice.choice([index for index in range(1, len(words)) if words[index - 1 : index + 1].isalpha()])
    head, letter, tail = words[:at], words[at], words[at + 1 :]
    other = dice.choice("aeiou" if letter in "aeiou" else "bcdfglmnprst")
    swapped = tail[0] + letter + tail[1:] if tail[:1].isalpha() else tail
    typos = [head + tail, head + letter * 2 + tail, head + other + tail, head + swapped]
    return dice.choice([typo for typo in typos if typo != words])


def _numbers(card):
    return [
        field
        for field, value in card.items()
        if field != "name"
        and is_prose_field(field)
        and re.fullmatch(r"\+?\d{1,2}", str(value))
        and re.fullmatch("[a-z_]{2,}", field)
    ]


def _added_to_rules(draft, text):
    draft.rules += ["", "# More", "", *text.split("\n")]
    return [("rules.md", len(draft.rules))], text


def _added_to_card(draft, deck, card, text, dice):
    fields = [
        field
        for field in card
        if is_prose_field(field) and str(card[field]).count(" ") > 2 and isinstance(card[field], str)
    ]
    field = dice.choice(fields or ["text"])
    card[field] = f"{card[field].rstrip('. ')}. {text}" if field in card else text
    return [draft.place(deck, card)], card[field]


def _added(draft, text, dice, but):
    """Add a sentence to the rules or, now and then, to another card."""
    if "\n" in text or text[0] == "-" or dice.random() < 0.75:
        return _added_to_rules(draft, text)
    return _added_to_card(
        draft, *dice.choice([each for each in draft.cards() if each[1] is not but]), text, dice
    )


def _replaced(choices, dice):
    holder, key, place, (start, end), new = dice.choice(choices)
    holder[key] = f"{holder[key][:start]}{new}{holder[key][end:]}"
    return [place], holder[key][max(0, start - 70) : start + 50]


def changed_number(draft, dice):
    """Mistype a look-up's value, or a number that stands by its field's name after the card's."""
    choices, texts = [], list(draft.texts())
    for _, card in draft.cards():
        for field in _numbers(card):
            label, value = field.replace("_", " "), int(card[field])
            typed = rf"(?:{label}:? ({value})|(?<![\w+])({value}) {label})\b"
            looked_up = rf"(\{{\{{ \w+\.{default_id(card['name'])}\.{field} \}}\}})"
            for holder, key, place in texts:
                if card["name"] in holder[key] or "{{" in holder[key]:
                    pattern = rf"{looked_up}|{re.escape(card['name'])}\b[^.]{{0,30}}?{typed}"
                    for found in re.finditer(pattern, holder[key], re.IGNORECASE):
                        choices.append((holder, key, place, found.span(found.lastindex), _off(value, dice)))
    return _replaced(choices, dice)


def added_number(draft, dice):
    deck, card = dice.choice([each for each in draft.cards() if _numbers(each[1])])
    field = dice.choice(_numbers(card))
    label = field.upper() if len(field) < 3 else field.replace("_", " ")
    words = {"name": card["name"], "label": label, "n": _spoken(_off(card[field], dice), dice)}
    if dice.random() < 0.2:
        text = dice.choice(sentences.ON_ITSELF).format(**words)
        return _added_to_card(draft, deck, card, text[0].upper() + text[1:], dice)
    own = sentences.OF_FIELD.get("score" if field in ("vp", "points") else field, [])
    return _added(draft, dice.choice(sentences.ANY_FIELD + own * 2).format(**words), dice, card)


def _groups(draft):
    totals = Counter()
    for deck, cards in draft.decks.items():
        for card in cards:
            names = {
                deck.replace("_cards", "").replace("_", " ").removesuffix("s").title(),
                str(card.get("type", "")),
            }
            totals.update(dict.fromkeys(names - {"", "Card"}, card["count"]))
    return {name: total for name, total in totals.items() if total > 1 and re.fullmatch(r"[\w ]+", name)}


def changed_count(draft, dice):
    """Mistype the look-up of a total, or a number that is the size of the group named after it."""
    totals = _groups(draft) | {"": sum(card["count"] for cards in draft.decks.values() for card in cards)}
    choices, decks = [], "|".join(draft.decks)
    for holder, key, place in (text for text in draft.texts() if text[0] is draft.rules):
        for name, total in totals.items():
            for found in re.finditer(
                rf"\b({total})[ *]+{re.escape(name)}[ *]*cards", holder[key], re.IGNORECASE
            ):
                choices.append((holder, key, place, found.span(1), _off(total, dice)))
        for found in re.finditer(rf"\{{\{{ (?:decks\.)?({decks})\.total \}}\}}", holder[key]):
            total = sum(card["count"] for card in draft.decks[found[1]])
            choices.append((holder, key, place, found.span(), _off(total, dice)))
    return _replaced(choices, dice)


def added_count(draft, dice):
    name, total, forms = (
        "",
        sum(card["count"] for cards in draft.decks.values() for card in cards),
        sentences.ALL_CARDS,
    )
    if not total:
        raise IndexError
    if (roll := dice.random()) < 0.45:
        (name, total), forms = dice.choice(list(_groups(draft).items())), sentences.SOME_CARDS
    elif roll < 0.7:
        _, card = dice.choice([each for each in draft.cards() if each[1]["count"] > 1])
        name, total, forms = card["name"], card["count"], sentences.SOME_CARDS + sentences.COPIES * 2
    return _added_to_rules(draft, dice.choice(forms).format(name=name, n=_spoken(_off(total, dice), dice)))


def added_players(draft, dice):
    players = draft.settings.setdefault("players", {"min": 2, "max": 4})
    low, high = dice.choice(
        [(players["min"] + up, players["max"] + more) for up, more in ((0, 1), (0, -1), (-1, 0), (0, 2))]
    )
    return _added_to_rules(draft, dice.choice(sentences.PLAYERS).format(low=low, high=high))


def _mentions(draft):
    """Each place where a text has a card's name, outside look-ups and other names."""
    # A name that is also a category, as Zombie may be, need not stand for the card.
    cells = Counter(str(value) for cards in draft.decks.values() for card in cards for value in card.values())
    cards = {card["name"]: (deck, card) for deck, card in draft.cards() if cells[card["name"]] < 4}
    cards = {name: each for name, each in cards.items() if name[0].isupper()}
    pattern = re.compile(
        r"\{\{.*?\}\}|\b(" + "|".join(map(re.escape, sorted(cards, key=len, reverse=True))) + r")\b"
    )
    return [
        (holder, key, place, found.span(), cards[found[1]])
        for holder, key, place in draft.texts()
        for found in pattern.finditer(holder[key])
        if found[1] and cards[found[1]][1] is not holder
    ]


def changed_name(draft, dice):
    *where, (_, card) = dice.choice(_mentions(draft))
    return _replaced([(*where, _typo(card["name"], dice))], dice)


def added_name(draft, dice):
    _, card = dice.choice([each for each in draft.cards() if each[1]["name"][0].isupper()])
    return _added(draft, dice.choice(sentences.NAMING).format(name=_typo(card["name"], dice)), dice, card)


def changed_card(draft, dice):
    """Rename or remove a card that some text names."""
    mentions, draft.earlier = _mentions(draft), draft.manifest()
    _, card = dice.choice(mentions)[-1]
    name = card["name"]
    if dice.random() < 0.5:
        card["name"] = "Wandering Tinker"
        return [place for _, _, place, _, named in mentions if named[1] is card], f"{name} renamed"
    # Another card takes its line, so that the others keep theirs.
    card.clear()
    card |= {"name": "Blank Slate", "count": 1}
    return [place for _, _, place, _, named in mentions if named[1] is card], f"{name} removed"


def _with_keyword(draft, dice, spellings):
    cards = dice.sample(draft.cards() or [][0], min(len(spellings), len(draft.cards())))
    return [_added_to_card(draft, *each, text, dice) for each, text in zip(cards, spellings, strict=False)]


def added_keyword(draft, dice):
    """Put a new keyword or icon on some cards of a game that has rules, and do not explain it."""
    word, form = dice.choice(sentences.KEYWORDS), dice.choice(["declared", "**{}**.", "**{} 2**", "icon"])
    if not draft.rules or word.lower() in "".join(draft.rules).lower():
        raise IndexError
    if form == "declared":
        draft.settings["keywords"] = draft.settings.get("keywords", {}) | {word: {}}
    text = {"declared": f"{word}.", "icon": f"Gain 1 :{dice.choice(sentences.ICONS)}:."}.get(
        form, form.format(word)
    )
    return [places[0] for places, _ in _with_keyword(draft, dice, [text] * dice.randint(1, 5))], text


def added_spelling(draft, dice):
    word, form = dice.choice(sentences.KEYWORDS), dice.choice(["{}.", "**{}**.", "Your cards have **{}**."])
    if form == "{}.":
        draft.settings["keywords"] = draft.settings.get("keywords", {}) | {
            word: {"reminder": "See the rules."}
        }
    other = (
        word.replace(" ", dice.choice(["", "-"]))
        if " " in word and dice.random() < 0.5
        else _typo(word, dice)
    )
    if dice.random() < 0.2:
        word, form = dice.choice(sentences.ICONS), "Gain 1 :{}:."
        other = dice.choice([f"{word}s", _typo(word, dice)])
    return _with_keyword(draft, dice, [form.format(each) for each in (other, word, word, word)])[0]


def _columns(draft):
    for deck, cards in draft.decks.items():
        for field in dict.fromkeys(field for card in cards for field in card):
            if field == "type" or (is_prose_field(field) and field != "text"):
                yield deck, field, [card for card in cards if isinstance(card.get(field), str)]


def changed_category(draft, dice):
    choices = []
    for deck, field, cards in _columns(draft):
        uses = Counter(card[field] for card in cards)
        if len(uses) <= 12:
            choices += [
                (deck, field, card)
                for card in cards
                if uses[card[field]] > 2 and re.fullmatch(r"[^\W\d]{3,}( \w+)?", card[field])
            ]
    deck, field, card = dice.choice(choices)
    right, card[field] = card[field], _typo(card[field], dice)
    return [draft.place(deck, card)], f"{field}: {card[field]} for {right}"


def changed_cell(draft, dice):
    deck, field, cards = dice.choice(
        [each for each in _columns(draft) if each[2][4:] and all(card[each[1]].isdigit() for card in each[2])]
    )
    card = dice.choice(cards)
    card[field] = dice.choice(sentences.STRAY)
    return [draft.place(deck, card)], f"{field}: {card[field]}"


def added_twin(draft, dice):
    """Paste a card's row again, and edit one of the two."""
    deck, card = dice.choice(draft.cards())
    field = dice.choice(_numbers(card) + ["text"] * ("text" in card))
    twin = card | {field: f"{card[field]} Draw a card." if field == "text" else str(_off(card[field], dice))}
    twin.pop("id", None)
    draft.decks[deck].append(twin)
    return [draft.place(deck, card), draft.place(deck, twin)], f"{card['name']}: {field}"


# Each kind of mistake, with the codes that name it and the ways to make it.
KINDS = {
    "number": ({"text-contradicts-field"}, [changed_number, added_number, added_number]),
    "count": (
        {"text-contradicts-count", "distant-count"},
        [changed_count, added_count, added_count, added_players],
    ),
    "name": ({"misspelt-card", "similar-name", "removed-card"}, [changed_name, added_name, changed_card]),
    "keyword": (
        {"unexplained-keyword", "unexplained-term", "misspelt-keyword"},
        [added_keyword, added_spelling],
    ),
    "column": ({"misspelt-category", "stray-word"}, [changed_category, changed_cell]),
    "twin": ({"same-name"}, [added_twin]),
}
