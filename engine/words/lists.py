"""Our lists of answers, one for each category that we know. They are the text files in data/categories:

    [Title | another wording ~ a near heading | another near heading]
    [Outer space]*                   a star here marks a subject, where the title might be taken for a kind of thing
    robin* golden_eagle glasses=     a star marks a common answer, and = a plural that counts as written; _ is a space
    @Another title                   all of that list's answers too
    / bat moth                       from here on, near misses: they do not fit

Every answer fits the title and its other wordings. Only some of them fit a near heading, as only some of the things
at a train station are on a bus. A list is not split into words until it is needed, so the first answer comes quickly.
"""

import re
from functools import cache, cached_property

from engine.words.store import data_file
from engine.words.text import letters_of

PER_CARD = 6


class CategoryList:
    """Its words are in capitals, and a phrase has its spaces."""

    def __init__(self, heading: str, body: str, *, holds_names: bool = False) -> None:
        same, *near = heading.split(" ~ ")
        self.names = tuple(same.split(" | "))
        self.title = self.names[0]
        self.near_headings = tuple(name for names in near for name in names.split(" | "))
        self.holds_names = holds_names
        self.is_subject = body.startswith("*")
        self.answer_text, _, self._near_miss_text = body.partition("/")

    @cached_property
    def own_words(self) -> tuple[str, ...]:
        """Without those of the lists that it includes."""
        return _words_in(self.answer_text)

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.own_words, *_included_in(self.answer_text)]))

    @cached_property
    def common(self) -> frozenset[str]:
        """The answers that most people think of."""
        return frozenset(_words_in(" ".join(token for token in self.answer_text.split() if "*" in token)))

    @cached_property
    def near_misses(self) -> tuple[str, ...]:
        words = dict.fromkeys([*_words_in(self._near_miss_text), *_included_in(self._near_miss_text)])
        return tuple(word for word in words if not self.lists(word))

    def lists(self, word: str) -> bool:
        """Is it an answer, in just this form? Spaces make no difference."""
        return letters_of(word) in self._letters

    def rules_out(self, word: str) -> bool:
        return letters_of(word) in self._near_miss_letters

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset(map(letters_of, self.words))

    @cached_property
    def _near_miss_letters(self) -> frozenset[str]:
        return frozenset(map(letters_of, self.near_misses))


@cache
def all_lists() -> tuple[CategoryList, ...]:
    found = []
    for path in sorted(data_file("categories").glob("*.txt")):
        for section in re.sub(r"\n#.*", "", "\n" + path.read_text("utf-8")).split("\n[")[1:]:
            heading, _, body = section.partition("]")
            found.append(CategoryList(heading, body, holds_names=path.stem.startswith("names")))
    return tuple(found)


@cache
def every_answer() -> dict[str, str]:
    """All the lists' answers, by their letters alone."""
    answers = dict.fromkeys(word for each in all_lists() for word in _words_in(each.answer_text))
    return {letters_of(answer): answer for answer in answers}


@cache
def category_cards() -> tuple[tuple[str, ...], ...]:
    """The titles on our cards, in sixes. They are dealt round, so that each six mixes subjects."""
    titles = [line for line in data_file("cards.txt").read_text("utf-8").splitlines() if not line.startswith("#")]
    cards = len(titles) // PER_CARD
    return tuple(tuple(titles[card::cards]) for card in range(cards))


def _words_in(text: str) -> tuple[str, ...]:
    return tuple(token.replace("_", " ") for token in re.sub("@.*|[*=]", "", text).upper().split())


def _included_in(text: str) -> list[str]:
    return [word for title in re.findall("@(.*)", text) for word in _by_title()[title.strip()].words]


@cache
def _by_title() -> dict[str, CategoryList]:
    return {each.title: each for each in all_lists()}
