"""What a player's list is likely to say, given the category, the table's rulings and the hand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from device.games.confabulation.reader.lists import suggested_words
from engine.words.categories.judge import Verdict, category_answers, judge_category
from engine.words.categories.plurals import singular_of
from engine.words.lexicon import Lexicon
from engine.words.text import letters_of
from vision.handwriting import Prior

FIT = {Verdict.YES: 20.0, Verdict.ASK: 3.0, Verdict.NO: 1.0}
"""How many times likelier a word that is on no list is, for the judge's opinion of it."""
PLURAL = 0.3
"""A plural's weight, against its singular's."""
ALLOWED = 3.0
"""The weight of a word that the table has allowed: this family does write it."""
SHORTEST, TOO_SHORT = 3, 0.05
"""A shorter word scores nothing, and so is seldom written."""
LACKS_LETTERS = 0.03
"""Players do write words that their cards cannot spell, and a card may have been misread."""


def expected(
    lexicon: Lexicon,
    category: str,
    *,
    hand: Sequence[str],
    rulings: Mapping[str, bool],
    headings: Sequence[str] = (),
    phrases: bool = True,
) -> Prior:
    """`headings` may be written too, whatever the hand."""
    answers = dict(_with_plurals(lexicon, category)) if category else {}
    answers |= {lexicon.spaced(word): ALLOWED for word, allowed in rulings.items() if allowed}
    answers = dict.fromkeys(filter(None, headings), 1.0) | answers
    held, heading_letters = Counter("".join(hand)), set(map(letters_of, headings))

    @cache
    def verdict(word: str) -> Verdict:
        ruling = rulings.get(singular_of(lexicon, word, category).scores_as)
        if ruling is not None:
            return Verdict.YES if ruling else Verdict.NO
        return judge_category(lexicon, category, word).verdict

    def possible(word: str) -> float:
        if len(word) < SHORTEST:
            return TOO_SHORT
        if not held or word in heading_letters or Counter(word) <= held:
            return 1
        return 1 if Counter(singular_of(lexicon, word, category).scores_as) <= held else LACKS_LETTERS

    return Prior(
        answers,
        fit=lambda word: FIT[verdict(word)] if category else 1,
        possible=possible,
        stands_alone=lambda word: verdict(word) is Verdict.YES if category else lexicon.is_known(word),
        phrases=phrases,
    )


@lru_cache(maxsize=2)
def _with_plurals(lexicon: Lexicon, category: str) -> Mapping[str, float]:
    answers = category_answers(lexicon, category)
    plurals = {
        plural: PLURAL * weight
        for answer, weight in answers.items()
        if (plural := _regular_plural(answer)).split()[-1] in suggested_words(lexicon)
    }
    return {**plurals, **answers}


def _regular_plural(word: str) -> str:
    if word.endswith(("S", "X", "Z", "CH", "SH")):
        return word + "ES"
    return word[:-1] + "IES" if word[-1] == "Y" and word[-2] not in "AEIOU" else word + "S"
