"""Workbooks whose cells are formatted in parts, and that formatting as other libraries read it."""

import io
import re
import zipfile
from xml.etree import ElementTree
from xml.sax.saxutils import escape

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from tests.support.table_edits import members
from tests.support.workbooks import ods, rewritten, xlsx

_FONTS = {"b": {"b": True}, "i": {"i": True}, "red": {"color": "FF0000", "sz": 14}}
_STYLES = {"b": 'fo:font-weight="bold"', "i": 'fo:font-style="italic"', "red": 'fo:color="#ff0000"'}
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"


def rich_workbook(kind, rows):
    """`kind` is inline, shared or ods. A cell may be a list of (text, look), where a look is b, i or red."""
    parts = [value for row in rows for value in row if isinstance(value, list)]
    marked = [[f"@{parts.index(one)}@" if isinstance(one, list) else one for one in row] for row in rows]
    if kind == "ods":
        return rewritten(ods({"Cards": marked}), "content.xml", lambda xml: _with_spans(xml.decode(), parts))
    raw = xlsx({"Cards": [[_runs(one) if isinstance(one, list) else one for one in row] for row in rows]})
    return _with_shared_strings(raw) if kind == "shared" else raw


def _runs(parts):
    return CellRichText(
        [TextBlock(InlineFont(**_FONTS[look]), text) if look else text for text, look in parts]
    )


def _with_shared_strings(raw):
    """Move the strings to where Excel keeps them."""
    strings = []

    def shared(found):
        strings.append(b"<si>%s</si>" % found[1])
        return b't="s"><v>%d</v>' % (len(strings) - 1)

    cell = re.compile(rb'(?s)t="inlineStr"><is>(.*?)</is>')
    raw = rewritten(raw, "xl/worksheets/sheet1.xml", lambda xml: cell.sub(shared, xml))
    assert strings
    part = b'<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">%s</sst>' % b"".join(
        strings
    )
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'.encode()
    result = io.BytesIO(rewritten(raw, "[Content_Types].xml", lambda xml: xml.replace(b"</Types>", listed)))
    with zipfile.ZipFile(result, "a") as archive:
        archive.writestr("xl/sharedStrings.xml", part)
    return result.getvalue()


def _with_spans(xml, parts):
    def spans(found):
        lines = (
            "</text:p><text:p>".join(
                f'<text:span text:style-name="{look}">{line}</text:span>' if look else line
                for line in escape(text).split("\n")
            )
            for text, look in parts[int(found[1])]
        )
        return "".join(lines)

    styles = "".join(
        f'<style:style style:name="{name}" style:family="text" xmlns:style="urn:s" xmlns:fo="urn:f">'
        f"<style:text-properties {look}/></style:style>"
        for name, look in _STYLES.items()
    )
    xml = xml.replace(
        "<office:automatic-styles/>", f"<office:automatic-styles>{styles}</office:automatic-styles>"
    )
    return re.sub(r"@(\d+)@", spans, xml).encode()


def looks_of_last_cell(raw):
    """Give each character of the sheet's last cell, with its formatting."""
    if xml := members(raw).get("content.xml"):
        *_, cell = (one for one in ElementTree.fromstring(xml).iter() if one.tag.endswith("}table-cell"))
        return [pair for line in cell for pair in [("\n", ""), *_looks(line, "")]][1:]
    *_, row = openpyxl.load_workbook(io.BytesIO(raw), rich_text=True).active.values
    runs = row[-1] if isinstance(row[-1], CellRichText) else [row[-1]]
    return [(letter, getattr(run, "font", "")) for run in runs for letter in str(run)]


def _looks(element, look):
    look = element.get(f"{_TEXT}style-name", look)
    yield from ((letter, look) for letter in (" " if element.tag == f"{_TEXT}s" else element.text or ""))
    for child in element:
        yield from _looks(child, look)
        yield from ((letter, look) for letter in child.tail or "")
