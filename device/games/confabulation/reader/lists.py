"""Hands the handwriting reader its words."""

from collections.abc import Collection
from functools import lru_cache

from device.deck.sheet_text import PRINTED_PHRASES
from engine.words.lexicon import Lexicon
from vision.handwriting import ListReader

SUGGESTED_WORDS = 60_000


@lru_cache(maxsize=1)
def suggested_words(lexicon: Lexicon) -> Collection[str]:
    """Commonest first, and quick to look in."""
    return dict.fromkeys(lexicon.everyday_words(SUGGESTED_WORDS))


def open_list_reader(lexicon: Lexicon) -> ListReader:
    """Loads the networks, which is slow enough to belong on a worker thread."""

    def is_word(letters: str) -> bool:
        return lexicon.is_known(letters) and lexicon.spaced(letters) == letters

    vocabulary = list(suggested_words(lexicon))
    return ListReader(
        vocabulary, is_word, may_suggest=lexicon.may_suggest, printed=PRINTED_PHRASES, spaced=lexicon.spaced
    )
