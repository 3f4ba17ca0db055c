"""The steps before a challenge's verdict."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from device.flow.cues import Cue
from device.flow.moves import Move
from device.flow.page import Action, Choice, Page
from device.flow.views import Message, Mood
from device.flow.widgets import Item, Scene, ceremony, menu
from device.games.crossword.proposal import ProposedPlay, words_panel
from device.games.crossword.tiles import review
from engine.crossword.scoring import Werd

DRUM_ROLL_SECONDS = 2.0


def challenge_move(
    play: ProposedPlay,
    words: Sequence[Werd],
    challengers: Sequence[str],
    challenge: Callable[[str], Page],
    *,
    question: str,
    stake: str,
    matters_who: bool,
) -> Move:
    """`play` is the latest, ready to be corrected. A phone is shown the `question`, and both ways show the `stake`."""
    back, board = play.match.resume, play.figure()

    def check_letters(challenger: str) -> Page:
        """A misread tile must not decide a challenge."""
        return Page(
            "confirm letters",
            "Challenge",
            words_panel(words, {**play.board, **play.tiles}, f"Are these the letters? {stake}"),
            no=Choice("No challenge", back),
            more=Choice("Correct them", partial(review, play)),
            yes=Choice("Challenge", partial(challenge, challenger), device_only=True),  # Nobody risks another's points.
            figure=board,
            on_the_clock=False,
        )

    def ask_who() -> Page:
        items = [Item(name, partial(check_letters, name)) for name in challengers]
        page = menu("who challenges", play.title, items, back, prompt="Who challenges?", figure=board)
        return replace(page, on_the_clock=False)

    return Move(
        "challenge",
        "Challenge this play",
        challengers,
        lambda name, _: challenge(name),
        {"words": ", ".join(word.text for word in words)},
        in_menu=ask_who if matters_who else partial(check_letters, challengers[0]),
        detail=f"{play.placer}'s play",
        lasts=True,
        confirm=f"{question} {stake}",
    )


def drum_roll(question: str, verdict: Action, *lines: str, remark: str = "") -> Page:
    panel = Message(question, lines, Mood.SUSPENSE)
    roll = Scene("drum roll", panel, DRUM_ROLL_SECONDS, cue=Cue.DRUM_ROLL, remark=remark)
    return ceremony("Challenge", [roll], verdict)
