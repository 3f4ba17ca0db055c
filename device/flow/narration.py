"""Reading pages aloud, for poor sight. It goes by a page's data alone, so every game's pages are covered.

Names, numbers and letters each have a clause of their own, so that the voice can have them ready.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from string import ascii_uppercase

from device.flow import views
from device.flow.inputs import Button
from device.flow.page import Page
from device.flow.phrases import count
from device.flow.views import Mood, Panel, Row, Score, heading_of

OFFER = "Welcome. To have every page read aloud, hold the middle button, or the Down key."
INTRODUCTION = (
    "I will read every page. From the left, the buttons are No, More and Yes. "
    "Hold No to undo. Hold More to hear a page again, with the scores."
)
FIXED_LINES = (INTRODUCTION, "Yes: More: No: So far: Marked. Blank,", *(f"{a}, {a}." for a in ascii_uppercase))

_CAPITALS = re.compile(r"\b[A-Z]{2,}\b")
_BUTTON_NAMES = re.compile(r"\b(NO|MORE|YES)\b")


def spelled(word: str) -> str:
    """A small letter or "?" is a blank tile."""
    names = {"?": "Blank", " ": "Space"}
    return ", ".join(names.get(each) or (f"Blank, {each.upper()}" if each.islower() else each) for each in word)


class Narrator:
    """`voiced` gives the way to say a word that is in capitals: `spelled` is the way that gives nothing away."""

    def __init__(self, voiced: Callable[[str], str]) -> None:
        self._voiced = voiced

    def news(self, page: Page, before: Page | None, said: str) -> str:
        """All of a page that has just arrived, but only what has changed as a cursor moves. Nothing `said` again."""
        if page.in_suspense and page.says:
            return ""
        parts = self._parts(page)
        if before and (before.name, heading_of(before.panel)) == (page.name, heading_of(page.panel)):
            known = set(self._parts(before))
            parts = [part for part in parts if part not in known]
        if not (before and before.title == page.title):
            parts.insert(0, page.title)
        return self._sentences(part for part in parts if part.rstrip(".") not in re.split(r"[.!] |[.!]$", said))

    def in_full(self, page: Page, scores: Iterable[Score]) -> str:
        panel, time = page.panel, ""
        if isinstance(panel, views.Clock):
            time = f"Time left: {count(panel.seconds // 60, 'minute')}, {count(panel.seconds % 60, 'second')}"
        return self._sentences([time, *map(_score, scores), page.title, *self._parts(page)])

    def panel(self, panel: Panel) -> str:
        return self._sentences(self._panel(panel))

    def coming(self, page: Page) -> tuple[str, ...]:
        """What moving the cursor will say, nearest first."""
        panel = page.panel
        if not isinstance(panel, views.Menu):
            return ()
        rows = (*panel.rows[panel.selected + 1 :], *panel.rows[: panel.selected])
        return tuple(self._sentences([_row(row)]) for row in rows)

    def _parts(self, page: Page) -> list[str]:
        figure = page.figure.in_words() if isinstance(page.figure, views.Described) else ()
        return [*self._panel(page.panel), *figure, self._buttons(page)]

    def _buttons(self, page: Page) -> str:
        if page.in_suspense or isinstance(page.panel, views.Busy):
            return ""
        choices = ((button, page.choice(button)) for button in reversed(Button))
        return " ".join(f"{button.value.title()}: {_stopped(choice.label)}" for button, choice in choices if choice)

    def _sentences(self, parts: Iterable[str]) -> str:
        text = " ".join(_stopped(part) for part in parts if part).replace(" & ", " and ")
        return _CAPITALS.sub(lambda word: self._voiced(word[0]), text)

    def _panel(self, panel: Panel) -> Iterator[str]:
        if isinstance(panel, views.Message):
            # Only prose names the buttons. Anywhere else, NO may be a werd.
            yield from (
                _BUTTON_NAMES.sub(lambda name: name[0].title(), each) for each in (panel.headline, *panel.lines)
            )
            return
        yield "" if isinstance(panel, views.Lists | views.Countdown) else heading_of(panel)
        match panel:
            case views.Menu():
                yield f"{_row(panel.rows[panel.selected])} {panel.selected + 1}, of {len(panel.rows)}"
            case views.Table():
                yield from map(_row, panel.rows)
            case views.Werds():
                yield from (_row(row, spelled(row.label)) for row in panel.rows)
            case views.Answers(selected=None):
                yield from (panel.note, *map(_row, panel.rows))
            case views.Answers(selected=int(at)):
                yield _in_detail(panel.rows[at])
            case views.Lists(selected=None):
                yield panel.note
                for column in panel.columns:
                    yield f"{column.headline}: {', '.join(row.label for row in column.rows) or 'no words'}"
                    yield column.note and f"Score: {column.note}"
            case views.Lists(selected=(column_at, row_at)):
                yield f"{panel.columns[column_at].headline}: {_in_detail(panel.columns[column_at].rows[row_at])}"
            case views.Speller():
                yield panel.text and f"So far: {spelled(panel.text.upper())}"
                yield from (f"One of these: {', '.join(wholes)}" for wholes in panel.wholes if len(wholes) > 1)
                yield _BUTTON_NAMES.sub(lambda name: name[0].title(), panel.hint)
            case views.Clock():
                yield from (panel.note, "Paused" * panel.paused)
            case views.Standings():
                yield from map(_score, panel.scores[len(panel.scores) - panel.shown :])
            case views.Winner():
                yield from panel.lines


def _stopped(text: str) -> str:
    return text if text.endswith((".", "!", "?", ":")) else f"{text}."


def _row(row: Row, label: str = "") -> str:
    points = "" if row.points is None else count(row.points, "point")
    parts = [label or row.label, "Marked" * (row.mood is Mood.ASKING), row.detail, points]
    return " ".join(_stopped(part) for part in parts if part)


def _in_detail(row: Row) -> str:
    """A word on a list is spelled as well as said, since its spelling may be what is in doubt."""
    return _row(row, f"{row.label}: {spelled(row.label)}" if row.label.isupper() else "")


def _score(score: Score) -> str:
    return ", ".join(filter(None, [score.name, str(score.points), score.note.strip("()")]))
