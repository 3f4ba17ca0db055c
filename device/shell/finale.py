"""The end of a game: the scores from last place to first, the winner, and the night's awards."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from device.flow.cues import Cue
from device.flow.lines import winners
from device.flow.match import Match, resting
from device.flow.page import Choice, Page
from device.flow.phrases import listed
from device.flow.standings import best_words, last_place_first, ranked
from device.flow.views import Message, Mood, Row, Standings, Table, Winner
from device.flow.widgets import Scene, ceremony, working
from device.shell.evening import Evening
from device.store import SavedGame
from engine.awards import awards
from engine.highlights import Award
from engine.rulebook import Game
from engine.summary import record_of, summarise, top_score

WINNER_SECONDS = 5.0
AWARD_SECONDS = 3.0
WORDS_IN_AN_AWARD = 6


def finale(evening: Evening, match: Match[Any, Any]) -> Page:
    game = match.game
    earlier = [saved for saved in match.store.games() if saved.id != match.id]
    standings = ranked(game, _personal_bests(match, earlier), "Final scores")
    first, *others = last_place_first(game, standings, best_words(match, match.rulebook.scored_words(game)))
    triumph = _triumph(game, earlier, evening.kit.handshake if len(game.players) > 1 else "")
    scenes = [replace(first, says=f"The final scores. {first.says}"), *others, triumph]
    return ceremony(match.title, scenes, partial(_final_scores, evening, match, standings))


def _triumph(game: Game, earlier: list[SavedGame], handshake: str) -> Scene:
    summary = summarise(game)
    best = top_score(summary.title, (saved.summary for saved in earlier))
    beaten = summary.in_points and best is not None and max(game.totals) > best
    record = f"A family record! The old one was {best}." if beaten else ""
    winner = Winner(*winners(game), tuple(filter(None, [record, handshake])))
    return Scene("winner", winner, WINNER_SECONDS, f"{winner.headline} {record}".strip(), Cue.FANFARE, remark=handshake)


def _personal_bests(match: Match[Any, Any], earlier: list[SavedGame]) -> list[str]:
    summary, since = summarise(match.game), match.store.players()

    def beaten(player: str, points: int) -> bool:
        theirs = (saved.summary for saved in earlier if saved.id >= since.get(player, match.id))
        best = record_of(player, summary.title, theirs).best
        return summary.in_points and best is not None and points > best

    beat_their_best = [any(beaten(name, side.points) for name in side.players) for side in summary.sides]
    return ["personal best" if beat else "" for beat in beat_their_best]


def _final_scores(evening: Evening, match: Match[Any, Any], standings: Standings) -> Page:
    night = games_of_the_night(evening, match)

    def find_awards() -> Page:
        found, here = partial(_awards, evening, match), partial(_final_scores, evening, match, standings)
        return working("Awards", "Opening the envelopes", lambda _: awards(night, match.lexicon), found, here)

    page = Page(
        "final scores",
        match.title,
        Standings(standings.scores, standings.shown, Winner(*winners(match.game)).headline),
        no=Choice("Finish", evening.put_away),
        yes=Choice("Awards", find_awards),
        shows_scores=False,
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
    every_award = resting(match, Page("awards", title, Table(rows), yes=finish, shows_scores=False))
    return ceremony(title, scenes, lambda: every_award)


def games_of_the_night(evening: Evening, match: Match[Any, Any]) -> list[Game]:
    return [match.game] if match.practising else list({**evening.finished, match.id: match.game}.values())


def award_lines(match: Match[Any, Any], night: list[Game]) -> Iterator[str]:
    """A generator, so that the awards are worked out on the voice's thread."""
    for award in awards(night, match.lexicon):
        yield _spoken(match, award)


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
