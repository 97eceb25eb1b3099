r"""Card text holds another tool's markup, which is printed as typed.

`--markup html`, or the deck's `markup: html`, sets these as formatting: `<b>`, `<strong>`, `<i>`, `<em>`,
`<u>`, `<p>`, `<br>`, `\n`, `%n`, `&amp;`, `&lt;`, `&gt;`, `&quot;`, `&#39;` and `&nbsp;`. Any other tag
is still printed as typed. `markup: none` says that all of them are meant to be.

Fails:

    # cards.csv
    name,text
    Lamp,Draw one.<br>Then <i>rest</i>.

Passes:

    # game.yaml
    decks:
      cards: {markup: html}
"""
