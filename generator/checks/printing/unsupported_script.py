"""A text is in a script that cannot be set correctly.

Right-to-left scripts such as Arabic and Hebrew, and those whose letters join and change places, such as
Devanagari and Thai, are refused rather than printed wrongly. Save such words as an image.

Fails:

    # cards.yaml
    - {name: שודד}

Passes:

    # cards.yaml
    - {name: Πειρατής}
"""
