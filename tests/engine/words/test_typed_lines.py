from io import BufferedReader, BytesIO, RawIOBase

import pytest

from engine.words.typed_lines import CHUNK_BYTES, LONGEST_LINE, read_lines


class Pipe(RawIOBase):
    """Hands over one piece at each read."""

    def __init__(self, pieces):
        self.pieces = iter(pieces)

    def readable(self):
        return True

    def readinto(self, buffer):
        piece = next(self.pieces, b"")
        buffer[: len(piece)] = piece
        return len(piece)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_lines_read_the_same_whole_or_a_byte_at_a_time(encoding, line_end):
    lines = ["café", "", "polar bear", "o\u2019clock"]
    data = line_end.join(lines).encode(encoding)
    assert list(read_lines(BytesIO(data))) == lines
    assert list(read_lines(BufferedReader(Pipe(bytes([byte]) for byte in data)))) == lines


def test_an_overlong_line_is_cut_before_its_end_arrives_and_the_next_is_read():
    pieces = iter([b"cat\n", *[b"a" * CHUNK_BYTES] * 50, b"aaa\ndog"])
    lines = read_lines(BufferedReader(Pipe(pieces)))
    assert next(lines) == "cat"
    assert len(next(lines)) == LONGEST_LINE + 1
    assert pieces.__length_hint__() == 50
    assert list(lines) == ["dog"]
