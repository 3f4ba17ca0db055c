"""The words that a player is likely to think of in each shipped category."""

from engine.words.categories.judge import category_cards, category_words
from engine.words.lexicon import Lexicon
from tools.deck.letters import WORDS_PER_CATEGORY


def likely_words() -> dict[str, list[str]]:
    lexicon = Lexicon()
    return {
        category: category_words(lexicon, category)[:WORDS_PER_CATEGORY]
        for card in category_cards()
        for category in card
    }
