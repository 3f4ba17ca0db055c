"""A phrase is rendered and cached as a clip for each clause, and the clips are joined as it is said.

"Two werds, 31 points. Over to Cara." then shares its clips with most other turns.
"""

import re
import textwrap
from dataclasses import dataclass

LONGEST = 80  # characters, so that no one request keeps the worker for long
# In seconds, at the usual pace. With the clips' own margins, they are near those of a phrase said in one go.
COMMA_PAUSE = 0.1
SENTENCE_PAUSE = 0.25
_BREAK = re.compile(r"(?<=[.!?,;:…])(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bSt\.)(?<!\bMrs\.)\s+")


@dataclass(frozen=True)
class Clause:
    text: str
    """What is rendered. Clauses with the same text share a clip."""
    pause: float
    """The seconds of silence that follow it."""


def clauses(phrase: str) -> list[Clause]:
    found = []
    for clause in _BREAK.split(phrase):
        *cut_off, last = textwrap.wrap(clause, LONGEST) or [""]
        found += [Clause(f"{part},", 0) for part in cut_off]
        if last:
            found.append(Clause(_shared_text(last), COMMA_PAUSE if last[-1] in ",;:" else SENTENCE_PAUSE))
    return found


def _shared_text(clause: str) -> str:
    """A lone name or word is said in the same way wherever it stands, unless it is a question."""
    if " " in clause or clause.endswith("?"):
        return clause
    word = clause.rstrip(".!,;:…")
    return f"{word.lower() if word.istitle() and word.isalpha() else word}."
