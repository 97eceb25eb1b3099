"""Something in a booklet or handout runs off its page.

Text flows from page to page by itself, but a table can be too wide for one, and a cover can have too much to
say. Use fewer columns or shorter words, or make the type smaller in `book/style.css`.

Fails:

    # rules.md
    | Quartermastering | Circumnavigation | Disembarkation | Swashbuckling | Cartographically | Keelhauling |
    |---|---|---|---|---|---|
    # book/style.css
    th { font-size: 14pt; }

Passes:

    # book/style.css
    th { font-size: 7pt; }
"""
