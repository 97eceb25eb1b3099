import pytest

from tests.support.books import books_of
from tests.support.pdf import page_texts, pages

CARDS = """
- {name: Gale, cost: 2, speed: 4, text: Every ship drifts one league., flavor: It howls all night.}
- {name: Calm, text: Wait.}
"""


@pytest.mark.parametrize("arguments", ["", "width='40mm'", "width='55mm'"])
def test_each_rule_is_printed_once_and_nothing_is_tiny(tmp_path, arguments):
    rules = f"{{{{ card_reference(notes={{'gale': 'Even wrecks.'}}, {arguments}) }}}}"
    pdf = books_of(tmp_path, rules, {"cards.yaml": CARDS})["rules.pdf"]
    text = page_texts(pdf)[1]
    assert [text.count(words) for words in ("drifts", "Wait.", "Even wrecks.")] == [1, 1, 1]
    letters = pages(pdf)[1].chars
    assert min(each["size"] for each in letters) >= 4
    assert min(each["size"] for each in letters if each["text"] in "Wv") >= 7
