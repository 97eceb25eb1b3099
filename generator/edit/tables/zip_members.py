"""Replaces some members of a zip file, and copies the others without unpacking them."""

import io
import zipfile
from collections.abc import Mapping
from copy import copy


def with_members(raw: bytes, changed: Mapping[str, str]) -> bytes:
    """Give the file with these texts in place of the members so named, in any letter case."""
    texts = {name.lower(): text for name, text in changed.items()}
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(raw)) as old, zipfile.ZipFile(result, "w") as new:
        members = sorted(old.infolist(), key=lambda member: member.header_offset)
        ends = [*(member.header_offset for member in members[1:]), old.start_dir]
        for member, end in zip(members, ends, strict=True):
            moved = copy(member)
            if (text := texts.get(member.filename.lower().replace("\\", "/"))) is not None:
                new.writestr(moved, text.encode())
                continue
            moved.header_offset = result.tell()
            result.write(raw[member.header_offset : end])
            new.filelist.append(moved)
            new.start_dir = result.tell()
        new.comment = old.comment
    return result.getvalue()
