"""Reads the word lists of Debian's scowl. A list's size, from 10 to 95, says how large a dictionary would hold it."""

import unicodedata
from functools import cache
from pathlib import Path

FOLDER = Path("/usr/share/dict/scowl")
LARGEST = 80
STANDARD = ("english", "american", "british", "british_z")
# Each kind of variant spelling, and the smallest size at which it is admitted.
VARIANTS = {"variant_1": 50, "british_variant_1": 50, "variant_2": 60, "british_variant_2": 60, "variant_3": 80}


@cache
def sizes(*kinds: str) -> dict[str, int]:
    """The smallest size that holds each entry of these kinds ("words", "upper"...), as written but for accents."""
    found: dict[str, int] = {}
    for spelling, floor in (dict.fromkeys(STANDARD, 0) | VARIANTS).items():
        for path in sorted(path for kind in kinds for path in FOLDER.glob(f"{spelling}-{kind}.*")):
            size = max(int(path.suffix[1:]), floor)
            if size <= LARGEST:
                text = unicodedata.normalize("NFKD", path.read_text("utf-8")).encode("ascii", "ignore").decode()
                for entry in text.split():
                    found[entry] = min(size, found.get(entry, size))
    return found


def words_in(*spellings: str) -> set[str]:
    """The ordinary words of these spellings. Those that all countries share are under "english"."""
    paths = (path for spelling in spellings for path in FOLDER.glob(f"{spelling}-words.*"))
    return {word for path in paths if int(path.suffix[1:]) <= LARGEST for word in path.read_text("utf-8").split()}
