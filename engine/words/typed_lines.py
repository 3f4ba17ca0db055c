"""Reads a list as people and their programs write one: in any common encoding, with any line ends, and with bullets."""

import codecs
import re
from collections.abc import Iterator
from io import BufferedIOBase

LONGEST_LINE = 1000
CHUNK_BYTES = 1 << 16

# Word processors turn a hyphen into a dash, and spreadsheets pad a row with separators and quotes.
DASHES = "-\u2013\u2014\u2212"
_PADDING = ' \t\xa0\ufeff\u200b\x1a,;"\u201c\u201d'
_BULLET = re.compile(rf"^([{DASHES}*+]\s|\d{{1,3}}[.)]\s|[\u2022\u25e6\u25aa\u2023\xb7\uf0b7])\s*")
_LINE_END = re.compile(r"\r*\n|\r")


def entry_on(line: str) -> str:
    """The line without its bullet, comment and padding. An overlong line is left as it is, to be refused."""
    if len(line) > LONGEST_LINE:
        return line
    return _BULLET.sub("", line.partition("#")[0].strip().strip(_PADDING)).strip(_PADDING)


def read_lines(stream: BufferedIOBase) -> Iterator[str]:
    """Each line as soon as it arrives. One of more than LONGEST_LINE characters is cut to one more than that."""
    start = stream.read1(CHUNK_BYTES)
    if len(start) == 1:
        start += stream.read1(CHUNK_BYTES)
    utf_16 = _utf_16_form(start)
    # Latin-1 keeps the bytes as they are until a whole line can show whether it is UTF-8.
    chunks = codecs.iterdecode(_chunks(start, stream), utf_16 or "latin-1", errors="replace")
    for line in _cut_into_lines(chunks):
        if len(line) > LONGEST_LINE:
            yield line[:LONGEST_LINE] + "\u2026"
        else:
            # Word processors have line breaks of their own.
            yield from re.split("[\v\f\x85\u2028\u2029]", line if utf_16 else _decode(line.encode("latin-1")))


def whole_text(data: bytes) -> str:
    """All at once, for a file too long to take line by line."""
    utf_16 = _utf_16_form(data)
    return data.decode(utf_16, errors="replace") if utf_16 else _decode(data)


def _chunks(start: bytes, stream: BufferedIOBase) -> Iterator[bytes]:
    chunk = start
    while chunk:
        yield chunk
        chunk = stream.read1(CHUNK_BYTES)


def _utf_16_form(start: bytes) -> str | None:
    """Without a byte order mark, UTF-16 shows by the zero byte that goes with each plain letter."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if len(start) > 1 and start[:2].count(0) == 1:
        return "utf-16-le" if start[0] else "utf-16-be"
    return None


def _cut_into_lines(chunks: Iterator[str]) -> Iterator[str]:
    unfinished, skipping, after_return = "", False, False
    for whole in chunks:
        chunk = whole.removeprefix("\n") if after_return else whole  # a line end may straddle two chunks
        after_return = whole.endswith("\r")
        if skipping and "\n" not in chunk and "\r" not in chunk:
            continue
        *lines, unfinished = _LINE_END.split(unfinished + chunk)
        yield from lines[1:] if skipping else lines
        skipping = len(unfinished) > LONGEST_LINE
        if skipping:
            yield unfinished
            unfinished = ""
    if unfinished:
        yield unfinished


def _decode(line: bytes) -> str:
    try:
        return line.decode("utf-8-sig")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
