"""A file in `fonts/` is damaged, is not a font, or forbids embedding.

Replace it with a sound TrueType or OpenType file, or take it out.

Fails:

    # cards.yaml
    - {name: Cannon}
    # fonts/Fancy.ttf
    <html>404 Not Found</html>

Passes:

    # fonts/Fancy.ttf (deleted)
"""
