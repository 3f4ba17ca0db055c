"""The end of a round: the words worth hearing, the scores from last place to first, and the words that got away."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from device.flow.cues import Cue
from device.flow.match import resting
from device.flow.page import Choice, Page, Progress
from device.flow.phrases import count
from device.flow.standings import ranked
from device.flow.views import Message, Mood, Row, Standings, Table
from device.flow.widgets import Scene, ceremony, menu, working
from device.games.confabulation import lines
from device.games.confabulation.drafts import Draft
from device.games.confabulation.figure import Cards
from device.games.confabulation.more import end_game, game_items
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation import game as confabulation
from engine.confabulation.cards import Layout
from engine.confabulation.scoring import points_for
from engine.confabulation.sheet import Sheet
from engine.confabulation.state import Confabulation
from engine.players import leaders

MISSED_WORD_SECONDS = 3.5
SCENE_SECONDS = 1.5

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
        match.title,
        "Adding up",
        find_missed,
        partial(_announce, match),
        match.resume,
        lambda _: _announce(match, []),
    )


def _announce(match: ConfabulationMatch, missed: list[Missed]) -> Page:
    match.record(confabulation.close_round(match.game, [word for word, _ in missed]))
    match.scratch.at_standings, match.scratch.opened = True, None
    game = match.game
    scenes = []
    if shared := lines.found_by_everyone(game):
        panel = Message(shared.label, ("Everybody found it.",), Mood.GOOD)
        scenes.append(Scene("everyone had", panel, SCENE_SECONDS, remark=lines.about_everyone(match, shared)))
    scenes += _places(match)
    scenes += [_could_have_had(game, player, word, layout) for player, (word, layout) in enumerate(missed) if word]
    return ceremony(_title(game), scenes, match.resume)


def _places(match: ConfabulationMatch) -> Iterator[Scene]:
    """From last place to first: each player's words, and then their score."""
    game, standings = match.game, _standings(match.game)
    alone_in_front = leaders(game.totals) if len(leaders(game.totals)) == 1 < len(game.players) else ()
    for shown, score in enumerate(reversed(standings.scores), start=1):
        player = game.players.index(score.name)
        words, leads = lines.words_of_note(game, player), player in alone_in_front
        if about_words := lines.about_words(match, player, words):
            notes = ("best word", *["nobody else had it"] * len(words))
            rows = (
                Row(line.entry.label, note, line.points, Mood.TRIUMPH) for line, note in zip(words, notes, strict=False)
            )
            panel = Table(tuple(rows), score.name)
            yield Scene("best words", panel, SCENE_SECONDS, remark=about_words)
        named = not (about_words and match.announcer.is_chatty)
        says = lines.about_score(game, player, named=named, leads=leads)
        level = "All square at the top!" if shown == len(game.players) > 1 and not alone_in_front else ""
        yield Scene(
            "reveal", replace(standings, shown=shown), SCENE_SECONDS, says, Cue.RIGHT if leads else None, remark=level
        )


def _title(game: Confabulation) -> str:
    return f"After round {len(game.rounds)}"


def _standings(game: Confabulation) -> Standings:
    round_ = game.rounds[-1]
    notes = ["sat out" if player in round_.away else f"+{gain}" for player, gain in enumerate(round_.gains)]
    return ranked(game, notes, _par_tally(game))


def _could_have_had(game: Confabulation, player: int, word: str, layout: Layout | None) -> Scene:
    round_, name = game.rounds[-1], game.players[player]
    told = [f"{name}, you could have had this, for {count(points_for(len(word)), 'point')}."]
    spoken = f"{name}, you could have had: {word.lower()}."
    if len(game.players) == 1:
        par = _against_par(len(word) - game.longest(round_, player))
        told.append(par)
        spoken += f" {par}"
    cards = Cards((round_.sheets[player] or Sheet()).hand, layout)
    return Scene("could have had", Message(word, tuple(told), Mood.PLAIN), MISSED_WORD_SECONDS, spoken, figure=cards)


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


def standings_page(match: ConfabulationMatch) -> Page:
    def more() -> Page:
        return menu("confabulation menu", match.title, game_items(match, more), match.resume)

    def next_round() -> Page:
        match.scratch.at_standings = False
        return match.resume()

    page = Page(
        "round over",
        _title(match.game),
        _standings(match.game),
        no=Choice("End the game", partial(end_game, match), host_only=True),
        more=Choice("More", more),
        yes=Choice("Next round", next_round),
        shows_scores=False,
    )
    return resting(match, page)
