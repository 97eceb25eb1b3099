"""Hides characters from the YAML parser without moving any line or column.

Each is swapped for a Unicode noncharacter, which no text uses, and swapped back in the values read.
"""

import re

_SIGNS = "#:*&!{}[]@`%\"'>|-?,\\"
# YAML ends a line at these, and editors don't. Word processors mean a line break by them.
_BREAKS = "\x0b\x0c\x85\u2028\u2029"
_HIDE = {ord(sign): 0xFDD0 + index for index, sign in enumerate(_SIGNS + _BREAKS)}
_SHOW = {mask: "\n" if chr(sign) in _BREAKS else chr(sign) for sign, mask in _HIDE.items()}
_ALWAYS_HIDDEN = re.compile(rf"(?<![\w\"']):[^\W\d_][\w-]*:(?![^\s,}}\]])|[{_BREAKS}]")
# Ruby, and so Squib, writes each key as `:title:`.
_RUBY_KEYS = re.compile(r"(?:#.*+|[-\s])*+:\w+: .*\n +:\w+:")
_KEY_OR_HIDDEN = rf"(?m)(^[ -]*+:\w+:)|{_ALWAYS_HIDDEN.pattern}"


def mask(text: str) -> str:
    return text.translate(_HIDE)


def unmask(text: str) -> str:
    return text if text.isascii() else text.translate(_SHOW)


def mask_icons(text: str) -> str:
    """Let `:icon:` stand in unquoted text, where its last colon would start a mapping."""
    if _RUBY_KEYS.match(text):
        return re.sub(_KEY_OR_HIDDEN, lambda found: found[1] or mask(found[0]), text)
    return _ALWAYS_HIDDEN.sub(lambda found: mask(found[0]), text)
