"""WeasyPrint cannot use part of a game's own CSS or templates.

It leaves out a property or value that it does not know, which is most often a misspelling. This is an error
only if the book could not be laid out at all.

Fails:

    # rules.md
    Draw a card.
    # book/style.css
    p { colour: navy; }

Passes:

    # book/style.css
    p { color: navy; }
"""
