"""A layout or `fallback_fonts` names a font that is not there.

Fonts installed on the computer are never used, so that a game prints the same everywhere. Copy the .ttf
or .otf files into the game's `fonts/` folder, and name the family or a file.

Fails:

    # cards.yaml
    - {name: Cannon}
    # layouts/default.yaml
    extends: default
    styles: {title: {font: Pirate One}}

Passes:

    # layouts/default.yaml
    extends: default
    styles: {title: {font: Pirata One}}
"""
