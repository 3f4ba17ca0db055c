"""How fast the layout search is, in CPU time on one core: `python -m tools.benchmarks.layouts`."""

import random
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np

from engine.confabulation.best_words import best_words
from engine.confabulation.cards import Hand
from engine.confabulation.deck import word_cards
from engine.confabulation.layouts import find_layout
from engine.words.lexicon import Lexicon

Deal = Callable[[], Hand]


def main() -> None:
    rng = random.Random(0)
    everyday = Lexicon().everyday_words(20_000)
    words = [word for word in everyday if 3 <= len(word) <= 12]
    long_words = [word for word in words if len(word) >= 10]
    letters = "".join(words)

    def drawn(cards: int) -> Deal:
        return lambda: tuple("".join(rng.choices(letters, k=9)) for _ in range(cards))

    def ours() -> Hand:
        return tuple(rng.sample(word_cards(), 6))

    def holding(deal: Deal, choice: Sequence[str]) -> Iterator[tuple[Hand, str]]:
        while True:
            hand = deal()
            yield from ((hand, word) for word in islice(_held(hand, choice, rng), 1))

    print("Questions in which the hand holds every letter")
    print(f"{'':48}{'asked':>6}{'yes':>6}{'no':>6}{'show us':>8}{'in 0.1 s':>10}{'median':>9}{'99%':>9}{'worst':>9}")
    for name, questions, count, overlap in (
        ("our deck, 6 cards, 3-12 letters", holding(ours, words), 2000, True),
        ("our deck, 6 cards, 10-12 letters", holding(ours, long_words), 1000, True),
        ("random 2-10 cards, 3-12 letters", holding(lambda: drawn(rng.randint(2, 10))(), words), 2000, True),
        ("random 6 cards, 10-12 letters", holding(drawn(6), long_words), 1000, True),
        ("random 10 cards, 10-12 letters", holding(drawn(10), long_words), 500, True),
        ("no overlap, random 6 cards, 3-12 letters", holding(drawn(6), words), 1000, False),
        ("no overlap, random 10 cards, 10-12 letters", holding(drawn(10), long_words), 100, False),
    ):
        print(f"{name:48}{_questions(list(islice(questions, count)), overlap)}", flush=True)

    hands = [deal() for deal in (ours, drawn(6)) for _ in range(25)]
    lists = [(hand, list(islice(_held(hand, words, rng), 30))) for hand in hands]
    _summarise("A 30-word list", [_seconds(_check_list, hand, written) for hand, written in lists])
    for size in (300, 20_000):
        seconds = [_seconds(best_words, hand, rng.sample(everyday, size)) for hand in hands]
        _summarise(f"The best three of {size} words", seconds)


def _held(hand: Hand, words: Sequence[str], rng: random.Random) -> Iterator[str]:
    """Words that cannot be refused by counting letters."""
    held = Counter("".join(hand))
    return (word for word in (rng.choice(words) for _ in range(2000)) if Counter(word) <= held)


def _questions(questions: Sequence[tuple[Hand, str]], overlap: bool) -> str:
    answers, seconds = [], []
    for hand, word in questions:
        start = time.process_time()
        answers.append(find_layout(hand, word, overlap=overlap).spellable)
        seconds.append(time.process_time() - start)
    prompt = np.mean([answer is not None and taken <= 0.1 for answer, taken in zip(answers, seconds, strict=True)])
    counts = f"{len(answers):6}{answers.count(True):6}{answers.count(False):6}{answers.count(None):8}"
    return f"{counts}{prompt:10.1%}" + "".join(f"{1000 * at:6.1f} ms" for at in np.percentile(seconds, (50, 99, 100)))


def _check_list(hand: Hand, words: Sequence[str]) -> None:
    for word in words:
        find_layout(hand, word)


def _seconds(job: Callable[[Hand, Sequence[str]], object], hand: Hand, words: Sequence[str]) -> float:
    start = time.process_time()
    job(hand, words)
    return time.process_time() - start


def _summarise(name: str, seconds: Sequence[float]) -> None:
    print(f"{name}, {len(seconds)} six-card hands: median {np.median(seconds):.3f} s, worst {max(seconds):.3f} s")


if __name__ == "__main__":
    main()
