"""The device's page as plain data, so that a phone can show what the device is showing and asking."""

import zlib
from collections.abc import Iterable

from device.flow import views
from device.flow.page import Page
from device.flow.views import Figure, Json, Panel, Picture, Row, Score, heading_of

SAMPLES_A_SIDE = 64
"""Enough of a picture's pixels to tell it from another."""


def question_of(page: Page) -> str:
    """Names what the page asks. It stays the same while a cursor moves or a clock ticks.

    Two questions may share their heading, as two doubtful words do, so the rest of the page is summed into it.
    """
    rest = [row.label for row in page.rows]
    if isinstance(page.panel, views.Message):
        rest += page.panel.lines
    if isinstance(page.figure, Picture) and (page.says or page.rows):
        rest.append(picture_key(page.figure))
    return f"{page.name}: {page.title}: {heading_of(page.panel)}: {zlib.crc32(repr(rest).encode()):08x}"


def page_view(page: Page, panel: Panel) -> Json:
    return {
        "question": question_of(page),
        "title": page.title,
        "heading": heading_of(panel),
        "panel": _panel(page, panel),
        "figure": _figure(page.figure),
    }


def pictures_on(page: Page, panel: Panel) -> dict[str, Picture]:
    """By the keys that `page_view` gives. A phone fetches each once."""
    shown = [page.figure, *(row.ink for row in (panel.rows if isinstance(panel, views.Answers) else ()))]
    if isinstance(panel, views.Photo):
        shown.append(panel.picture)
    return {picture_key(picture): picture for picture in shown if isinstance(picture, Picture)}


def picture_key(picture: Picture) -> str:
    height, width = picture.image.shape[:2]
    sample = picture.image[:: height // SAMPLES_A_SIDE + 1, :: width // SAMPLES_A_SIDE + 1]
    return f"{width}x{height}-{zlib.crc32(sample.tobytes()):08x}"


def rows_view(rows: Iterable[Row]) -> list[Json]:
    return [{"label": row.label, "detail": row.detail, "points": row.points, "mood": row.mood.value} for row in rows]


def scores_view(scores: Iterable[Score]) -> list[Json]:
    return [{"name": side.name, "points": side.points, "note": side.note, "active": side.active} for side in scores]


def _panel(page: Page, panel: Panel) -> Json:
    """Text that is being spelled on the device is left out, because it may be the placer's secret."""
    match panel:
        case views.Message():
            return {"kind": "message", "lines": panel.lines, "mood": panel.mood.value}
        case views.Menu():
            rows = zip(rows_view(panel.rows), page.rows, strict=False)
            return {"kind": "rows", "rows": [None if touch.device_only else row for row, touch in rows]}
        case views.Answers():
            inks = [{"ink": row.ink and picture_key(row.ink)} for row in panel.rows]
            answers = [row | ink for row, ink in zip(rows_view(panel.rows), inks, strict=True)]
            return {"kind": "answers", "rows": answers, "note": panel.note}
        case views.Lists():
            columns = [
                {"name": each.headline, "score": each.note, "rows": rows_view(each.rows)} for each in panel.columns
            ]
            return {"kind": "lists", "columns": columns, "note": panel.note}
        case views.Photo():
            return {"kind": "photo", "key": picture_key(panel.picture)}
        case views.Winner():
            return {"kind": "winner", "lines": panel.lines, "mood": "triumph"}
        case views.Table():
            return {"kind": "rows", "rows": rows_view(panel.rows)}
        case views.Werds():
            return {"kind": "werds", "rows": rows_view(panel.rows)}
        case views.Clock():
            time = {"seconds": panel.seconds, "total": panel.total}
            return {"kind": "clock", **time, "paused": panel.paused, "note": panel.note}
        case views.Countdown():
            return {"kind": "countdown", "number": panel.number}
        case views.Busy():
            return {"kind": "busy", "progress": panel.progress and round(panel.progress, 1)}
        case views.Standings():
            hidden = len(panel.scores) - panel.shown
            return {"kind": "standings", "hidden": hidden, "scores": scores_view(panel.scores[hidden:])}
        case _:
            return {"kind": "rows", "rows": rows_view(Row(row.label) for row in page.rows)}


def _figure(figure: Figure | None) -> Json | None:
    match figure:
        case None | views.QrCode():
            return None
        case Picture():
            return {"kind": "picture", "key": picture_key(figure)}
        case _:
            return figure.for_phone()
