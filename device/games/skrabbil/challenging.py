"""The challenge: confirm the letters, drum roll, verdict."""

from functools import partial

from device.flow.cues import Cue
from device.flow.page import Action, Choice, Page
from device.flow.phrases import listed
from device.flow.views import Message, Mood
from device.flow.widgets import Item, Scene, ceremony, menu, resting
from device.games.skrabbil.figures import board_of, werds_panel
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.skrabbil import game as skrabbil
from engine.skrabbil.state import WRONG_CHALLENGE

DRUM_ROLL_SECONDS = 2.0


def who_challenges(match: SkrabbilMatch, correct_letters: Action) -> Page:
    game = match.game
    by_side = {game.side_of(player): player for player in reversed(game.challengers)}
    confirm = partial(confirm_letters, match, correct_letters)
    if len(by_side) == 1:
        return confirm(*by_side.values())
    items = [Item(game.players[player], partial(confirm, player)) for player in game.challengers]
    return menu("who challenges", match.kit.title, items, match.resume, prompt="Who challenges?", figure=board_of(game))


def confirm_letters(match: SkrabbilMatch, correct_letters: Action, challenger: int) -> Page:
    game = match.game
    return Page(
        "confirm letters",
        "Challenge",
        werds_panel(game.turns[-1].werds, f"Are these the letters? A wrong challenge costs {WRONG_CHALLENGE} points."),
        no=Choice("No challenge", match.resume),
        more=Choice("Correct them", correct_letters),
        yes=Choice("Challenge", partial(challenge, match, challenger)),
        figure=board_of(game),
    )


def challenge(match: SkrabbilMatch, challenger: int) -> Page:
    game = match.game
    match.record(skrabbil.challenge(game, challenger))
    question = f"Is {game.players[game.turns[-1].placer]} good at spelling?"
    roll = Scene("drum roll", Message(question, mood=Mood.SUSPENSE), DRUM_ROLL_SECONDS, cue=Cue.DRUM_ROLL)
    return ceremony("Challenge", [roll], partial(verdict, match))


def verdict(match: SkrabbilMatch) -> Page:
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
        result = f"{game.players[turn.placer]}'s turn scores nothing."
        message = Message("Spelled correctly!", (found, result), Mood.BAD)
    else:
        result = "The play stands."
        if turn.challenge.challenger is not None:
            side = game.sides[game.side_of(turn.challenge.challenger)]
            result = f"{listed(side)} {'loses' if len(side) == 1 else 'lose'} {WRONG_CHALLENGE}."
        message = Message("Properly misspelled!", (result,), Mood.GOOD)

    def overrule() -> Page:
        match.record(skrabbil.overrule(game, len(game.turns) - 1))
        return verdict(match)

    page = Page(
        "challenge verdict",
        "Challenge",
        message,
        more=Choice("Overrule me", overrule),
        yes=Choice("Carry on", match.resume),
        says=f"{message.headline} {result}",
        cue=Cue.WRONG if turn.void else Cue.RIGHT,
        figure=board_of(game),
    )
    return resting(match, page)
