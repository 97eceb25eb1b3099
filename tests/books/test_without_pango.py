import platform
import re

import pytest

from generator.books.typesetting.pango import install_command
from tests.support.books import SCENARIO, hide_pango, png, proof_of

RULES = "# Play\n\nA rat costs {{ cards.rat.score }} <script>.\n\n{{ card('rat') }}\n\n![Flag](flag.png)"
FILES = {
    "scenarios/calm.yaml": SCENARIO,
    "art/flag.png": png("red"),
    "book/style.css": 'p { background: url(flag.png) } p::after { content: "</style><script>" }',
}


@pytest.fixture
def proved(tmp_path, monkeypatch):
    hide_pango(monkeypatch)
    return proof_of(tmp_path, RULES, FILES)


def test_one_note_says_what_was_skipped_and_how_to_install_it(proved, capfd):
    (found,) = proved.diagnostics
    assert (found.code, found.severity) == ("no-pango", "note")
    assert install_command() in found.hint
    assert install_command() in proved.books.advice[0]
    assert capfd.readouterr() == ("", "")


def test_the_books_are_html_that_needs_no_other_file(proved):
    files = {name: data.decode() for name, data in proved.books.files().items()}
    assert list(files) == ["rules.html", "handouts/calm.html"]
    assert "A rat costs -1 &lt;script&gt;." in files["rules.html"]
    assert "Every ship drifts." in files["handouts/calm.html"]
    for page in files.values():
        assert {found[:5] for found in re.findall(r'(?:src="|url\()([^")]*)', page)} == {"data:"}
        assert page.count("</style>") == 1
        assert page.index("default-src 'none'") < page.index("<style>")


def test_mistakes_in_the_rules_are_still_found(tmp_path, monkeypatch):
    hide_pango(monkeypatch)
    codes = [found.code for found in proof_of(tmp_path, "[x](#y)\n\n船").diagnostics]
    assert codes == ["broken-link", "missing-glyph"]


@pytest.mark.parametrize(
    ("system", "release", "start"),
    [
        ("linux", {"ID": "linuxmint", "ID_LIKE": "ubuntu debian"}, "sudo apt-get install libpango"),
        ("linux", {"ID": "fedora"}, "sudo dnf"),
        ("linux", {"ID": "unheard-of"}, "conda install"),
        ("darwin", {}, "brew install pango"),
        ("win32", {}, "winget install"),
    ],
)
def test_the_command_suits_the_system(monkeypatch, system, release, start):
    monkeypatch.delenv("CONDA_PREFIX", raising=False)
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: release)
    assert install_command(system).startswith(start)
