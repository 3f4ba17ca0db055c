"""Confabulation, as the rest of the engine sees it."""

from collections.abc import Iterator
from dataclasses import replace

from engine.confabulation import events
from engine.confabulation.game import start
from engine.confabulation.scoring import Check
from engine.confabulation.state import MOST_PLAYERS, Confabulation, Rules
from engine.highlights import ScoredWord
from engine.rulebook import Rulebook, Rulings
from engine.words.categories.judge import category_key


def _scored_words(game: Confabulation) -> Iterator[ScoredWord]:
    for round_ in game.rounds:
        for name, lines in zip(game.players, round_.scored, strict=True):
            for line in lines:
                if line.points and line.entry.word:
                    yield ScoredWord(name, line.entry.label, line.entry.length, line.points)


def _rulings(game: Confabulation) -> Rulings:
    return {
        (category_key(round_.category.text), ruling.word): bool(ruling.finding.passed)
        for round_ in game.rounds
        if round_.category.judged_as
        for ruling in round_.rulings
        if ruling.finding.check is Check.CATEGORY
    }


def _renamed(rules: Rules, old: str, new: str) -> Rules:
    return replace(
        rules,
        extra_seconds=tuple((new if name == old else name, extra) for name, extra in rules.extra_seconds),
        deals_to=tuple((new if name == old else name, wanted) for name, wanted in rules.deals_to),
        kind_spelling=tuple(new if name == old else name for name in rules.kind_spelling),
    )


def _at_stake(game: Confabulation) -> list[int]:
    return [sum(round_.gains[player] for round_ in game.rounds) for player in range(len(game.players))]


def _is_verdict(event: object) -> bool:
    ruled = isinstance(event, events.Ruled) and any(finding.by_table for finding in event.findings)
    return ruled or isinstance(event, events.PluralRuled)


CONFABULATION = Rulebook(
    title="Confabulation",
    players=range(1, MOST_PLAYERS + 1),
    rules=Rules,
    game=Confabulation,
    start=start,
    apply=events.apply,
    events={
        "confabulation started": events.Started,
        "round began": events.RoundBegan,
        "time called": events.TimeCalled,
        "handed in": events.HandedIn,
        "lists handed in": events.ListsHandedIn,
        "table changed": events.TableChanged,
        "ruled": events.Ruled,
        "plural ruled": events.PluralRuled,
        "round closed": events.RoundClosed,
        "confabulation ended": events.Ended,
    },
    opening_event=events.RoundBegan,
    scored_words=_scored_words,
    in_points=lambda game: not game.rules.longest_word_wins,
    was_played=lambda game: bool(game.steps),
    at_stake=_at_stake,
    is_verdict=_is_verdict,
    renamed=_renamed,
    rulings=_rulings,
)
