"""The end of a round: the scores, last place first, and the words that got away."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from device.flow.cues import Cue
from device.flow.lines import change_of_lead, vary
from device.flow.page import Choice, Page, Progress
from device.flow.phrases import count, listed
from device.flow.standings import best_words, last_place_first, ranked
from device.flow.views import Cards, Message, Mood, Standings
from device.flow.widgets import Scene, ceremony, menu, resting, working
from device.games.confabulation.more import end_game, game_items
from device.games.confabulation.scratch import ConfabulationMatch
from device.games.confabulation.sheets import Draft
from engine.confabulation import game as confabulation
from engine.confabulation.cards import Layout
from engine.confabulation.rulebook import CONFABULATION
from engine.confabulation.scoring import Sheet, points_for
from engine.confabulation.state import Confabulation
from engine.highlights import ScoredWord
from engine.players import leaders

MISSED_WORD_SECONDS = 5.0
ROUND_WINNER_SECONDS = 2.0
ROUND_WON = ("Best of the round:", "The round's winner:", "Top of the class:")

Missed = tuple[str, Layout | None]


def close_round(match: ConfabulationMatch) -> Page:
    game = match.game
    sheets = [sheet or Sheet() for sheet in game.rounds[-1].sheets]
    referees = [Draft.of(match, len(game.rounds) - 1, player).referee() for player in range(len(sheets))]

    def find_missed(progress: Progress) -> list[Missed]:
        found = []
        for done, (referee, sheet) in enumerate(zip(referees, sheets, strict=True)):
            progress(done / len(sheets))
            word = referee.best_missed(sheet.entries)
            found.append((word, referee.search(word, word)[1].layout if word else None))
        return found

    return working(
        match.kit.title,
        "Adding up",
        find_missed,
        partial(_announce, match),
        match.resume,
        lambda _: _announce(match, []),
    )


def _announce(match: ConfabulationMatch, missed: list[Missed]) -> Page:
    match.record(confabulation.close_round(match.game, [word for word, _ in missed]))
    game = match.game
    title = f"After round {len(game.rounds)}"
    standings = ranked(game, [f"+{gain}" for gain in game.steps[-1]], _par_tally(game))
    scenes = last_place_first(game, standings, best_words(match, _scored_words(game)))
    if len(game.players) > 1:
        scenes.append(_round_winner(game, standings))
    scenes += [_could_have_had(game, player, word, layout) for player, (word, layout) in enumerate(missed) if word]
    return ceremony(title, scenes, partial(_round_over, match, title, standings))


def _scored_words(game: Confabulation) -> Iterable[ScoredWord]:
    return CONFABULATION.scored_words(replace(game, rounds=game.rounds[-1:]))


def _round_winner(game: Confabulation, standings: Standings) -> Scene:
    gains = game.steps[-1]
    best = leaders(gains)
    if len(best) == len(gains):
        news = "A drawn round."
    else:
        news = f"{vary(game, *ROUND_WON)} {listed([game.players[player] for player in best])}!"
    before = [total - gain for total, gain in zip(game.totals, gains, strict=True)]
    panel = replace(standings, headline=news)
    return Scene("round winner", panel, ROUND_WINNER_SECONDS, news, Cue.RIGHT, remark=change_of_lead(before, game))


def _could_have_had(game: Confabulation, player: int, word: str, layout: Layout | None) -> Scene:
    round_, name = game.rounds[-1], game.players[player]
    lines = [f"{name}, you could have had this, for {count(points_for(len(word)), 'point')}."]
    spoken = f"{name}, you could have had: {word.lower()}."
    if len(game.players) == 1:
        par = _against_par(len(word) - game.longest(round_, player))
        lines.append(par)
        spoken += f" {par}"
    cards = Cards((round_.sheets[player] or Sheet()).hand, layout)
    return Scene("could have had", Message(word, tuple(lines), Mood.PLAIN), MISSED_WORD_SECONDS, spoken, figure=cards)


def _against_par(short: int) -> str:
    if short > 0:
        return f"{count(short, 'letter')} short of par."
    return "You beat par!" if short else "You made par!"


def _par_tally(game: Confabulation) -> str:
    """Alone, the opponent is par: the best word that the hand held and the list did not."""
    if len(game.players) > 1:
        return ""
    results = [made for round_ in game.rounds if (made := game.made_par(round_, 0)) is not None]
    return (
        f"Par made in {sum(results)} of {count(len(results), 'round')}"
        if results
        else "Show your cards to play against par"
    )


def _round_over(match: ConfabulationMatch, title: str, standings: Standings) -> Page:
    here = partial(_round_over, match, title, standings)

    def more() -> Page:
        return menu("confabulation menu", match.kit.title, game_items(match, more), here)

    page = Page(
        "round over",
        title,
        standings,
        no=Choice("End the game", partial(end_game, match)),
        more=Choice("More", more),
        yes=Choice("Next round", match.resume),
        shows_scores=False,
    )
    return resting(match, page)
