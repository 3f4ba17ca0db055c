"""Asking whether a laptop's camera looks at the table, since its own looks at whoever sits there."""

from dataclasses import replace
from functools import partial

from device.flow.aiming import AIM_PAUSE
from device.flow.page import Choice, Job, Page, Timer
from device.flow.views import Message, Mood, Picture
from device.reading.camera import Camera
from device.shell.evening import Evening
from vision.reading import Image

NAME = "which camera"


def ask_about_camera(evening: Evening, source: str, camera: Camera) -> Page:
    def answer(*, sees_table: bool) -> Page:
        evening.preferences.change_cameras({**evening.preferences.cameras, source: sees_table})
        return evening.resume()

    def question(advice: str, frame: Image | None = None) -> Page:
        return Page(
            NAME,
            "Camera",
            Message("Does this camera look down at the table?", (advice,), Mood.ASKING),
            no=Choice("No", partial(answer, sees_table=False), host_only=True),
            yes=Choice("Yes", partial(answer, sees_table=True), host_only=True),
            figure=None if frame is None else Picture(frame),
            shows_scores=False,
            at_rest=True,
            stays_up=True,
        )

    def live(frame: Image | None = None) -> Page:
        page = question("If it sees you instead, say no, and I will leave it off.", frame)
        look = Job(lambda _: camera.preview(), live, question)
        return replace(page, timer=Timer(AIM_PAUSE, lambda: replace(page, job=look)))

    return live()
