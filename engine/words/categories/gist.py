"""Finds what wordings have in common: "things you find in a garage", "garage items" and "in the garage" are one."""

import re
from functools import lru_cache

from engine.words.categories.wording import category_key, singular_token, tokens_of

Gist = frozenset[str]

# These stand in a gist for a way of asking. "Things in a tree" are not "trees", nor "things you bite" those that bite.
THING, YOU, WITH, DOES = "thing", "you", "with", "does"

_VAGUE = "THING|WORD|TERM|ITEM|OBJECT|STUFF|SOMETHING|ANYTHING|EVERYTHING|VOCABULARY|TERMINOLOGY"
_PLACED = "IN|INSIDE|ON|AT|AROUND|FROM|BY|DURING"
_REWRITES = (
    (rf"^(NAME|LIST|TELL ME|WHAT IS|WHAT ARE) (?=({_VAGUE})\b)", ""),
    (r"\b(MIGHT|MAY|WOULD|COULD|CAN|OFTEN|USUALLY|ALWAYS|COMMONLY|TYPICALLY|NORMALLY|GENERALLY) (?=\w)(?!OF\b)", ""),
    (rf"^({_VAGUE})( THAT)?( MOST| MANY)? (PEOPLE|PERSON|SOMEONE|EVERYONE|WE|I|YOUD|YOULL|YOURE)\b", r"\1 YOU"),
    (rf"\b(YOU )?(EXPECT TO )?(FIND|FOUND|SEE|SEEN|KEEP|KEPT|USE|USED) (?=({_PLACED})\b)", ""),
    (rf"\bYOU (HAVE|PUT) (?=({_PLACED})\b)", ""),
    (r"\b(TO DO|RELATED|RELATING|ASSOCIATED|CONNECTED|YOU ASSOCIATE) (WITH|TO)\b", "ABOUT"),
    (r"^WORD (FOR|MEANING|THAT MEANS?)\b", "SYNONYM"),
    (rf"\b(THAT|WHICH|WHO) (?!(ARE|IS|BE|HAVE|HAS|YOU|ABOUT|MADE|{_PLACED})\b)", f"{DOES} "),
    (r" (YOU|ON|IN)$", r" \1_"),  # a last word is no padding: "things that cut you", "things you turn on"
    (rf"^({_VAGUE}) TO\b", r"\1 YOU"),
    (rf"^({_VAGUE})\b|\b({_VAGUE})$|^(?=({_PLACED})\b)", f"{THING} "),
    (r"\bYOU\b", YOU),
    (r"\b(WITH|HAVE|HAS|HAVING)\b(?!$)", WITH),
    (r"\bMADE OUT\b", "MADE"),
    (rf"\b({_PLACED}|OF|TO|FOR|ABOUT|THAT|WHICH|WHO|IS|ARE|BE|AND|OR|IT|THEM|THEIR)\b", ""),
)
_FLOURISHES = frozenset({"FAVORITE", "FAVOURITE", "FAMOUS", "POPULAR", "COMMON", "TYPICAL", "WELL", "KNOWN", "BEST"})
_PATTERNS = tuple((re.compile(pattern), replacement) for pattern, replacement in _REWRITES)


@lru_cache(maxsize=2048)
def gist(text: str) -> Gist:
    """The words that matter, in any order."""
    key = category_key(text)
    for pattern, replacement in _PATTERNS:
        key = pattern.sub(replacement, key)
    return frozenset(key.split())


def readings(text: str) -> list[Gist]:
    """The gists to look for, best first: "famous rivers" are rivers, and "garage" may mean the things in one."""
    found = [gist(text), gist(text) - _FLOURISHES]
    if all(token == singular_token(token) for token in tokens_of(text)):
        found.append(gist(text) | {THING})
    return found if subject(found[1]) else found[:1]


def subject(words: Gist) -> Gist:
    return words - {THING, YOU, WITH, DOES}


def hints(text: str) -> list[str]:
    """Scraps of the text's longest word. A heading that has none of them cannot have the same gist."""
    words = subject(readings(text)[-1] - _FLOURISHES) or subject(gist(text))
    longest = max(sorted(word for word in words if word.isalnum() and word != "SYNONYM"), key=len, default="")
    return [longest[:3], *(token for token in tokens_of(text) if singular_token(token) == longest)] if longest else []
