"""Which encoding a text file is in. General detectors guess wrongly on a few Cyrillic words."""

import codecs
import re

DAMAGED = "\ufffd"
"""What stands in for bytes that mean nothing, so that they can be reported by row."""

_MARKS = {
    codecs.BOM_UTF8: "UTF-8",
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
_SAMPLE = 200_000
_WORD = re.compile(rb"[A-Za-z\xc0-\xff\xa5\xa8\xaa\xaf\xb2\xb3\xb4\xb8\xba\xbf]{2,}")


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    marked = (name for mark, name in _MARKS.items() if data.startswith(mark))
    encoding = next(marked, None) or _bare_utf16(data) or _utf8(data) or _windows(data)
    return data.decode(encoding, errors="replace").removeprefix("\ufeff"), encoding


def _bare_utf16(data: bytes) -> str | None:
    even, odd = data[:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
    if even + odd <= min(len(data), _SAMPLE) // 100:
        return None
    return "UTF-16LE" if odd > 9 * even else "UTF-16BE" if even > 9 * odd else None


def _utf8(data: bytes) -> str | None:
    """Also when a few bytes are not UTF-8: read as anything else, all the rest would be garbled."""
    text = data.decode(errors="replace")
    damaged = text.count(DAMAGED)
    sound = len(text) - len(text.encode("ascii", errors="ignore")) - damaged
    return "UTF-8" if sound >= damaged - data.count(DAMAGED.encode()) else None


def _windows(data: bytes) -> str:
    """A Cyrillic word is all high bytes, while a Western one mixes them with ASCII letters."""
    words = [word for word in _WORD.findall(data) if not word.isascii()]
    cyrillic = sum(min(word) > 0x7F for word in words)
    return "Windows-1251" if cyrillic > len(words) - cyrillic else "Windows-1252"
