"""Reads the name of a zip's entry, which old tools wrote in the code page of their machine."""

from __future__ import annotations

import contextlib
import re
import zipfile
import zlib

UTF8_FLAG = 0x800
# Japanese and Traditional Chinese, where the second byte of some common letters is a backslash.
TWO_BYTE_CODE_PAGES = ("cp932", "cp950")
# Other code pages can be misread as those. A letter right after a Latin one is really an accented
# one, as in Zoë, and half-width kana are what cp932 makes of most foreign bytes.
ENDS_IN_A_TWO_BYTE_LETTER = r"[^\uff61-\uff9f]*(?<![A-Za-z])[^\0-\x7f]"


def split_name(entry: zipfile.ZipInfo) -> tuple[list[str], bool]:
    """The name's parts between separators, and whether its letters may be garbled."""
    if entry.flag_bits & UTF8_FLAG:
        return re.split(r"[/\\]", entry.filename), False
    written = entry.orig_filename.encode("cp437")  # which is how zipfile has read the bytes
    name = (_unicode_field(entry.extra, written) or written).partition(b"\0")[0]
    try:
        return re.split(r"[/\\]", name.decode()), False  # macOS writes UTF-8, and does not say so
    except UnicodeDecodeError:
        return [part.decode("cp437") for part in _split_bytes(name)], True


def _unicode_field(extra: bytes, written: bytes) -> bytes:
    """The name in UTF-8, if the tool added it. zipfile reads this only from Python 3.12 on."""
    checksum = zlib.crc32(written).to_bytes(4, "little")
    field = re.search(b"up(..)\x01" + re.escape(checksum), extra, re.DOTALL)
    if not field:
        return b""
    return extra[field.end() : field.end(1) + int.from_bytes(field[1], "little")]


def _split_bytes(name: bytes) -> list[bytes]:
    parts, start = [], 0
    for separator in re.finditer(rb"[/\\]", name):
        part = name[start : separator.start()]
        if separator[0] == b"/" or not _may_end_in_half_a_letter(part, has_slashes=b"/" in name):
            parts.append(part)
            start = separator.end()
    return [*parts, name[start:]]


def _may_end_in_half_a_letter(part: bytes, has_slashes: bool) -> bool:
    """Whether the backslash that follows belongs to the name, as in 表, and not to the path."""
    if part[-1:].isascii():
        return False
    if has_slashes:  # a tool that writes slashes has no use for backslashes
        return True
    for code_page in TWO_BYTE_CODE_PAGES:
        with contextlib.suppress(UnicodeDecodeError):
            if re.fullmatch(ENDS_IN_A_TWO_BYTE_LETTER, (part + b"\\").decode(code_page)):
                return True
    return False
