"""What `word` and `score` share: a Confabulation word's verdict, with no table to ask."""

from contextlib import closing, suppress
from dataclasses import asdict, replace

import click

from device.cli.output import Answer
from device.cli.words import open_lexicon
from device.home import Home
from engine.confabulation.cards import Hand
from engine.confabulation.choosing import clean_category
from engine.confabulation.layouts import find_layout
from engine.confabulation.referee import Referee
from engine.confabulation.scoring import Check, Entry, Finding, ScoredEntry
from engine.errors import WordError
from engine.words.categories import Verdict, category_key, judge_category


def _category(_context: click.Context, _option: click.Parameter, text: str | None) -> str:
    try:
        return "" if text is None else clean_category(text)
    except WordError as error:
        raise click.BadParameter(str(error)) from error


category_option = click.option("--category", metavar="TEXT", callback=_category, help='Such as "birds".')


def open_referee(category: str, hand: Hand) -> Referee:
    """With the family's word file, and the table's rulings on the category."""
    rulings: dict[str, bool] = {}
    if category:
        from device.store import Database, Store, StoreError

        with suppress(StoreError), closing(Store(Database.open_to_read(Home.find().games))) as store:
            rulings = store.rulings(category_key(category))
    return Referee(open_lexicon(), category, hand, rulings=rulings)


def judge_alone(referee: Referee, word: str) -> tuple[Entry, Answer]:
    """The entry with its open questions settled, and the JSON keys that do not depend on the rest of the list.

    An unknown word, or one that the device would advise against, scores nothing. Other doubts get their points.
    """
    entry = referee.judge(word)
    findings = {finding.check: finding for finding in entry.findings}
    known = bool(findings[Check.SPELLING].passed)
    answer: Answer = {"word": entry.word, "known": known, "scores_as": entry.scores_as}
    settled: list[Finding] = [replace(findings[Check.SPELLING], passed=known)]
    doubts = [entry.note]
    if fit := findings.get(Check.CATEGORY):
        if fit.passed is None:
            verdict = judge_category(referee.lexicon, referee.category, word).verdict
        else:
            verdict = Verdict.YES if fit.passed else Verdict.NO
        answer["category"] = verdict.value
        settled.append(replace(fit, passed=verdict is not Verdict.NO))
        doubts.append(fit.reason)
    if cards := findings.get(Check.CARDS):
        search = find_layout(referee.hand, entry.word)
        answer |= {"spellable": search.spellable, "layout": search.layout and asdict(search.layout)}
        settled.append(replace(cards, passed=cards.passed is not False))
        doubts.append(cards.reason if cards.passed is None else "")
    return replace(entry.with_findings(*settled), note="; ".join(filter(None, doubts))), answer


def with_points(answer: Answer, line: ScoredEntry) -> Answer:
    return {**answer, "points": line.points, "reason": line.reason}
