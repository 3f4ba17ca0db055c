"""The challenge: confirm the letters, drum roll, verdict."""

from functools import partial

from device.flow.cues import Cue
from device.flow.match import resting
from device.flow.moves import Move
from device.flow.page import Action, Choice, Page
from device.flow.phrases import listed
from device.flow.views import Message, Mood
from device.games.classic.corrections import correction, overrule
from device.games.classic.figures import board_as_played
from device.games.classic.scratch import ClassicMatch
from device.games.crossword.challenging import challenge_move, drum_roll
from device.games.crossword.tiles import review
from engine.classic import game as classic
from engine.classic.state import CHALLENGE_BONUS, Classic, WrongChallenge


def _stake(game: Classic) -> str:
    return {
        WrongChallenge.LOSES_TURN: "A wrong challenge loses a turn.",
        WrongChallenge.FREE: "A wrong challenge is free.",
        WrongChallenge.GIVES_BONUS: f"A wrong challenge gives {game.players[game.turns[-1].player]} {CHALLENGE_BONUS}.",
    }[game.rules.wrong_challenge]


def move(match: ClassicMatch) -> Move:
    game, words = match.game, match.game.turns[-1].words
    return challenge_move(
        correction(match, len(game.turns) - 1),
        words,
        [game.players[player] for player in game.challengers],
        partial(_challenge, match),
        question=f"If {listed([word.text for word in words], 'or')} is not a word, the play comes off.",
        stake=_stake(game),
        matters_who=len(game.challengers) > 1 and game.rules.wrong_challenge is WrongChallenge.LOSES_TURN,
    )


def _challenge(match: ClassicMatch, challenger: str) -> Page:
    match.record(classic.challenge(match.game, match.game.players.index(challenger)))
    words = [word.text for word in match.game.turns[-1].words]
    return drum_roll(f"Is {words[0]} a word?" if len(words) == 1 else "Are they all words?", partial(verdict, match))


def verdict(match: ClassicMatch) -> Page:
    game = match.game
    turn = game.turns[-1]
    concerned = (turn.player, turn.challenge.challenger if turn.challenge else None)
    message = _comes_off(game) if turn.withdrawn else _stands(game)

    page = Page(
        "challenge verdict",
        "Challenge",
        message,
        no=Choice("Correct the tiles", _correct(match)),
        more=Choice("Overrule me", partial(overrule, match, len(game.turns) - 1, partial(verdict, match))),
        yes=Choice("Carry on", match.resume),
        says=f"{message.headline} {message.lines[-1]}",
        cue=Cue.WRONG if turn.withdrawn else Cue.RIGHT,
        figure=board_as_played(game),
        also_asks=tuple(game.players[player] for player in concerned if player is not None),
    )
    return resting(match, page)


def _correct(match: ClassicMatch) -> Action:
    return lambda: review(correction(match, len(match.game.turns) - 1))


def _comes_off(game: Classic) -> Message:
    turn = game.turns[-1]
    found = "The table rules against it."
    if turn.phonies:
        found = f"{listed(turn.phonies)} {'is' if len(turn.phonies) == 1 else 'are'} not in the word list."
    tiles = "tile" if len(turn.tiles) == 1 else "tiles"
    return Message("Not a word!", (found, f"{game.players[turn.player]}, take back the marked {tiles}."), Mood.BAD)


def _stands(game: Classic) -> Message:
    turn = game.turns[-1]
    assert turn.challenge
    if (loser := game.who_loses_a_turn(turn)) is not None:
        result = f"{game.players[loser]} loses a turn."
    elif turn.challenge.bonus:
        result = f"{game.players[turn.player]} gains {turn.challenge.bonus} more."
    else:
        result = "No harm done."
    return Message("The play stands!", (result,), Mood.GOOD)
