"""Aiming the camera."""

from dataclasses import replace
from functools import partial

from device.flow.page import Action, Choice, Job, Page, Timer
from device.flow.views import Message, Mood, Picture
from device.flow.widgets import tell
from device.reading.readers import Readers
from vision.reading import Aim, Image

AIM_PAUSE = 0.15  # seconds between preview frames, which leaves a Pi time for everything else


def aim(readers: Readers, back: Action, seen: tuple[Image, Aim] | None = None) -> Page:
    """A live preview. Each frame's page waits a moment, and then sends for the next."""
    title = "Aim the camera"
    if seen is None:
        panel, figure = Message("Looking"), None
    else:
        frame, found = seen
        figure = Picture(frame, found.outline)
        panel = (
            Message("Not yet", (found.advice,), Mood.ASKING) if found.advice else Message("Just right", mood=Mood.GOOD)
        )
    page = Page("aim", title, panel, Choice("Back", back), yes=Choice("Done", back), figure=figure, shows_scores=False)
    look = Job(
        lambda _: _look(readers),
        partial(aim, readers, back),
        lambda problem: tell("failed", title, Message("No picture", (problem,), Mood.BAD), back),
    )
    return replace(page, timer=Timer(AIM_PAUSE, lambda: replace(page, job=look)))


def _look(readers: Readers) -> tuple[Image, Aim]:
    import vision.board

    frame = readers.preview()
    return frame, vision.board.aim(frame)
