"""How well categories are judged when we have no list for them.

    python -m tools.benchmarks.categories [../shared/words/answers.tsv]

Each category in the file is judged with its own list, or its near heading's, left out. The row "never listed" is
for those that have no list of their own to leave out. With no file, it judges tools/words/lists/trials.txt, where the
others are near misses.
"""

import csv
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TextIO

import click

from engine.words.categories.judge import Verdict, judge_category
from engine.words.categories.matching import list_for, near_list
from engine.words.lexicon import Lexicon
from engine.words.text import clean_answer
from tools.words.lists import read_sections


@click.command(help=__doc__)
@click.argument("answers", type=click.File(encoding="utf-8"), required=False)
def main(answers: TextIO | None) -> None:
    lexicon = Lexicon()
    verdicts: dict[tuple[str, bool], Counter[Verdict]] = defaultdict(Counter)
    rows = csv.DictReader(answers, delimiter="\t") if answers else _trials()
    for row in sorted(rows, key=lambda row: row["category"]):
        category, word = row["category"], clean_answer(row["word"])
        matching = list_for(category) or near_list(category)
        verdict = judge_category(lexicon, category, word, frozenset([matching.title] if matching else [])).verdict
        if verdict is Verdict.YES and not lexicon.is_known(word):
            verdict = Verdict.ASK  # It is marked for its spelling.
        for group in {"all", row["kind"].split()[0], row["kind"], "all" if list_for(category) else "never listed"}:
            verdicts[group, row["member"] == "1"][verdict] += 1
    for group in sorted({group for group, _ in verdicts}):
        click.echo(f"{group:<15} members {_shares(verdicts[group, True])}; others {_shares(verdicts[group, False])}")


def _trials() -> Iterator[dict[str, str]]:
    for category, words in read_sections("trials.txt").items():
        for member, group in zip("10", " ".join(words).split("/"), strict=False):
            for word in group.split():
                yield {"category": category, "word": word.replace("_", " "), "member": member, "kind": "all"}


def _shares(verdicts: Counter[Verdict]) -> str:
    accepted, refused = (verdicts[each] / verdicts.total() for each in (Verdict.YES, Verdict.NO))
    return f"({verdicts.total()}) accepted {accepted:.1%}, refused {refused:.1%}"


if __name__ == "__main__":
    main()
