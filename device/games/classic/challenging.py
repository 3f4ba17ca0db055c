"""The challenge: confirm the letters, drum roll, verdict."""

from dataclasses import replace
from functools import partial

from device.flow.moves import Move
from device.flow.page import Action, Choice, Page
from device.flow.phrases import listed
from device.flow.views import Message, Mood
from device.games.classic.figures import board_as_played
from device.games.classic.scratch import ClassicMatch, glossary
from device.games.crossword.moves import challenge_move, drum_roll, verdict_page
from device.games.crossword.proposal import ProposedPlay
from device.games.crossword.tiles import review
from engine.classic import game as classic
from engine.classic.state import Classic, WrongChallenge

STAKES = {
    WrongChallenge.LOSES_TURN: "loses a turn",
    WrongChallenge.FREE: "is free",
    WrongChallenge.GIVES_BONUS: f"gives the player {classic.CHALLENGE_BONUS}",
}
"""What a wrong challenge does."""


def move(match: ClassicMatch, play: ProposedPlay) -> Move:
    """`play`, here and below, is the latest, ready to be corrected."""
    game, words = match.game, [word.text for word in play.words]

    def challenge(challenger: int) -> Page:
        match.record(classic.challenge(match.game, challenger))
        question = f"Is {words[0]} a word?" if len(words) == 1 else "Are they all words?"
        return drum_roll(question, partial(verdict, match, play))

    return challenge_move(
        play,
        challenge,
        question=f"If {listed(words, 'or')} is not a word, the play comes off.",
        stake=f"A wrong challenge {STAKES[game.rules.wrong_challenge].replace('the player', play.placer)}.",
        matters_who=len(game.challengers) > 1 and game.rules.wrong_challenge is WrongChallenge.LOSES_TURN,
    )


def verdict(match: ClassicMatch, play: ProposedPlay) -> Page:
    game, turn = match.game, match.game.turns[-1]
    assert turn.challenge
    message = _comes_off(game) if turn.withdrawn else _stands(game)
    reverse = partial(overrule, match, len(game.turns) - 1, partial(verdict, match, play))
    page = verdict_page(play, message, turn.challenge.challenger, reverse, board_as_played(game))
    correct = Choice("Correct the tiles", partial(review, play))
    return replace(page, no=correct, says=f"{message.headline} {message.lines[-1]}")


def overrule(match: ClassicMatch, index: int, then: Action) -> Page:
    turn = match.game.turns[index]
    play = f"{match.game.players[turn.player]}'s {turn.words[0].text}"
    question = f"Let {play} stand?" if turn.withdrawn else f"Take {play} off?"
    return match.rule(classic.overrule(match.game, index, glossary(match)), question, then, table_only=True)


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
