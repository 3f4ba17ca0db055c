"""The end of a game: the scores from last place to first, the winner, and the night's awards."""

from dataclasses import replace
from functools import partial
from typing import Any

from device.flow import views
from device.flow.cues import Cue
from device.flow.lines import winners
from device.flow.match import Match, resting
from device.flow.page import Choice, Page
from device.flow.phrases import listed
from device.flow.standings import best_words, last_place_first, ranked
from device.flow.views import Message, Mood, Row, Standings, Winner
from device.flow.widgets import Scene, ceremony, working
from device.shell.evening import Evening
from engine.awards import awards
from engine.highlights import Award
from engine.summary import record_of, summarise, top_score

WINNER_SECONDS = 5.0
AWARD_SECONDS = 3.0
WORDS_IN_AN_AWARD = 6


def finale(evening: Evening, match: Match[Any, Any]) -> Page:
    game = match.game
    standings = ranked(game, _personal_bests(match), "Final scores")
    first, *others = last_place_first(game, standings, best_words(match, match.rulebook.scored_words(game)))
    scenes = [replace(first, says=f"The final scores. {first.says}"), *others, _triumph(match, evening.kit.handshake)]
    return ceremony(match.title, scenes, partial(_final_scores, evening, match, standings))


def _triumph(match: Match[Any, Any], handshake: str) -> Scene:
    record = _family_record(match)
    handshake = handshake if len(match.game.players) > 1 else ""
    winner = Winner(*winners(match.game), tuple(filter(None, [record, handshake])))
    return Scene("winner", winner, WINNER_SECONDS, f"{winner.headline} {record}".strip(), Cue.FANFARE, remark=handshake)


def _family_record(match: Match[Any, Any]) -> str:
    summary = summarise(match.game)
    best = top_score(summary.title, (saved.summary for saved in match.store.games() if saved.id != match.id))
    beaten = summary.in_points and best is not None and max(match.game.totals) > best
    return f"A family record! The old one was {best}." if beaten else ""


def _personal_bests(match: Match[Any, Any]) -> list[str]:
    summary, since = summarise(match.game), match.store.players()
    others = [saved for saved in match.store.games() if saved.id != match.id]

    def beaten(player: str, points: int) -> bool:
        theirs = (saved.summary for saved in others if saved.id >= since.get(player, match.id))
        best = record_of(player, summary.title, theirs).best
        return summary.in_points and best is not None and points > best

    beat_their_best = [any(beaten(name, side.points) for name in side.players) for side in summary.sides]
    return ["personal best" if beat else "" for beat in beat_their_best]


def _final_scores(evening: Evening, match: Match[Any, Any], standings: Standings) -> Page:
    game = match.game
    here = partial(_final_scores, evening, match, standings)
    night = [game] if match.practising else list({**evening.finished.games, match.id: game}.values())

    def find_awards() -> Page:
        return working(
            "Awards",
            "Opening the envelopes",
            lambda _: awards(night, evening.lexicon),
            partial(_awards, evening, match),
            here,
        )

    page = Page(
        "final scores",
        match.title,
        Standings(standings.scores, standings.shown, Winner(*winners(game)).headline),
        no=Choice("Finish", evening.put_away),
        yes=Choice("Awards", find_awards),
        shows_scores=False,
        next_lines=("Longest word:",),
    )
    return resting(match, page)


def _awards(evening: Evening, match: Match[Any, Any], won: list[Award]) -> Page:
    if not won:
        return evening.put_away()
    title = "Tonight's awards"
    rows = tuple(map(_award_row, won))
    scenes = [
        Scene("award", Message(row.label, (row.detail,), Mood.TRIUMPH), AWARD_SECONDS, _spoken(match, award), Cue.RIGHT)
        for award, row in zip(won, rows, strict=True)
    ]
    finish = Choice("Finish", evening.put_away)
    every_award = resting(match, Page("awards", title, views.Table(rows), yes=finish, shows_scores=False))
    return ceremony(title, scenes, lambda: every_award)


def _spoken(match: Match[Any, Any], award: Award) -> str:
    sayable = match.announcer.sayable
    words = [spoken for word in award.words[:WORDS_IN_AN_AWARD] if (spoken := sayable(word, ""))]
    parts = [award.winner.replace(" & ", " and "), listed(words)]
    return f"{award.title}: {', for '.join(filter(None, parts))}."


def _award_row(award: Award) -> Row:
    words = ", ".join(award.words[:WORDS_IN_AN_AWARD])
    if left_out := award.words[WORDS_IN_AN_AWARD:]:
        words += f" and {len(left_out)} more"
    return Row(f"{words} {award.note}".strip(), ": ".join(filter(None, [award.title, award.winner])))
