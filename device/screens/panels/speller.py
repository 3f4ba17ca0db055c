"""Text being entered, and the three groups of letters that sit over their buttons."""

import math

from pygame import Rect

from device.flow.inputs import BACKSPACE, Button, Press, Typed
from device.flow.views import DONE, Speller
from device.screens import furniture, lettering, shapes, tiles
from device.screens.canvas import FINGER, Canvas
from device.screens.marks import draw_mark
from device.screens.shapes import centred, cut_bottom, cut_left

NAMES = {DONE: "done", "?": "blank", " ": "space", BACKSPACE: "delete"}
KEYS_IN_A_ROW = 5


def draw_speller(canvas: Canvas, speller: Speller, box: Rect) -> None:
    theme = canvas.theme
    box = centred(box, box.w, min(box.h, canvas.px(210)))
    canvas.footer(speller.hint, box, "regular", 19, theme.quiet_ink, box.h // 3)
    canvas.heading(speller.prompt, box, "centre")
    field = centred(box, min(box.w, canvas.px(680)), min(box.h, canvas.px(84)))
    canvas.well(field)
    inside = field.inflate(-canvas.px(20), -2)
    size = min(canvas.size(52), int(inside.h / lettering.LEADING) - 1)
    cursor_width = size // 2
    text = canvas.fit(speller.text, "display", size, inside.w - size, inside.h)
    gap = text.size // 3 if speller.text.endswith(" ") else 2
    line = centred(inside, text.width + gap + cursor_width, inside.h)
    canvas.write(text, cut_left(line, text.width, gap), theme.ink)
    cursor = centred(line, cursor_width, canvas.px(4)).move(0, max(text.height // 2 - text.size // 4, 0) or size // 3)
    shapes.rounded(canvas.surface, cursor, theme.accent, canvas.px(2))


def draw_groups(canvas: Canvas, speller: Speller, rest: Rect, *, tight: bool) -> None:
    """Takes its room from the foot of `rest`."""
    theme = canvas.theme
    crowded = any(speller.wholes) or max(map(len, speller.groups)) > 2 * KEYS_IN_A_ROW
    heights = (84, 132) if crowded else (46, 100)
    strip = cut_bottom(rest, canvas.px(heights[0] if tight else heights[1]), canvas.px(6))
    trays = zip(Button, speller.groups, speller.wholes, furniture.key_rects(canvas), theme.keys, strict=True)
    for button, group, wholes, key, colour in trays:
        if not (group or wholes):
            continue
        tray = Rect(key.x, strip.y, key.w, strip.h)
        x, y, tail = tray.centerx, tray.bottom - 1, canvas.px(10)
        shapes.polygon(canvas.surface, [(x - tail, y), (x + tail, y), (x, y + tail)], colour)
        canvas.well(tray, colour)
        inside = tray.inflate(-canvas.px(8), -canvas.px(8))
        if wholes:
            canvas.target(tray, Press(button))
            _draw_wholes(canvas, wholes, inside)
            continue
        most_rows = (2 if crowded else 1) if tight else 3
        cells = _cells(inside, len(group), min(most_rows, math.ceil(len(group) / KEYS_IN_A_ROW)))
        touchable = min(cells[0].size) >= FINGER
        if not touchable:
            canvas.target(tray, Press(button))
        for symbol, cell in zip(group, cells, strict=True):
            _draw_key(canvas, symbol, cell.inflate(-canvas.px(4), -canvas.px(4)))
            if touchable:
                canvas.target(cell, Typed(symbol))


def _draw_wholes(canvas: Canvas, wholes: tuple[str, ...], tray: Rect) -> None:
    for whole, line in zip(wholes, shapes.grid(tray, 1, len(wholes), 0), strict=True):
        line.inflate_ip(-canvas.px(6), 0)
        if whole != wholes[0]:
            canvas.surface.fill(canvas.theme.well_edge, Rect(line.topleft, (line.w, 1)))
        canvas.write(canvas.fit_name(whole, canvas.size(28), line), line, canvas.theme.accent, "centre")


def _cells(tray: Rect, count: int, rows: int) -> list[Rect]:
    """Centred rows, like a keyboard's."""
    columns = math.ceil(count / rows)
    width = min(tray.w // columns, round(tray.h / rows * 1.1))
    height = min(tray.h // rows, round(width / tiles.NARROWEST))
    cells = []
    for index in range(count):
        row, col = divmod(index, columns)
        line = centred(tray, width * min(columns, count - row * columns), height * rows)
        cells.append(Rect(line.x + col * width, line.y + row * height, width, height))
    return cells


def _draw_key(canvas: Canvas, symbol: str, rect: Rect) -> None:
    theme = canvas.theme
    if symbol not in NAMES:
        tiles.draw_tile(canvas, symbol, rect)
        canvas.record(symbol, rect, rect, tiles.letter_size(rect.h))
        return
    name = NAMES[symbol]
    tiles.draw_tile(canvas, "", rect, theme.accent)
    if lettering.width_of(name, "bold", canvas.smallest) <= rect.w - 4:
        canvas.text(name, rect.inflate(-max(4, rect.w // 10), -2), "bold", canvas.size(22), theme.tile_ink, "centre")
    elif symbol == DONE:
        draw_mark(canvas, "tick", rect.inflate(-4, -4), theme.tile_ink, theme.accent)
    else:
        tiles.draw_tile(canvas, {" ": "_", BACKSPACE: "<"}.get(symbol, symbol), rect, theme.accent)
