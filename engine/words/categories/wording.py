"""Reads what a category's words ask for: a kind of thing ("birds") or a topic ("at the beach")."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum

from engine.words.spelling.word_list import Trait, listed
from engine.words.text import MAX_TYPED, plain_capitals


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


class Role(IntEnum):
    """What a word of a category says about its answers."""

    IS = 0  # "sticky things"
    GOES_WITH = 1  # "things in a jar"
    HAS = 2  # "things with lids"
    DOES = 3  # "things that drip"
    IS_DONE = 4  # "things you spread"


# A word's role is set by the last of these before it.
_ROLE_MARKS = {
    Role.IS: _words("IS ARE BE"),
    Role.GOES_WITH: _words("IN INSIDE ON AT FOR FROM ABOUT AROUND UNDER"),
    Role.HAS: _words("WITH HAVE HAS MADE"),
    Role.DOES: _words("THAT WHICH WHO"),
    Role.IS_DONE: _words("YOU YOUD WE PEOPLE TO"),
}
_ARTICLES = _words("A AN THE SOME ANY YOUR OUR MY DIFFERENT VARIOUS")
_OPENING = re.compile(r"^(NAME (?=AN? )|((KIND|TYPE|SORT|BREED|EXAMPLE|ITEM|PIECE)S?|NAMES|VARIET(Y|IES)|SPECIES) OF )")
_PROPERTY = re.compile(r"^(SOME)?(THING|OBJECT|STUFF) (THAT|WHICH|WITH|MADE|(YOU|WE) (?!.*\b(IN|AT|ON)\b))")
_CLAUSE = re.compile(
    r"\b(THAT|WHICH|WHO|WHAT|WHEN|WHERE|WHY|HOW|IF|THAN|TO|FOR|YOU|YOUD|YOURE|WE|I|THEY|IT|IS|ARE|BE|HAVE|HAS|DO|"
    r"CAN|COULD|WOULD|MIGHT|SHOULD|SOMEONE|SOMEBODY|REASON|EXCUSE)\b|\b(PEOPLE|PERSON) (?!IN\b|AT\b)|"
    r"^(\w*THING|OBJECT|ITEM|STUFF|WORD|PLACE) (?!(IN|ON|AT|AROUND|INSIDE|FROM|ABOUT|FOUND|RELATED|ASSOCIATED)\b)"
)
MOST_PLAIN_WORDS = 3
_JOINS = _words("AND OR")
_NEGATIONS = _words("NOT NO NEVER WITHOUT EXCEPT BUT ARENT ISNT DONT DOESNT CANT CANNOT WOULDNT SHOULDNT")
# Words that end the head of the phrase, and say nothing themselves.
_LINKS = _words(
    "OF IN ON AT TO FOR FROM WITH BY ABOUT AROUND INTO THAT WHICH WHO YOU WE I IT ARE IS BE CAN COULD WOULD MIGHT YOUD "
    "HAVE HAS DO FIND FOUND SEE SEEN USE USED RELATED RELATING ASSOCIATED CONNECTED GOING MADE"
)
# Heads that ask for anything to do with the rest.
_VAGUE = _words(
    "THING WORD TERM ITEM OBJECT STUFF SOMETHING ANYTHING EVERYTHING VOCABULARY TERMINOLOGY JARGON LINGO WAY PART"
)
# These make a category about the words themselves, where meaning is no guide.
_ABOUT_WORDS = _words("RHYME RHYMING SYLLABLE VOWEL CONSONANT SPELLED SPELT ANAGRAM HOMOPHONE OPPOSITE ANTONYM")
_WORD_KINDS = _words(
    "LONG SHORT BIG FUNNY RUDE SLANG COMPOUND FOREIGN ENGLISH FRENCH SPANISH GERMAN ITALIAN LATIN GREEK"
)
# Any word at all may be a title: JAWS is a film, and BLUR a band.
_TITLED = _words("FILM MOVIE SONG ALBUM BOOK NOVEL SHOW MUSICAL BAND GAME")
_NAMED_FREELY = _TITLED | _words(
    "BRAND MAKE COMPANY SHOP STORE TEAM CHARACTER SUPERHERO VILLAIN CELEBRITY SINGER ACTOR PLAYER NAME SURNAME "
    "NICKNAME APP WEBSITE"
)
_PERSONAL = _words("FAVORITE FAVOURITE FAMOUS BEST WORST")
# In the singular, each may ask for its kinds or for anything to do with it.
_SUBJECTS = _words(
    "SPORT MUSIC WEATHER DANCE ART CRAFT DRAMA FILM CINEMA TELEVISION LITERATURE POETRY PHOTOGRAPHY FASHION SCIENCE "
    "TECHNOLOGY MEDICINE ILLNESS EXERCISE TRANSPORT TRANSPORTATION TRAVEL CRIME LAW WAR RELIGION MYTHOLOGY GOVERNMENT "
    "LANGUAGE EDUCATION BUSINESS WORK ENERGY COMMUNICATION ENTERTAINMENT GAMBLING MAGIC WILDLIFE ARCHITECTURE CHESS"
)


@dataclass(frozen=True)
class Part:
    """One of the alternatives in "trees and shrubs"."""

    name: str  # every word, singular: BIRD OF PREY
    words: tuple[str, ...]  # those with a meaning: BIRD, PREY
    roles: tuple[Role, ...]  # one for each of those words
    head: str | None  # what a fitting word must be a kind of; None for a topic


@dataclass(frozen=True)
class CategoryPhrase:
    parts: tuple[Part, ...]
    negated: bool
    about_words: bool  # "long words", "rhymes with cat"
    named_freely: bool  # "films", "famous people"
    asks_for_titles: bool  # "films", and "brands" of no one kind
    is_property: bool  # "red things", "things that float"
    is_plain: bool  # a few nouns and adjectives, with no clause that might be misread


def category_key(text: str) -> str:
    """The same for every way of typing one category: "Birds ", "a bird" and "kinds of bird" all give BIRD."""
    words = [singular_token(token) for token in tokens_of(text) if token != ","]
    return " ".join(words or text.upper().split())


def read_phrase(text: str) -> CategoryPhrase:
    tokens = [singular_token(token) for token in tokens_of(text)]
    groups: list[list[str]] = [[]]
    for token in tokens:
        # In "things that are red and round", AND does not start an alternative.
        if (token in _JOINS or token == ",") and not _LINKS.intersection(groups[-1]):
            groups.append([])
        elif token != ",":
            groups[-1].append(token)
    parts = [_part(group) for group in groups]
    if parts[-1].head is None:  # "sea and sky words"
        parts = [replace(part, head=None) for part in parts]
    return CategoryPhrase(
        tuple(part for part in parts if part.words),
        negated=bool(_NEGATIONS.intersection(tokens)) or (tokens[:1] == ["NON"] and len(tokens) == 2),
        about_words=_is_about_words(tokens),
        is_property=_describes_things(tokens) or bool(_PROPERTY.search(" ".join(tokens))),
        asks_for_titles=any(part.head in _TITLED or part.words == ("BRAND",) for part in parts),
        is_plain=not _CLAUSE.search(" ".join(tokens)) and all(len(part.words) <= MOST_PLAIN_WORDS for part in parts),
        named_freely=any(part.head in _NAMED_FREELY for part in parts) or bool(_PERSONAL.intersection(tokens)),
    )


def may_be_a_subject(text: str) -> bool:
    """As "dance" may be. "Dances", "a dance" and "kinds of dance" ask only for kinds (ruling C7)."""
    return plain_capitals(text).strip(" .!?") in _SUBJECTS


def _is_about_words(tokens: list[str]) -> bool:
    if _ABOUT_WORDS.intersection(tokens) or "LETTER" in tokens[1:]:
        return True
    return tokens[-1:] == ["WORD"] and tokens[0] in _WORD_KINDS


def _describes_things(tokens: list[str]) -> bool:
    entry = listed(tokens[-2]) if len(tokens) > 1 and tokens[-1] in ("THING", "OBJECT", "STUFF") else None
    return entry is not None and Trait.ADJECTIVE in entry.traits


def _part(tokens: list[str]) -> Part:
    link = next((place for place, token in enumerate(tokens) if token in _LINKS), len(tokens))
    head = tokens[link - 1] if link and tokens[link - 1] not in _VAGUE else None
    if head == "TITLE" and tokens[0] in _NAMED_FREELY:  # a song title is a song
        head = tokens[0]
    name, roles = " ".join(tokens), {}
    role = Role.IS if head or _describes_things(tokens) else Role.GOES_WITH
    for token in re.sub(r"(TO DO|RELATED|ASSOCIATED|CONNECTED) (WITH|TO)\b", "ABOUT", name).split():
        role = next((each for each, marks in _ROLE_MARKS.items() if token in marks), role)
        if token == "DO":
            roles["ACTIVITY"] = Role.IS
        elif token not in _LINKS | _VAGUE | _JOINS:
            roles[token] = role
    return Part(name, tuple(roles), tuple(roles.values()), head)


def tokens_of(text: str) -> list[str]:
    text = re.sub(r"['\u2019]S\b|['\u2019.]", "", plain_capitals(text[:MAX_TYPED]))
    words = re.findall(r"[^\W_]+|,", text.replace("&", " AND ").replace("/", " OR "))
    words = _OPENING.sub("", " ".join(words).removeprefix("A ").removeprefix("THE ")).split()
    # A closing A is the letter: "words that start with A".
    return [word for place, word in enumerate(words, 1) if word not in _ARTICLES or place == len(words)]


def singular_token(word: str) -> str:
    entry = listed(word)
    return entry.singular if entry and entry.singular else word
