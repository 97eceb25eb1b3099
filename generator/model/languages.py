"""What a language's code says about how it is written."""

import re
import unicodedata

_RIGHT_TO_LEFT = ("ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks", "ps", "sd", "syr", "ug", "ur", "yi")
_RIGHT_TO_LEFT_SCRIPTS = ("arab", "hebr", "thaa", "syrc", "nkoo", "adlm")
_QUOTES = {
    "„“‚‘": "bg cs de et is lt sk sl",
    "„”«»": "pl ro",
    "„”»«": "hu",
    "„”‘’": "hr sr",
    "«»“”": "ca el es fr it pt-pt",
    "«»„“": "be ru uk",
    "«»‹›": "de-ch de-li fa",
    "«»‘’": "nb nn no",
    "»«›‹": "da",
    "””’’": "fi he sv",
    "”“’‘": "ar ur",
    "「」『』": "ja zh-hant zh-hk zh-tw",
}
QUOTATION_MARKS = "".join(sorted({*"“”‘’", *"".join(_QUOTES)}))


def is_right_to_left(language: str) -> bool:
    code, *rest = language.lower().split("-")
    scripts = [part for part in rest if len(part) == 4]
    return scripts[0] in _RIGHT_TO_LEFT_SCRIPTS if scripts else code in _RIGHT_TO_LEFT


def upper(text: str, language: str) -> str:
    """`text` in capitals. Turkish keeps its i's dot, Greek drops its stress marks, and Georgian has none."""
    code = language.lower().partition("-")[0]
    if code in ("tr", "az"):
        text = text.replace("i", "İ")
    elif code == "el":
        text = unicodedata.normalize("NFD", text).replace("\u0301", "")
    return text.upper() if text.isascii() else re.sub("[^\u10d0-\u10ff]+", lambda part: part[0].upper(), text)


def quotation_marks(language: str) -> list[str]:
    """The marks that open and close a quotation, and then one within it."""
    code, *rest = language.lower().split("-")
    names = [*(f"{code}-{part}" for part in rest), code]
    found = (marks for name in names for marks, languages in _QUOTES.items() if name in languages.split())
    marks = list(next(found, "“”‘’"))
    # French keeps a space inside its guillemets.
    return ["«\u00a0", "\u00a0»", *marks[2:]] if code == "fr" else marks
