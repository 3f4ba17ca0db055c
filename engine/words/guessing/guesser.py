"""What does a misspelling mean?"""

from engine.words.lexicon import Lexicon


def guess(lexicon: Lexicon, werd: str, count: int = 5) -> list[str]:
    """The `count` likeliest words, best first, and never a rude or banned one.

    A real word is treated like any other werd, so that the guesses do not give it away before a challenge.
    """
    from engine.words.guessing.search import likely_words  # numpy takes a tenth of a second to load

    def allowed(word: str) -> bool:
        return word != werd and not lexicon.is_banned(word)

    guesses = [word for word in likely_words(werd) if allowed(word)][:count]
    if len(guesses) < count:
        spare = lexicon.everyday_words(count + 1)
        guesses += [word for word in spare if allowed(word) and word not in guesses]
    return guesses[:count]
