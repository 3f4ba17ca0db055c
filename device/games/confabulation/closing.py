"""The end of a round: from last place to first, each player's best words, the one that got away, and their score."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from device.flow.cues import Cue
from device.flow.match import resting
from device.flow.page import Choice, Page, Progress
from device.flow.phrases import count, listed
from device.flow.standings import ranked
from device.flow.views import Message, Mood, Standings
from device.flow.widgets import Scene, ceremony, working
from device.games.confabulation import lines
from device.games.confabulation.drafts import Draft
from device.games.confabulation.figure import Cards
from device.games.confabulation.more import end_game, more
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation import game as confabulation
from engine.confabulation.cards import Layout
from engine.confabulation.referee import Referee
from engine.confabulation.scoring import ScoredEntry, points_for
from engine.confabulation.state import Confabulation
from engine.players import leaders

LAYOUT_SECONDS = 3.0
"""For the cards to slide into place, and the word to be traced."""
SCENE_SECONDS = 1.5


@dataclass(frozen=True)
class _InTheHand:
    """What a player's cards add to the reading. All of it is empty if they were not shown."""

    missed: str = ""
    missed_layout: Layout | None = None
    best_layout: Layout | None = None


def close_round(match: ConfabulationMatch) -> Page:
    game = match.game
    referees = [Draft.of(match, len(game.rounds) - 1, player).referee() for player in range(len(game.players))]

    def search_hands(progress: Progress) -> list[_InTheHand]:
        found = []
        for player, referee in enumerate(referees):
            progress(player / len(referees))
            found.append(_search(game, player, referee) if referee.hand else _InTheHand())
        return found

    def without_them(_: str) -> Page:
        return _announce(match, [_InTheHand()] * len(referees))

    return working(match.title, "Adding up", search_hands, partial(_announce, match), match.resume, without_them)


def _search(game: Confabulation, player: int, referee: Referee) -> _InTheHand:
    missed = referee.best_missed(game.rounds[-1].entries[player])
    best = next((line.entry for line in lines.words_of_note(game, player)), None)
    return _InTheHand(
        missed,
        referee.search(missed, missed)[1].layout if missed else None,
        referee.search(best.counted_letters, best.scores_as)[1].layout if best else None,
    )


def _announce(match: ConfabulationMatch, hands: list[_InTheHand]) -> Page:
    match.record(confabulation.close_round(match.game, [hand.missed for hand in hands]))
    match.scratch.at_standings, match.scratch.opened = True, None
    game = match.game
    scenes = []
    if shared := lines.found_by_everyone(game):
        panel = Message(shared.label, ("Everybody found it.",), Mood.GOOD)
        scenes.append(Scene("everyone had", panel, SCENE_SECONDS, remark=lines.about_everyone(match, shared)))
    return ceremony(_title(game), [*scenes, *_places(match, hands)], match.resume)


def _places(match: ConfabulationMatch, hands: list[_InTheHand]) -> Iterator[Scene]:
    """From last place to first: each player's words, the best that they missed, and then their score."""
    game, standings = match.game, _standings(match.game)
    alone_in_front = leaders(game.totals) if len(leaders(game.totals)) == 1 < len(game.players) else ()
    for shown, score in enumerate(reversed(standings.scores), start=1):
        player = game.players.index(score.name)
        hand, words, leads = hands[player], lines.words_of_note(game, player), player in alone_in_front
        if words:
            yield _best_words(match, player, words, hand.best_layout)
        just_named = bool(words) and match.announcer.is_chatty
        if hand.missed:
            yield _could_have_had(game, player, hand, named=not just_named)
        # With no name, a score that follows a missed word would sound like that word's.
        says = lines.about_score(game, player, named=bool(hand.missed) or not just_named, leads=leads)
        level = "All square at the top!" if shown == len(game.players) > 1 and not alone_in_front else ""
        cue = Cue.RIGHT if leads else None
        yield Scene("reveal", replace(standings, shown=shown), SCENE_SECONDS, says, cue, remark=level)


def _best_words(match: ConfabulationMatch, player: int, words: list[ScoredEntry], layout: Layout | None) -> Scene:
    best, *lone = words
    told = [f"{match.game.players[player]}'s best word, for {count(best.points, 'point')}."]
    if lone:
        told.append(f"Nobody else had {listed([line.entry.label for line in lone], 'or')}.")
    cards = Cards(match.game.rounds[-1].hand_of(player), layout) if layout else None
    panel, said = Message(best.entry.label, tuple(told), Mood.GOOD), lines.about_words(match, player, words)
    return Scene("best words", panel, LAYOUT_SECONDS if cards else SCENE_SECONDS, figure=cards, remark=said)


def _title(game: Confabulation) -> str:
    return f"After round {len(game.rounds)}"


def _standings(game: Confabulation) -> Standings:
    round_ = game.rounds[-1]
    notes = ["sat out" if player in round_.away else f"+{gain}" for player, gain in enumerate(round_.gains)]
    return ranked(game, notes, _par_tally(game))


def _could_have_had(game: Confabulation, player: int, hand: _InTheHand, *, named: bool) -> Scene:
    round_, name, word = game.rounds[-1], game.players[player], hand.missed
    told = [f"{name}, you could have had this, for {count(points_for(len(word)), 'point')}."]
    spoken = f"{f'{name}, you' if named else 'You'} could have had: {word.lower()}."
    if len(game.players) == 1:
        par = _against_par(len(word) - round_.longest(player))
        told.append(par)
        spoken += f" {par}"
    cards = Cards(round_.hand_of(player), hand.missed_layout)
    return Scene("could have had", Message(word, tuple(told)), LAYOUT_SECONDS, spoken, figure=cards)


def _against_par(short: int) -> str:
    if short > 0:
        return f"{count(short, 'letter')} short of par."
    return "You beat par!" if short else "You made par!"


def _par_tally(game: Confabulation) -> str:
    """Alone, the opponent is par: the best word that the hand held and the list did not."""
    if len(game.players) > 1:
        return ""
    results = [made for round_ in game.rounds if (made := round_.made_par(0)) is not None]
    if not results:
        return "Show your cards to play against par"
    return f"Par made in {sum(results)} of {count(len(results), 'round')}"


def standings_page(match: ConfabulationMatch) -> Page:
    def next_round() -> Page:
        match.scratch.at_standings = False
        return match.resume()

    page = Page(
        "round over",
        _title(match.game),
        _standings(match.game),
        no=Choice("End the game", partial(end_game, match), host_only=True),
        more=Choice("More", partial(more, match)),
        yes=Choice("Next round", next_round),
        shows_scores=False,
    )
    return resting(match, page)
