"""The words and phrases of English that the checks know. Text in other languages matches none of them.

A phrase is a pattern for folded words and marks, each followed by one space. In it, `@` is a name, `#` is a
number with what it measures, and `%` is a word for pieces, such as "cards". Phrases are compiled when used.
"""

from collections.abc import Iterator

from generator.model.bundled_systems import SCORED_PIECE, SCORED_PLACE


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _any(words: str) -> str:
    """A phrase for one of these words. A `_` joins two that go together."""
    return f"(?:(?:{'|'.join(words.split()).replace('_', ' ')}) )"


def forms_of(name: str) -> Iterator[str]:
    """Other ways to write a name: its plural, its singular, and without its article."""
    article, _, rest = name.partition(" ")
    for form in (name, rest) if rest and article in ("a", "an", "the") else (name,):
        head, of, tail = form.partition(" of ")
        yield from (form, form + "s", f"{head}s{of}{tail}")
        yield from (form.removesuffix(end) + new for end, new in _PLURALS if form.endswith(end))


_PLURALS = (
    *(("y", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men"), ("s", "ses"), ("x", "xes"), ("h", "hes")),
    *(("o", "oes"), ("a", "ae"), ("s", ""), ("ies", "y")),
)
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_SMALL += " sixteen seventeen eighteen nineteen"
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
NUMBERS = {word: value for value, word in enumerate(_SMALL.split())} | {
    f"{ten}-{unit}".removesuffix("-zero"): 10 * tens + units
    for tens, ten in enumerate(TENS, 2)
    for units, unit in enumerate(_SMALL.split()[:10])
}
ABBREVIATIONS = _set("mr mrs ms dr st mt vs")
# Text is taken for English if enough of it is these.
COMMONEST = _set("the of and to you your is it if this that for with each may card cards from when are")
OBJECTS = _set("a an the your all any each up another this that it")
# A last letter that makes another word: Mine and Miner.
ENDINGS = "sdrnye"

# A card's numbers

# Words for one and the same field. A deck's own heading counts first.
SAME_FIELD = (
    ("score", "points", "point", "vp", "vps", "victory points", "victory point", "pts", "pt", "scores"),
    ("cost", "costs", "costing", "price", "priced"),
    ("hp", "health", "hit points", "hit point", "life"),
    ("attack", "atk"),
    ("defense", "defence", "def"),
    ("damage", "dmg"),
    ("armor", "armour"),
    ("strength", "str"),
    ("value", "valued"),
    ("mass", "weight", "weighs"),
)
FIELD_CALLED = {word: same[0] for same in SAME_FIELD for word in same}
# Each means the first of these fields that the deck has.
STANDS_FOR = {"worth": ("score", "value"), "adds": ("score",), "add": ("score",)}
# After these, any word may be the number's unit: "costs 3 gold".
TAKES_A_UNIT = _set("cost costs costing price priced value valued weighs")
# After these, "+2" is the field itself and no bonus.
TAKES_A_SIGN = _set("worth scores adds add")
# Between a field and its number.
EQUALS = _set(": = is are of at")
BEFORE_NUMBER = EQUALS | _set("you only just exactly a mere whopping full value rating stat always also")
OF_A_NAME = _set("of for a an the each every one")
AFTER_NUMBER = _set("and at to with each apiece but so when in on for which while whereas")

# A sentence with one of these is about some case, and not about the card as printed.
CONDITION = _any("""if unless until instead otherwise more less fewer extra additional least most than up_to
    becomes? cannot cant not never no reduced? increased? bonus against during was were would doubled? or
    when(?!_(?:the_game|you_(?:score|count|add)|scor|count)) whenever while after before once then now again
    together combined total per(?!_(?:@|card|copy)) for_(?:each|every)(?!_@)""")
# On a card, these too show that the number is something else's.
NOT_ITS_OWN = _any(f"""each every all any another others? target enemy enemies opponents? allies ally adjacent
    your their that(?!_{SCORED_PLACE}) those may gains? gets? gives? loses? deals? pay destroy summon create
    draw discard choose search return take put (?<!to_)play roll set reduce raise increase heal restore
    requires? needs? cards tokens?""")
# What a card's own number never goes on with: a range, a sum, or the price of some action.
_ACTIONS = _any("activate use repair upgrade move attack equip")
NOT_AFTER = f"(?:[-/]|to) [-+]?[0-9]|[%×+] |to {_ACTIONS}|on (?!its own)"
ARTICLE = _any("a an the each every")
MAKES_ANOTHER = _any("summons? creates? spawns? tokens? gains? takes? draws?")
PRONOUN = _any("it its they their he his she her")
_A = _any("a an the each every one any your this")
_IT = f"(?:{PRONOUN}|{_any('this_card this each each_one')})"
_MARK = r"[-,:(=|/·•#] "
_HAS = _any("has have is(?!_at) are(?!_at) starts? begins? comes? enters? arrives? boasts? packs? sports?")
_LINK = _any("""with a an the of its their only just also always still each cards? base printed got and but
    which that itself alone all exactly in into out off play game you mere whopping full at both will""")
_GIVES = _any("""gives? provides? grants? deals? does produces? generates? yields? earns? brings? nets?
    offers? contributes? supplies awards? carries carry holds? contains? hits_for pays? counts?_(?:as|for)""")
_HELD = _any(r"in_your_\w+ you_(?:have_)?\w+ collected")
_CLAUSE = r"(?:[^@]*(?:[,)-] |and |but |yet |so )|is (?:an?|the) (?:\w+ ){1,2}(?:that|which) )"
_STILL = _any("also still only") + "?"
# From a name to a number of its own. `*+` never backtracks, so no sentence can make these slow.
HAS = rf"(?>(?:{_MARK}|{_HAS}|{_HELD}|{_LINK}|\) )*)"
GIVES = f"{HAS}{_GIVES}{HAS}"
IN_BRACKETS = rf"(?:(?!tokens? |copy |copies )\w+ )?\( (?>(?:(?:\w+ ){{1,2}}, |{_MARK}|{_HAS}|{_LINK})*)"
AFTER_AN_ASIDE = f"{_CLAUSE}{_IT}?{_STILL}(?:{_HAS}{HAS}|(?<=its ))"
VERB_AFTER_AN_ASIDE = f"{_CLAUSE}(?:it |is |are )*{_STILL}"
VERBS = _set("costs costing scores worth weighs")
# After a name that is not the subject, these may go on with the player; and these, with the card.
PLAYER_HAS = f"{_HAS}(?<!is )(?<!are )|{_GIVES}|and |but "
OF_PLAYERS_TOO = _set("scores score adds add")
WHICH = "(?:cards? )?(?:, )?(?:which|that|and its) "
FOR_EACH = _any("per for_each for_every") + "@"
# After these, the number may be an effect of the card and no field.
EFFECTS = _set("add adds")
# What may stand before a name that is its sentence's subject; and what makes a name part of something else.
SUBJECT = rf"(?:^|[-,:(#] |{_any('and but that while because since so each every')}){_A}?(?:\w+ )?"
_PLACED = _any("on onto with without by to beside near under of from in into at than behind using")
SEVERAL = _any("both two three four five [2-9] [0-9][0-9]")
_SOME = f"{SEVERAL}|{_any('all second third last first other another enemy')}"
PART_OF_MORE = rf"{_PLACED}{_A}?|{_SOME}|\w+ed |@ (?:(?:and|\+|,) {_A}?)?"
# What stands before and after a number that is ahead of its card's name: "a 5-point Gull".
AHEAD_OF_NAME = (
    (ARTICLE, "@ "),
    ("the ", "(?:of|in) (?:the )?@ "),
    ("(?:^|[,:] )(?:with|at) (?:a |an |its |only |just )*", f"(?:# |and |, )*, {_A}?@ "),
)
# The same for one field, in the rules: "Score 5 points for each Gull".
FIELD_AHEAD_OF_NAME = {
    "score": _any("for_each for_every per for_a for_an for_the") + "@ ",
    "cost": _any("for to_(?:buy|play|hire|build|recruit|cast|summon|take)") + f"{_A}?@ ",
}
PAYS = _set("pay spend")
# From the start of a sentence to a number of the card that it is on, or that was last named.
ITS_OWN = f"(?!at |in ){_IT}?{HAS}"
ITS_OWN_ON_A_CARD = f"{ITS_OWN}|[^@]*(?:with|(?:and|but|,) has) (?:a |an |# |and |, )*"
IT_GIVES = _IT + GIVES
# After a signed number that starts a sentence, this shows it to be the card's score.
OWN_SCORE = f"to (?:that|the|its|a) (?:{SCORED_PLACE}|{SCORED_PIECE}|score) "

# Counts

PIECES = {kind + end: kind for kind in _set("card token tile standee board mat sheet") for end in ("", "s")}
PIECES |= dict.fromkeys(("counters", "markers", "chits"), "token") | {"die": "die", "dice": "die"}
COPIES = _set("copies count qty quantity number amount") | {"how many", "no ."}
DIFFERENT = _set("different unique distinct")
BEFORE_PIECES = DIFFERENT | _set("× copies copy of the identical play game playing")
# A card speaks of all the game's pieces only with one of these.
WHOLE_GAME = ("the game", "the box", "he deck", "copies")
_HOLDS = _any("""has have contains? includes? holds? comes_with ships_with consists_of is_made_(?:up_)?of
    comprises features uses is""")
_ONLY = _any("only just exactly a_total_of all") + "?"
_FULL = _any("base full whole complete main entire")
# "A deck" is one that a player builds, and "a game" is one that is played.
_WHOLE = f"(?:(?:the|this) {_FULL}?(?:game|box|deck|set)|(?:a|one) (?:{_FULL}?(?:box|set)|{_FULL}deck)) "
# A heading, or a line with a colon, over a list of what the game holds.
CONTENTS = _any("""components? (?<!of_)contents? pieces equipment materials? inventory in_the_box
    (?:card|deck|parts)_list what_you_(?:need|get) (?:game|box|deck)_(?:contains|includes|has|comes_with)""")
# Before a count, and then after it, these show that it is of only some of the pieces.
SHARE = _any("""if unless until when whenever each every per your their his her players? starting starter
    hands? least most up_to more fewer less extra additional remaining other or top first last remove draws?
    deals? discards? reveals? must may should(?!_find) can(?!_find) expansion variant solo build""")
AFTER_A_SHARE = _any("""per each to_each for with that which you of in_(?:your|their|hand) or left
    from_(?:your|their) decks piles? types? kinds? slots? backs?""")
IN_RANGE = r"[0-9]+ (?:-|to) |\+ "
# What may follow a name that has no word such as "cards": "4 Boss decks" are not four Bosses.
AFTER_NAME = r"$|\W |" + _any("and in into on to together face from plus aside near beside next are make")
_SHUFFLE = _any("shuffle mix") + "(?:together |up )?"
_HANDLE = _any("take place put set separate sort find lay shuffle mix") + "(?:out |aside )?"
_FIND = _any("are is you_(?:will_|should_|can_)?find youll_find")
# What stands before and after a count that is of all such pieces in the game.
COUNT_OF_ALL = (
    (rf"{_WHOLE}(?:also )?{_HOLDS}{_ONLY}(?:\S+ % (?:, )?(?:and )?)*", ""),
    (_SHUFFLE + _any("all the all_the all_of_the"), ""),
    (f"there (?:are|is) {_ONLY}", f"in {_WHOLE}|in all |in total |altogether |total "),
    ("(?:the|a) (?:deck|box|set) of ", "(?!.*@)"),
    (f"^{_ONLY}", f"in (?:all|total|the box) |altogether |make up {_WHOLE}"),
    (_any("played_with you_get comes_with"), ""),
    (f"(?:in|inside) the box (?:, )?{_FIND}", ""),
    ("(?:check|make sure) (?:that )?you have (?:all )?", ""),
    ("(?:the|a) ", "(?:deck|game) "),
)
# The same, for pieces that are named.
COUNT_OF_NAMED = (
    (f"{_WHOLE}(?:also )?{_HOLDS}.*(?:[,:(] |and |plus |including )", ""),
    (f"there (?:are|is) {_ONLY}", "$|[,:(] |and "),
    ("^the ", _any("are go form")),
    ("", _any("exist are_included")),
    (_any("all all_the all_of_the"), "(?!in |on |from )"),
    (f"{_HANDLE}(?:.* and )?the ", ""),
)
# "Secret Event cards" are not all the Event cards.
BEFORE_NAME = r"^|\W |" + _any("the a an and")
# From a name to its count, and what must follow that.
NAME_THEN_COUNT = (
    (f"(?:deck|pile) (?:{_HOLDS}{_ONLY}|of |: )", "% "),
    (r"(?:deck |pile )?\( ", r"% \) "),
    (f"{_HOLDS}{_ONLY}|comes in |[(:,-] ", "copies "),
    (_any("appears? occurs?") + _ONLY, f"times in {_WHOLE}"),
)
# In a list of contents, less is needed: "40 cards", "12 Events", "Gull × 4".
ALL_IN_CONTENTS = (f"^|{CONTENTS}[(:] ", "$|[-,:(+)|] |in |total |plus |and ")
NAMED_IN_CONTENTS = ("^|[,:(+] |and |plus ", "")
NAME_THEN_COUNT_IN_CONTENTS = ("(?:deck )?(?:[-(:|] )?(?:× )?", "(?:% |× |copies )?(?:$|[|),] )")

# Players

PLAYERS = _set("players player people")
RANGE = _set("- to or and")
_SEATS = _any("supports? takes seats plays plays_with played_by played_with accommodates needs gather")
# What stands before and after the range of players of the whole game, and then its greatest number.
WHOLE_RANGE = (
    (
        "(?:^|designed |suitable |made |is )for ",
        "$|[·•|(] |, (?:age|[0-9])|" + _any("aged? ages and set in about who that"),
    ),
    ("game (?:[^,]*for|of) ", ""),
    (f"{_SEATS}(?:from |between )?", ""),
    ("^|[·•|] ", "$|[·•|] |, (?:age|[0-9])|can play |compete |take "),
    ("(?<!in )(?<!for )(?<!playing )(?:a|an) ", r"(?:\w+ ){0,3}game "),
)
MOST_PLAYERS = (
    (f"(?:game |game is |{_SEATS})(?:for |with )?up to |maximum of ", ""),
    ("^(?:for )?up to ", "$|can play |may play "),
)
OTHER_GAME = _any("solo variants? expansions? teams? boxes copies sets decks best recommended not than if")

# Columns

# Cards of one name that differ in one of these are versions of one card.
VERSION_FIELDS = _set("""level lvl tier suit color side stage order variant version edition era age
    language""")
# A column with one of these in its heading tells of a card after some change.
LATER_STATE = _set("upgrade upgraded upgrades level evolved flipped promoted improved empowered bonus boost")
# What a column of numbers may hold on purpose.
NO_NUMBER = _set("n/a na no none nil free any all var variable varies special inf infinite unlimited max")
