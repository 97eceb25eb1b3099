"""A spreadsheet's error values, such as #REF!. A workbook marks them; in CSV only the text tells."""

import re

from generator.diagnostics import Diagnostic, Span, error

# As Excel, LibreOffice and Google Sheets spell them in the languages whose headings are known.
_NAMES = """
    REF DIV/0 VALUE NAME NUM NULL SPILL CALC ERROR FIELD BLOCKED CONNECT BUSY UNKNOWN
    BEZUG WERT ZAHL ÜBERLAUF KALK VALEUR NOM NOMBRE NUL PROPAGATION EPARS VALOR NULO DESBORDAMIENTO
    RIF VALORE NOME NULLO ESPANSIONE NÚM DESPEJAR VERW WAARDE NAAM GETAL DEEL/0 DELING.DOOR.0 LEEG OVERLOOP
    ADR ARG NAZWA LICZBA DZIEL/0 ZERO ROZLANIE ODKAZ HODNOTA NÁZEV ČÍSLO DĚLENÍ_NULOU PŘESAH
    ССЫЛКА ЗНАЧ ЗНАЧЕН ИМЯ ЧИСЛО ДЕЛ/0 ПУСТО ПЕРЕНОС N/D
"""
_WITHOUT_A_SIGN = "N/A NV N/D N/B N.V.T. Н/Д NENÍ_K_DISPOZICI GETTING_DATA"
_ERRORS = frozenset(
    f"#{a}{name}{b}" for name in _NAMES.split() for a, b in (("", "!"), ("", "?"), "¡!", "¿?")
)
_ERRORS |= {f"#{name}" for name in _WITHOUT_A_SIGN.split()}
_NUMBERED = r"#{4,}|(Err|Fehler|Errore|Erro|Fout|Błąd|Chyba|Ошибка|エラー|错误) ?:[57]\d\d"


def is_error_text(text: str) -> bool:
    return text in _ERRORS or ((text[0] == "#" or text[-4:-3] == ":") and bool(re.fullmatch(_NUMBERED, text)))


def cell_error(span: Span, text: str) -> Diagnostic:
    return error("bad-cell", span, f"This cell holds the spreadsheet error {text}.", "Mend its formula.")
