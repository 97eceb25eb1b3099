"""Gives numbered lists the numbers that were typed."""

from collections.abc import Sequence

from markdown_it.token import Token


def keep_list_numbers(tokens: Sequence[Token]) -> None:
    """Keep numbers that rise or fall, as a die's `2. 4. 6.` do. Others, such as `1. 1. 1.`, count on."""
    open_lists: list[list[Token]] = []
    for token in tokens:
        if token.type == "ordered_list_open":
            open_lists.append([])
        elif token.type == "list_item_open" and token.info:
            open_lists[-1].append(token)
        elif token.type == "ordered_list_close":
            items = open_lists.pop()
            typed = [int(item.info) for item in items]
            in_order = sorted(set(typed))
            numbers = typed if typed in (in_order, in_order[::-1]) else range(typed[0], typed[0] + len(typed))
            for item, number, before in zip(items, numbers, [0, *numbers], strict=False):
                # WeasyPrint reads neither `start` nor `value`.
                if number != before + 1:
                    item.attrSet("style", f"counter-increment: list-item {number - before}")
                if number > 99:
                    item.attrSet("class", "long-number")
