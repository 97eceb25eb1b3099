"""No font has one of the characters in a text.

The bundled fonts cover Latin, Greek, Cyrillic and common symbols. For anything else, put a .ttf or .otf
file that has it in the game's `fonts/` folder: it is then used wherever it is needed.

Fails:

    # cards.yaml
    - {name: 海賊}

Passes:

    # cards.yaml
    - {name: Пират ★}
"""
