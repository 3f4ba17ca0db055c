"""What `word` and `score` share: a Confabulation word's verdict, with no table to ask."""

from contextlib import closing, suppress
from dataclasses import asdict, replace

import click

from device.cli.output import Answer, parsed_by
from device.cli.words import open_lexicon
from device.home import Home
from engine.confabulation.cards import Hand
from engine.confabulation.choosing import clean_category
from engine.confabulation.layouts import find_layout
from engine.confabulation.referee import Referee
from engine.confabulation.scoring import Check, Entry, ScoredEntry
from engine.words.categories.judge import Verdict, category_key

category_option = click.option(
    "--category", metavar="TEXT", callback=parsed_by(clean_category, ""), help='Such as "birds".'
)


def open_referee(category: str, hand: Hand) -> Referee:
    """With the family's word file, and the table's rulings on the category."""
    rulings: dict[str, bool] = {}
    if category:
        from device.store import Database, Store, StoreError

        with suppress(StoreError), closing(Store(Database.open_to_read(Home.find().games))) as store:
            rulings = store.rulings(category_key(category))
    return Referee(open_lexicon(), category, hand, rulings=rulings)


def judge_alone(referee: Referee, text: str) -> tuple[Entry, Answer]:
    """The device's proposal for one answer, and the JSON keys that do not depend on the rest of the list.

    With one player, everyone has shown their cards, so a word that the hand cannot spell scores nothing.
    """
    entry = referee.judge(text).held_to_the_cards()
    answer: Answer = {"word": entry.word, "known": referee.lexicon.is_known(text), "scores_as": entry.scores_as}
    if fit := entry.finding(Check.CATEGORY):
        answer["category"] = {True: Verdict.YES, False: Verdict.NO, None: Verdict.ASK}[fit.passed].value
        entry = entry.with_findings(replace(fit, no_opinion=False))  # One word has room to say so.
    if referee.hand:
        search = find_layout(referee.hand, entry.counted_letters)
        answer |= {"spellable": search.spellable, "layout": search.layout and asdict(search.layout)}
    return entry, answer


def with_points(answer: Answer, line: ScoredEntry) -> Answer:
    entry = line.entry
    marked = bool(entry.fault or entry.doubt or entry.whole)
    return {**answer, "shown_as": entry.label, "points": line.points, "reason": line.reason, "marked": marked}
