"""Drawing on a PDF page in millimetres, from its top left corner."""

from collections.abc import Sequence
from typing import Any, BinaryIO

from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from device.fonts import Face, font_path

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
CAP_HEIGHT = 0.72
"""Of Lato's capitals, as a fraction of the type size."""

INK = "#1c2430"
ACCENT = "#0b5d6b"
"""Dark enough to stay legible from a black-and-white printer."""
SOFT = "#6b7580"
PALE = "#c5ccd3"
_MARKER = "#f5a800"


class Pen:
    def __init__(self, out: BinaryIO, paper: str, title: str) -> None:
        self.width, self.height = PAPERS[paper]
        for face in ("regular", "bold"):
            pdfmetrics.registerFont(TTFont(face, font_path(face)))
        size = self.width * mm, self.height * mm
        # Without a first font, the file names Helvetica and does not embed it. The stubs take the name for a number.
        first_font: Any = "regular"
        self._canvas = Canvas(out, size, invariant=True, initialFontName=first_font, lang="en")
        self._canvas.setTitle(title)
        self._canvas.setAuthor("Wordwarden")
        self._canvas.setSubject("A print-and-play deck")
        self._canvas.setViewerPreference("PrintScaling", "None")

    def bookmark(self, title: str) -> None:
        self._canvas.bookmarkPage(title)
        self._canvas.addOutlineEntry(title, title)

    def end_page(self) -> None:
        self._canvas.showPage()

    def finish(self) -> None:
        self._canvas.save()

    def text(
        self, x: float, y: float, text: str, size: float, face: Face = "regular", ink: str = INK, align: float = 0
    ) -> None:
        """`y` is the baseline. `align` is 0 to start at `x`, 0.5 to centre on it and 1 to end there."""
        self._canvas.setFont(face, size * mm)
        self._canvas.setFillColor(ink)
        self._canvas.drawString(*self._point(x - align * self.measure(text, size, face), y), text)

    def measure(self, text: str, size: float, face: Face = "regular") -> float:
        return pdfmetrics.stringWidth(text, face, size)

    def wrap(self, text: str, size: float, width: float) -> list[str]:
        return list(simpleSplit(text, "regular", size, width))

    def line(self, start: tuple[float, float], end: tuple[float, float], thickness: float, colour: str) -> None:
        self._set_stroke(thickness, colour)
        self._canvas.line(*self._point(*start), *self._point(*end))

    def highlight(self, points: Sequence[tuple[float, float]], thickness: float) -> None:
        """A see-through stroke, as from a marker pen."""
        path = self._canvas.beginPath()
        path.moveTo(*self._point(*points[0]))
        for point in points[1:]:
            path.lineTo(*self._point(*point))
        self._canvas.saveState()
        self._set_stroke(thickness, _MARKER)
        self._canvas.setStrokeAlpha(0.3)
        self._canvas.setLineJoin(1)
        self._canvas.drawPath(path)
        self._canvas.restoreState()

    def box(self, x: float, y: float, size: tuple[float, float], radius: float, thickness: float, colour: str) -> None:
        """A rounded outline, which hides whatever lies under it."""
        width, height = size
        self._set_stroke(thickness, colour)
        self._canvas.setFillColor("white")
        self._canvas.roundRect(*self._point(x, y + height), width * mm, height * mm, radius * mm, fill=1)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self._canvas.setFillColor(colour)
        self._canvas.circle(*self._point(x, y), radius * mm, stroke=0, fill=1)

    def _set_stroke(self, thickness: float, colour: str) -> None:
        self._canvas.setLineWidth(thickness * mm)
        self._canvas.setLineCap(1)
        self._canvas.setStrokeColor(colour)

    def _point(self, x: float, y: float) -> tuple[float, float]:
        return x * mm, (self.height - y) * mm
