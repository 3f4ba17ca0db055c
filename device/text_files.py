"""The one place where people's bytes become text: settings, word files, game records and standard input."""

import math
from pathlib import Path
from typing import BinaryIO

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_DOCUMENTS = ("{\\rtf", "%PDF")  # These are made of letters, but are no plain text.


class TextError(Exception):
    """The message follows the file's name, as in "words.txt is not plain text"."""


def read_text(path: Path, *, megabytes: int) -> str | None:
    """None if there is no such file."""
    try:
        with path.open("rb") as file:
            return text_from(file, megabytes=megabytes)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise TextError(f"cannot be read ({error.strerror}).") from error


def text_from(stream: BinaryIO, *, megabytes: int) -> str:
    from charset_normalizer import from_bytes  # Slow to import, and most commands read no text.

    data = stream.read(megabytes * 1_000_000 + 1)
    if len(data) > megabytes * 1_000_000:
        raise TextError(f"is over {megabytes} MB, which is too large.")
    # A list of words looks nothing like prose, so no reading is rejected for being odd, and none outranks Unicode.
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None:
        raise TextError("has unreadable bytes. Save it again as plain text (UTF-8).")
    text = str(match)
    if "\0" in text or text.startswith(_DOCUMENTS):
        raise TextError("is not plain text. Save it again as plain text (UTF-8).")
    return text
