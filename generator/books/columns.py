"""Deals a handout's text into two columns.

WeasyPrint balances CSS columns by laying them out again and again, which takes seconds for a page. So the
text is laid out once, as one long column, and its finished blocks are moved into place here.
"""

from typing import Any, NamedTuple


class _Run(NamedTuple):
    """Blocks that stay together, such as a heading and its first paragraph."""

    blocks: list[Any]
    top: float
    bottom: float


def _blocks_in(box: Any) -> list[Any]:
    """A list may be parted between its items."""
    return [
        block
        for child in box.children
        for block in (_blocks_in(child) if child.element_tag in ("ul", "ol") and child.children else [child])
    ]


def _runs(blocks: list[Any]) -> list[_Run]:
    groups: list[list[Any]] = []
    for block in blocks:
        if groups and groups[-1][-1].style["break_after"] == "avoid":
            groups[-1].append(block)
        else:
            groups.append([block])
    return [
        _Run(group, group[0].border_box_y(), group[-1].border_box_y() + group[-1].border_height())
        for group in groups
    ]


def find_holder(page: Any) -> Any:
    """The box of the element with the class `columns`, if there is one."""
    classed = (box for box in page.descendants() if box.element is not None and hasattr(box, "children"))
    return next((box for box in classed if "columns" in box.element.get("class", "").split()), None)


class Columns:
    def __init__(self, holder: Any, pages: list[Any]) -> None:
        self._holder, self._pages = holder, pages
        self._runs = _runs(_blocks_in(holder))
        self._tops = [holder.content_box_y(), *(page.content_box_y() for page in pages[1:])]

    def _dealt(self, pages: int, fill: float) -> list[list[_Run]] | None:
        """The runs of each column, if they fit with every column cut to `fill` of its height."""
        columns, waiting = [], self._runs
        for page, top in zip(self._pages[:pages], self._tops, strict=False):
            room = max(page.content_box_y() + page.height - top, 0) * fill
            for _ in range(2):
                taken = [run for run in waiting if run.bottom - waiting[0].top <= room]
                columns.append(taken)
                waiting = waiting[len(taken) :]
        return None if waiting else columns

    def fill(self, pages: int) -> float:
        """How full that many pages would be. Over 1, the text does not fit."""
        low, high = 0.0, 64.0
        while high - low > 0.002:
            middle = (low + high) / 2
            low, high = (middle, high) if self._dealt(pages, middle) is None else (low, middle)
        return high

    def deal(self, pages: int) -> None:
        """For a number of pages that the text fits."""
        columns = self._dealt(pages, self.fill(pages)) or []
        self._holder.children = ()
        for index, runs in enumerate(columns):
            page, top = self._pages[index // 2], self._tops[index // 2]
            across = (page.width - self._holder.width) * (index % 2)
            blocks = [block for run in runs for block in run.blocks]
            for block in blocks:
                block.translate(across, top - runs[0].top)
            root = page.children[0]
            root.children = (*root.children, *blocks)
