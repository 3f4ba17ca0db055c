"""The challenge: confirm the letters, drum roll, verdict."""

from collections.abc import Sequence
from functools import partial

from device.flow.cues import Cue
from device.flow.lines import change_of_lead, vary
from device.flow.match import resting
from device.flow.moves import Move
from device.flow.page import Action, Choice, Page
from device.flow.phrases import listed
from device.flow.views import Message, Mood
from device.games.crossword.challenging import challenge_move, drum_roll
from device.games.crossword.proposal import ProposedPlay
from device.games.skrabbil import lines
from device.games.skrabbil.figures import board_of
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.skrabbil import game as skrabbil
from engine.skrabbil.state import WRONG_CHALLENGE, Mode


def move(match: SkrabbilMatch, play: ProposedPlay) -> Move:
    game, werds = match.game, match.game.turns[-1].werds
    doubted = listed(game.challengeable(werds), "or")
    return challenge_move(
        play,
        werds,
        [game.players[player] for player in game.challengers],
        partial(_challenge, match),
        question=f"Is {doubted} a real word? If so, {play.placer}'s play scores nothing.",
        stake=f"A wrong challenge costs {'the team ' if game.mode is Mode.KLASSIC else ''}{WRONG_CHALLENGE} points.",
        matters_who=len(set(map(game.side_of, game.challengers))) > 1,
    )


def _challenge(match: SkrabbilMatch, challenger: str) -> Page:
    game = match.game
    match.record(skrabbil.challenge(game, game.players.index(challenger)))
    accused = game.players[game.turns[-1].placer]
    question, accusation = f"Is {accused} good at spelling?", f'{challenger}: "{lines.ACCUSATION}"'
    return drum_roll(question, partial(verdict, match, game.totals), accusation, remark=f"{accused}, {lines.ACCUSED}")


def overrule(match: SkrabbilMatch, index: int, then: Action) -> Page:
    turn = match.game.turns[index]
    play = f"{match.game.players[turn.placer]}'s {turn.werds[0].text}"
    question = f"Let {play} stand?" if turn.void else f"Rule that {play} made a real word?"
    return match.rule(skrabbil.overrule(match.game, index), question, then, table_only=True)


def verdict(match: SkrabbilMatch, totals_before: Sequence[int] = ()) -> Page:
    game = match.game
    turn = game.turns[-1]
    assert turn.challenge is not None
    if turn.void:
        words = turn.real_words
        found = (
            f"{listed(words)} {'is a real word' if len(words) == 1 else 'are real words'}."
            if words
            else "The table rules it real."
        )
        result, remark = f"{game.players[turn.placer]}'s turn scores nothing.", vary(game, *lines.FOUND_OUT)
        message = Message("Spelled correctly!", (found, result), Mood.BAD)
    elif turn.challenge.challenger is None:
        result, remark = "The play stands.", ""
        message = Message("Properly misspelled!", (result,), Mood.GOOD)
    else:
        result, remark = lines.penalty(game, turn.challenge.challenger), vary(game, *lines.APOLOGIES)
        message = Message("Properly misspelled!", (result, remark), Mood.GOOD)

    again = partial(verdict, match, game.totals)
    page = Page(
        "challenge verdict",
        "Challenge",
        message,
        more=Choice("Overrule me", partial(overrule, match, len(game.turns) - 1, again)),
        yes=Choice("Carry on", match.resume),
        says=f"{message.headline} {result}",
        remark=f"{remark} {change_of_lead(totals_before, game)}".strip(),
        cue=Cue.WRONG if turn.void else Cue.RIGHT,
        figure=board_of(game),
        also_asks=tuple(game.players[at] for at in (turn.placer, turn.challenge.challenger) if at is not None),
    )
    return resting(match, page)
