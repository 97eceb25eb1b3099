"""A link to a Google Sheets document, and the address of its download."""

import re
from typing import NamedTuple

HOST = "docs.google.com"
_LINK = (
    r"https://docs\.google\.com(?:/a/[a-z0-9.-]+)?/spreadsheets(?:/u/[0-9]+)?"
    r"/d/(?P<key>(?:e/)?[A-Za-z0-9_-]{10,200})(?P<rest>[/?#]\S*)?"
)


class SheetsLink(NamedTuple):
    # The document's id. That of a published one starts with `e/`.
    key: str
    # The number of a tab, or "".
    gid: str

    def address(self, suffix: str) -> str:
        """Give the address of the whole workbook or, in a format that has no tabs, of the link's tab."""
        gid = self.gid if suffix in (".csv", ".tsv") else ""
        if self.key.startswith("e/"):
            query = f"pub?{f'gid={gid}&single=true&' * bool(gid)}output={suffix[1:]}"
        else:
            query = f"export?format={suffix[1:]}{f'&gid={gid}' * bool(gid)}"
        return f"https://{HOST}/spreadsheets/d/{self.key}/{query}"


def parse_link(text: str) -> SheetsLink:
    """Take the ids from a link. Nothing else of it is ever sent anywhere."""
    if not (found := re.fullmatch(_LINK, text.strip())):
        raise ValueError(
            f"'{text[:80]}' is not a link to Google Sheets. "
            f"Copy the sheet's address, which starts with https://{HOST}/spreadsheets/d/."
        )
    # The one after `#` is the tab that was open.
    gids = re.findall("[?&#]gid=([0-9]{1,12})", found["rest"] or "")
    return SheetsLink(found["key"], gids[-1] if gids else "")
