"""A phrase is rendered, cached and played a clause at a time.

The first then starts while the next renders, and "Two werds, 31 points. Over to Cara." shares its parts with most
other turns.
"""

import re
import textwrap

LONGEST = 80  # characters, so that no one request keeps the worker for long
_BREAK = re.compile(r"(?<=[.!?,;:…])(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bSt\.)(?<!\bMrs\.)\s+")


def clauses(phrase: str) -> list[str]:
    return [part for clause in _BREAK.split(phrase) for part in textwrap.wrap(clause, LONGEST)]
