"""The challenge: confirm the letters, drum roll, verdict."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from device.flow.lines import change_of_lead, vary
from device.flow.moves import Move
from device.flow.page import Action, Page
from device.flow.phrases import listed
from device.flow.views import Message, Mood
from device.games.crossword.moves import challenge_move, drum_roll, verdict_page
from device.games.crossword.proposal import ProposedPlay
from device.games.skrabbil import lines
from device.games.skrabbil.figures import board_of
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.skrabbil import game as skrabbil
from engine.skrabbil.state import WRONG_CHALLENGE, Mode


def move(match: SkrabbilMatch, play: ProposedPlay) -> Move:
    """`play`, here and below, is the latest."""
    game, doubted = match.game, listed(match.game.challengeable(play.words), "or")
    return challenge_move(
        play,
        partial(_challenge, match, play),
        question=f"Is {doubted} a real word? If so, {play.placer}'s play scores nothing.",
        stake=f"A wrong challenge costs {'the team ' if game.mode is Mode.KLASSIC else ''}{WRONG_CHALLENGE} points.",
        matters_who=len(set(map(game.side_of, game.challengers))) > 1,
    )


def _challenge(match: SkrabbilMatch, play: ProposedPlay, challenger: int) -> Page:
    game = match.game
    match.record(skrabbil.challenge(game, challenger))
    accusation, then = f'{game.players[challenger]}: "{lines.ACCUSATION}"', partial(verdict, match, play, game.totals)
    return drum_roll(f"Is {play.placer} good at spelling?", then, accusation, remark=f"{play.placer}, {lines.ACCUSED}")


def overrule(match: SkrabbilMatch, index: int, then: Action) -> Page:
    turn = match.game.turns[index]
    play = f"{match.game.players[turn.placer]}'s {turn.werds[0].text}"
    question = f"Let {play} stand?" if turn.void else f"Rule that {play} made a real word?"
    return match.rule(skrabbil.overrule(match.game, index), question, then, table_only=True)


def verdict(match: SkrabbilMatch, play: ProposedPlay, totals_before: Sequence[int] = ()) -> Page:
    game, turn = match.game, match.game.turns[-1]
    if turn.void:
        found = "The table rules it real."
        if words := turn.real_words:
            found = f"{listed(words)} {'is a real word' if len(words) == 1 else 'are real words'}."
        result, remark = f"{play.placer}'s turn scores nothing.", vary(game, *lines.FOUND_OUT)
        message = Message("Spelled correctly!", (found, result), Mood.BAD)
    elif turn.challenger is None:
        result, remark = "The play stands.", ""
        message = Message("Properly misspelled!", (result,), Mood.GOOD)
    else:
        result, remark = lines.penalty(game, turn.challenger), vary(game, *lines.APOLOGIES)
        message = Message("Properly misspelled!", (result, remark), Mood.GOOD)
    reverse = partial(overrule, match, len(game.turns) - 1, partial(verdict, match, play, game.totals))
    page = verdict_page(play, message, turn.challenger, reverse, board_of(game))
    remark = f"{remark} {change_of_lead(totals_before, game)}".strip()
    return replace(page, says=f"{message.headline} {result}", remark=remark)
