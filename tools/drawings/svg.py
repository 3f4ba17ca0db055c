"""Just enough SVG for a line drawing. Lengths are in pixels, from the top left."""

from xml.etree import ElementTree

Point = tuple[float, float]

INK, FAINT, PAPER = "#222", "#777", "#fff"


class Drawing:
    def __init__(self, title: str, width: int, height: int, *, pixels_a_mm: int = 0) -> None:
        """With `pixels_a_mm`, it prints at its true size."""
        self._root = ElementTree.Element(
            "svg",
            {"font-family": "Helvetica, Arial, sans-serif", "stroke-linejoin": "round", "stroke-linecap": "round"},
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {width} {height}",
            width=f"{width / pixels_a_mm:g}mm" if pixels_a_mm else str(width),
        )
        self._add("title").text = title
        self.box((0, 0), width, height, fill=PAPER, stroke="none")  # for a page with a dark theme

    def line(self, *points: Point, stroke: str = INK, width: float = 2, fill: str = "none", **style: object) -> None:
        path = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
        self._add("polyline", points=path, stroke=stroke, stroke_width=width, fill=fill, **style)

    def box(self, corner: Point, width: float, height: float, *, fill: str, stroke: str = INK, **style: object) -> None:
        self._add("rect", x=corner[0], y=corner[1], width=width, height=height, fill=fill, stroke=stroke, **style)

    def circle(self, centre: Point, radius: float, *, fill: str, stroke: str = INK, **style: object) -> None:
        self._add("circle", cx=centre[0], cy=centre[1], r=radius, fill=fill, stroke=stroke, **style)

    def text(self, at: Point, words: str, *, anchor: str = "middle", size: int = 14, fill: str = INK) -> None:
        """`at` is level with the middle of the letters."""
        baseline = at[1] + size * 0.35
        self._add("text", x=at[0], y=baseline, text_anchor=anchor, font_size=size, fill=fill).text = words

    def svg(self) -> str:
        ElementTree.indent(self._root, space="")
        return ElementTree.tostring(self._root, encoding="unicode") + "\n"

    def _add(self, tag: str, **attributes: object) -> ElementTree.Element:
        written = {
            name.replace("_", "-"): f"{round(value, 1):g}" if isinstance(value, float) else str(value)
            for name, value in attributes.items()
        }
        return ElementTree.SubElement(self._root, tag, written)
