"""Writes down what the demo shows and says."""

from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import pygame

from device import screens
from device.app import App
from device.flow import views
from device.flow.cues import Cue
from device.flow.effects import Effect, Say
from device.flow.phrases import minutes
from device.games.crossword.figure import Board
from device.hardware.voice import SpeechError

SCREEN = (800, 480)


class Recorder:
    """Tells the story a line at a time and, given a folder, saves each screen and phrase there."""

    def __init__(self, app: App, folder: Path | None, echo: Callable[[str], None]) -> None:
        self.lines: list[str] = []
        self._app, self._folder, self._echo = app, folder, echo
        self._view: views.View | None = None
        self._told: list[str] = []
        self._pending: list[Effect] = []
        self._files = 0
        self._can_speak = True
        app.on_effect = self._pending.append

    def look(self) -> None:
        view = self._app.conductor.view()
        if view != self._view:
            self._view = view
            if self._folder:
                _save_screen(view, self._next_file(self._folder, self._app.conductor.page.name, "png"))
            if (story := _story(view)) and story != self._told:
                self._told = story
                self._tell("\n".join(["", f"[{view.title}]", *story]))
        while self._pending:
            self._hear(self._pending.pop(0))

    def _hear(self, effect: Effect) -> None:
        if isinstance(effect, Cue):
            self._tell(f"  ({effect.value})")
        elif isinstance(effect, Say):
            self._tell(f'  Says: "{effect.text}"')
            if self._folder and self._can_speak:
                try:
                    self._app.rig.speaker.voice.save(effect.text, self._next_file(self._folder, "says", "wav"))
                except SpeechError as error:
                    self._can_speak = False
                    self._tell(f"  {error}")

    def _next_file(self, folder: Path, name: str, suffix: str) -> Path:
        self._files += 1
        return folder / f"{self._files:03}-{name.replace(' ', '-')}.{suffix}"

    def _tell(self, text: str) -> None:
        self.lines.append(text)
        self._echo(text)


def _save_screen(view: views.View, path: Path) -> None:
    surface = pygame.Surface(SCREEN)
    screens.draw(surface, view)
    pixels = np.frombuffer(pygame.image.tobytes(surface, "BGRA"), np.uint8).reshape(*SCREEN[::-1], 4)
    _, png = cv2.imencode(".png", cv2.cvtColor(pixels, cv2.COLOR_BGRA2BGR))  # in a fraction of pygame's time
    path.write_bytes(png.tobytes())


def _story(view: views.View) -> list[str]:
    """The screen in a few lines of text; none for one that is only passed through."""
    match view.panel:
        case views.Message(headline, lines):
            story = [headline, *lines]
        case views.Table(rows, headline) | views.Answers(headline, rows, None):
            story = [headline, *map(_row, rows)]
        case views.Lists(columns, None):
            story = [line for each in columns for line in (f"{each.headline}: {each.note}", *map(_row, each.rows))]
        case views.Werds(rows, prompt):
            board = view.figure.rows if isinstance(view.figure, Board) else ()
            story = [*(" ".join(row) for row in board if row.strip(".")), *map(_row, rows), prompt]
        case views.Standings(scores, shown, headline) if shown == len(scores):
            story = [headline, *(f"{score.name:<12}{score.points:>4}  {score.note}" for score in scores)]
        case views.Clock(_, total, category):
            story = [f"{category}: {minutes(total)} on the clock"]
        case _:
            story = []
    return [f"  {line}".rstrip() for line in story if line]


def _row(row: views.Row) -> str:
    return f"{row.label:<12}{'' if row.points is None else row.points:>4}  {row.detail}"
