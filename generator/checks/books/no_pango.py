"""Pango is not installed, so booklets and handouts are written as HTML.

WeasyPrint lays out text with Pango, a system library that pip cannot install. Without it, all else is checked
and built as usual, and each book is one HTML file for a browser to print. What depends on pages is skipped:
the checks for overflow, page numbers in the contents, and `rules-booklet.pdf`. The note gives the command
that installs Pango on your system.

Fails:

    # rules.md (without Pango)
    Draw a card.

Passes:

    # rules.md
    Draw a card.
"""
