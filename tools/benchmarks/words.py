"""How fast and how large the word judge is, in CPU time on one core: `python -m tools.benchmarks.words`."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from engine.confabulation.best_words import best_words
from engine.confabulation.cards import Hand
from engine.confabulation.deck import word_cards
from engine.confabulation.referee import Referee
from engine.words.categories.judge import category_cards, category_words
from engine.words.guessing.guesser import guess
from engine.words.lexicon import Lexicon
from engine.words.store import data_file

STARTS = 5
# Most of these have no list, which is the slower case.
TYPED_CATEGORIES = ("trees", "arthropods", "sport", "poisonous plants", "parts of a ship", "things in a submarine")
EVERYTHING = """
from engine.words import lexicon
from engine.words.categories import judge as categories
from engine.words.guessing import guesser
words = lexicon.Lexicon()
everyday = words.everyday_words(20_000)
for category in {categories}:
    categories.category_words(words, category)
    for word in everyday[2000:2030]:
        categories.judge_category(words, category, word)
        guesser.guess(words, word)
"""


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print(f"Data: {sum(path.stat().st_size for path in data_file('').rglob('*.*')) / 1e6:.1f} MB")
    with tempfile.TemporaryDirectory() as scratch:
        # An installed copy has its bytecode compiled, so let the first start leave that for the others.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(PYTHONPYCACHEPREFIX=scratch, WORDWARDEN_HOME=scratch)
        _report_processes()  # first, while this process is small: a child's peak memory starts from its parent's
    _report_answers()


def _report_processes() -> None:
    wordwarden = str(Path(sys.executable).with_name("wordwarden"))
    for arguments in (
        ["word", "mountains"],
        ["word", "robin", "--category", "birds", "--hand", ",".join(word_cards()[:6])],
        ["word", "pratincole", "--category", "birds"],
        ["word", "crab", "--category", "arthropods"],
        ["word", "elefant"],
        ["sounds-like", "rays", "raise"],
        ["guess", "rhebait"],
    ):
        seconds, megabytes = map(median, zip(*(_run(wordwarden, *arguments) for _ in range(STARTS)), strict=True))
        print(f"From process start, {' '.join(arguments[:5])}: {seconds:.2f} s, {megabytes:.0f} MB")
    _, megabytes = _run(sys.executable, "-c", EVERYTHING.format(categories=TYPED_CATEGORIES))
    print(f"Peak memory with everything in use: {megabytes:.0f} MB")


def _run(*command: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{' '.join(command[:2])} exited with {process.returncode}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def _report_answers() -> None:
    rng = random.Random(0)
    lexicon = Lexicon()
    everyday = [word for word in lexicon.everyday_words(10_000) if len(word) >= 3]
    categories = [*TYPED_CATEGORIES, *(card[0] for card in category_cards())]
    rounds = [(category, tuple(rng.sample(word_cards(), 6))) for category in categories]

    def judge_list(category: str, hand: Hand) -> None:
        referee = Referee(lexicon, category, hand)
        for word in rng.sample(everyday, 30):
            referee.judge(word)

    def find_best(category: str, hand: Hand) -> None:
        best_words(hand, category_words(lexicon, category))

    judge_list("rivers", rounds[0][1])  # opens the data
    guess(lexicon, "WERD")
    _report("A 30-word list, a new category and six cards", [partial(judge_list, *each) for each in rounds])
    _report("A hand's best words", [partial(find_best, *each) for each in rounds])
    werds = [_misspelled(word, rng) for word in rng.sample(everyday, 300)]
    _report("A guess", [partial(guess, lexicon, werd) for werd in werds])


def _misspelled(word: str, rng: random.Random) -> str:
    """With spare tiles, as in Skrabbil, and no longer than the board."""
    return "".join(letter + rng.choice([letter, *"EHUY"]) * (rng.random() < 0.25) for letter in word)[:15]


def _report(name: str, jobs: list[Callable[[], object]]) -> None:
    times = []
    for job in jobs:
        start = time.process_time()
        job()
        times.append(1000 * (time.process_time() - start))
    high = quantiles(times, n=100, method="inclusive")[-1]
    print(f"{name} ({len(times)} times): median {median(times):.0f} ms, 99% {high:.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()
