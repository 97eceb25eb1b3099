"""YAML would drop part of an unquoted value.

A `#` after a space starts a comment, a comma between braces ends a value, and a leading `&word` is an
anchor. Put the text in quotes. This is an error where the loss is certain (`#1`, `#ff0000`) and a
warning where a comment only looks like more text. Two spaces before `#` mark a real comment.

Fails:

    # cards.yaml
    - name: First Mate
      text: Take the #1 card.

Passes:

    # cards.yaml
    - name: First Mate
      text: "Take the #1 card."
"""
