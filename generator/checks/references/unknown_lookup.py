"""A `{{ look-up }}` or an expression names something that does not exist.

In a card's text, `{{ score }}` is the card's own field and `{{ cards.sea_chest.score }}` another
card's. In a layout or a check, a field that no card of the deck has is reported here too.

Fails:

    # cards.yaml
    - name: Sea Chest
      score: 2
      text: Worth {{ scor }} at the end.

Passes:

    # cards.yaml
    - name: Sea Chest
      score: 2
      text: Worth {{ score }} at the end.
"""
