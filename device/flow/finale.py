"""The end of a game: the scores from last place to first, the winner, and the night's awards."""

from functools import partial

from device.flow import views
from device.flow.cues import Cue
from device.flow.page import Choice, Page
from device.flow.standings import last_place_first, ranked, winners
from device.flow.table import Table
from device.flow.views import Message, Mood, Row, Standings
from device.flow.widgets import Scene, ceremony, resting, working
from engine.awards import Award, awards
from engine.log import Game, title_of
from engine.summary import record_of, summarise

WINNER_SECONDS = 2.5
AWARD_SECONDS = 3.0
WORDS_IN_AN_AWARD = 6


def finale(table: Table) -> Page:
    game = table.game
    assert game is not None
    standings = ranked(game, _personal_bests(table, game), "Final scores")
    triumph = Scene("winner", Message(winners(game), mood=Mood.TRIUMPH), WINNER_SECONDS, winners(game), Cue.FANFARE)
    scenes = [*last_place_first(game, standings), triumph]
    return ceremony(table, title_of(game), scenes, partial(_final_scores, table, game, standings))


def _personal_bests(table: Table, game: Game) -> list[str]:
    summary, since = summarise(game), table.store.players()
    others = [saved for saved in table.store.games() if saved.id != table.game_id]

    def beaten(player: str, points: int) -> bool:
        theirs = (saved.summary for saved in others if saved.id >= since.get(player, table.game_id))
        best = record_of(player, summary.title, theirs).best
        return summary.in_points and best is not None and points > best

    return ["personal best" * any(beaten(name, side.points) for name in side.players) for side in summary.sides]


def _final_scores(table: Table, game: Game, standings: Standings) -> Page:
    here = partial(_final_scores, table, game, standings)
    night = [game] if table.practising else list({**table.tonight, table.game_id: game}.values())

    def find_awards() -> Page:
        return working(
            "Awards",
            "Opening the envelopes",
            lambda _: awards(night, table.lexicon),
            partial(_awards, table),
            here,
        )

    page = Page(
        "final scores",
        title_of(game),
        Standings(standings.scores, standings.shown, winners(game)),
        no=Choice("Finish", partial(_finish, table)),
        yes=Choice("Awards", find_awards),
        shows_scores=False,
    )
    return resting(table, page)


def _awards(table: Table, won: list[Award]) -> Page:
    if not won:
        return _finish(table)
    title = "Tonight's awards"
    rows = tuple(map(_award_row, won))
    scenes = [
        Scene("award", Message(row.label, (row.detail,), Mood.TRIUMPH), AWARD_SECONDS, f"{row.detail}.", Cue.RIGHT)
        for row in rows
    ]
    finish = Choice("Finish", partial(_finish, table))
    every_award = resting(table, Page("awards", title, views.Table(rows), yes=finish, shows_scores=False))
    return ceremony(table, title, scenes, lambda: every_award)


def _award_row(award: Award) -> Row:
    words = ", ".join(award.words[:WORDS_IN_AN_AWARD])
    if left_out := award.words[WORDS_IN_AN_AWARD:]:
        words += f" and {len(left_out)} more"
    return Row(f"{words} {award.note}".strip(), ": ".join(filter(None, [award.title, award.winner])))


def _finish(table: Table) -> Page:
    table.put_away()
    return table.resume()
