"""Keeps Poppler from cutting off an outline that has a gradient and is turned on its side.

Poppler paints such a gradient only within the box round the path's points, and so loses half of the stroke.
Two lone points widen that box. They draw nothing, unless the stroke has round ends.
"""

import re

# As svg2pdf writes it: the pattern, the width, the ends, and then the path.
_OUTLINE = re.compile(
    rb"(?P<paint>/Pattern CS\n/\w+ SCN\n(?:/\w+ gs\n)?(?P<width>[\d.]+) w\n[\d.]+ M\n)(?P<ends>\d) J\n"
    rb"(?P<style>\d j\n\[(?P<dash>[^\]]*)\] [-\d.]+ d\n)(?P<path>(?:[-\d. ]+ [mlc]\n|h\n)+)S\b"
)


def with_room_for_outlines(operators: bytes) -> bytes:
    return _OUTLINE.sub(_with_room, operators)


def _with_room(outline: re.Match[bytes]) -> bytes:
    path, ends = outline["path"], outline["ends"]
    if not outline["dash"] and path.count(b"h") == path.count(b"m"):
        ends = b"0"  # A closed path has no ends to show.
    if ends == b"1":
        return outline[0]
    numbers, reach = [float(each) for each in re.findall(rb"[-\d.]+", path)], 2 * float(outline["width"])
    across, down = numbers[::2], numbers[1::2]
    corners = (min(across) - reach, min(down) - reach, max(across) + reach, max(down) + reach)
    return outline["paint"] + ends + b" J\n" + outline["style"] + path + b"%f %f m h %f %f m h S" % corners
