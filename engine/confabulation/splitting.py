"""Finds the answers on a line of several words, and the part of a padded phrase that counts (ruling C12).

A line is first cut into terms. A term is one word, or a phrase that names one thing, such as POLAR BEAR. The terms
that best fit the category are the answers, and the others are padding on the answer that they stand beside.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.words.categories.fit import ON_THE_LIST
from engine.words.categories.judge import Verdict, judge_category
from engine.words.categories.plurals import singular_of
from engine.words.lexicon import Lexicon, Trait
from engine.words.misspellings import intended
from engine.words.spelling.word_list import listed
from engine.words.text import letters_of

ARTICLES = ("A", "AN", "THE")
CONJUNCTIONS = ("AND", "OR")
# The word list has some of these as nouns, but nobody means one as an answer beside another word.
SMALL_WORDS = {
    *ARTICLES,
    *CONJUNCTIONS,
    *("OF", "IN", "ON", "AT", "TO", "BY", "FOR", "FROM", "WITH", "IS", "ARE"),
    *("MY", "YOUR", "OUR", "HIS", "HER", "ITS", "THEIR", "SOME", "NO", "NOT"),
}
LONGEST_NAME = 8  # words


@dataclass(frozen=True)
class LineSplitter:
    lexicon: Lexicon
    category: str
    rulings: Mapping[str, bool]

    def answers_on(self, line: str) -> list[str]:
        terms = self._terms(line)
        if len(terms) == 1:
            return terms
        standing = self._standing_alone(terms)
        answers: list[str] = []
        padding: list[str] = []
        for term in terms:
            if padding or not answers or term not in CONJUNCTIONS:  # The AND of CAT AND DOG only parts them.
                padding.append(term)
            if term in standing:
                answers.append(" ".join(padding))
                padding = []
        return [*answers[:-1], " ".join([*answers[-1:], *padding])]

    def without_article(self, answer: str) -> str:
        """THE CAT is CAT, but THE HAGUE is a name."""
        first, *rest = self._terms(answer)
        return " ".join(rest) if rest and first in ARTICLES else answer

    def part_that_counts(self, answer: str) -> str:
        """Of terms that fit equally well, the last is taken, since it says what an English phrase is about."""
        terms = self._terms(answer)
        return terms[0] if len(terms) == 1 else self._best(terms)[-1]

    def _terms(self, line: str) -> list[str]:
        """The longest names are taken first, from the left."""
        words, terms = line.split(), []
        while words:
            sizes = range(min(len(words), LONGEST_NAME), 1, -1)
            size = next((size for size in sizes if self._is_name(words[:size])), 1)
            terms.append(" ".join(words[:size]))
            words = words[size:]
        return terms

    def _is_name(self, words: list[str]) -> bool:
        phrase = " ".join(words)
        phrase = intended(self.lexicon, phrase, self.category) or phrase
        if not self.lexicon.names_one_thing(phrase):
            return False
        if words[0] in ARTICLES and self.lexicon.names_one_thing(rest := " ".join(words[1:])):
            # THE HAGUE is always a name. THE BIRDS is one only where the category lists it, as films do.
            return self.lexicon.is_phrase(phrase) and (
                self._is_listed(phrase) or not self.lexicon.has(rest, Trait.COMMON)
            )
        fit, fitting = self._fit(phrase), [self._fit(word) is Verdict.YES for word in words]
        if self.lexicon.is_phrase(phrase):
            return fit is Verdict.YES or not all(fitting)
        # It is usually written as one word, which two may make by chance: CAR PET, or CAT FISH among animals.
        if fit is Verdict.ASK and not listed(letters_of(phrase)):
            return False  # Only some list has it: CATDOG is a cartoon.
        return not (any(fitting) if fit is Verdict.NO else all(fitting))

    def _standing_alone(self, terms: list[str]) -> list[str]:
        """Once two terms are answers, the line is a list, and any other noun on it is an answer too, right or wrong."""
        best = self._best(terms)
        if len(best) == 1:
            return best
        return [term for term in terms if term in best or self._is_noun(term)]

    def _best(self, terms: list[str]) -> list[str]:
        """The terms that fit best. Where none surely fits, nouns come before words that describe them."""
        terms = [term for term in terms if term not in SMALL_WORDS] or terms
        fitting = [term for term in terms if self._fit(term) is Verdict.YES]
        if fitting:  # A describing word beside a noun is padding, unless the category lists it.
            return [term for term in fitting if self._is_noun(term) or self._is_listed(term)] or fitting
        terms = [term for term in terms if self._is_noun(term)] or terms
        return [term for term in terms if self._fit(term) is Verdict.ASK] or terms[-1:]

    def _is_noun(self, term: str) -> bool:
        """An unknown word is taken for one."""
        describes = self.lexicon.has(term, Trait.ADJECTIVE) or self.lexicon.has(term, Trait.ADVERB)
        return " " in term or not (describes or term in SMALL_WORDS)

    def _is_listed(self, term: str) -> bool:
        return bool(self.category) and judge_category(self.lexicon, self.category, term) == ON_THE_LIST

    def _fit(self, term: str) -> Verdict:
        """A misspelling is placed as the word meant would be."""
        if not self.category:
            return Verdict.ASK
        meant = intended(self.lexicon, term, self.category) or term
        ruling = self.rulings.get(singular_of(self.lexicon, meant, self.category).scores_as)
        if ruling is not None:
            return Verdict.YES if ruling else Verdict.NO
        return judge_category(self.lexicon, self.category, meant).verdict
