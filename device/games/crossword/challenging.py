"""The steps before a challenge's verdict."""

from collections.abc import Iterable

from device.flow.cues import Cue
from device.flow.page import Action, Choice, Page
from device.flow.views import Board, Message, Mood
from device.flow.widgets import Scene, ceremony
from device.games.crossword.proposal import words_panel
from engine.crossword.scoring import Werd

DRUM_ROLL_SECONDS = 2.0


def check_letters(
    words: Iterable[Werd], board: Board, stake: str, challenge: Action, correct: Action, back: Action
) -> Page:
    """A misread tile must not decide a challenge."""
    return Page(
        "confirm letters",
        "Challenge",
        words_panel(words, f"Are these the letters? {stake}"),
        no=Choice("No challenge", back),
        more=Choice("Correct them", correct),
        yes=Choice("Challenge", challenge),
        figure=board,
    )


def drum_roll(question: str, verdict: Action, *lines: str, remark: str = "") -> Page:
    panel = Message(question, lines, Mood.SUSPENSE)
    roll = Scene("drum roll", panel, DRUM_ROLL_SECONDS, cue=Cue.DRUM_ROLL, remark=remark)
    return ceremony("Challenge", [roll], verdict)
