"""Hands the handwriting reader its words."""

from device.deck.sheet_text import PRINTED_PHRASES
from engine.words.lexicon import Lexicon
from vision.handwriting import ListReader

SUGGESTED_WORDS = 60_000


def open_list_reader(lexicon: Lexicon) -> ListReader:
    """Loads the networks, which is slow enough to belong on a worker thread."""

    def is_word(letters: str) -> bool:
        return lexicon.is_known(letters) and lexicon.spaced(letters) == letters

    vocabulary = lexicon.everyday_words(SUGGESTED_WORDS)
    return ListReader(
        vocabulary, is_word, may_suggest=lexicon.may_suggest, printed=PRINTED_PHRASES, spaced=lexicon.spaced
    )
