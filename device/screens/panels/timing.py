"""The round's clock, the countdown to it, and waiting."""

import math

from pygame import Rect

from device.flow.views import Busy, Clock, Countdown
from device.screens import lettering, shapes, tiles
from device.screens.canvas import Canvas
from device.screens.marks import draw_mark
from device.screens.shapes import centred, cut_bottom, cut_left, cut_top
from device.screens.theme import Colour, mix

LAST_SECONDS = 10
DIGIT_ASPECT = 0.8
COLON_WIDTH = 0.3
"""As a part of a digit's tile."""
MUSING = "HMMM"


def draw_clock(canvas: Canvas, clock: Clock, box: Rect) -> None:
    theme = canvas.theme
    seconds = max(0, clock.seconds)
    urgent = seconds <= LAST_SECONDS
    canvas.heading(clock.category, box, "centre", 38)
    canvas.footer(clock.note, box, "bold", 20, theme.ink, box.h // 4)
    bar = cut_bottom(box, canvas.px(12), canvas.px(10))
    colour = mix(theme.tile, theme.cloth, 0.35) if clock.paused else theme.bad if urgent else theme.tile
    face = _draw_time(canvas, f"{seconds // 60}:{seconds % 60:02}", box, colour, paused=clock.paused)
    bar = Rect(face.x, face.bottom + canvas.px(10), face.w, bar.h)
    canvas.bar(bar, seconds / max(1, clock.total), theme.bad if urgent else theme.accent)


def _draw_time(canvas: Canvas, time: str, box: Rect, colour: Colour, *, paused: bool) -> Rect:
    """A tile for each digit. While paused, the pause sign stands where the colon was."""
    between = COLON_WIDTH * (2.2 if paused else 1)
    pitch = int(min(box.h * DIGIT_ASPECT, box.w / (len(time) - 1 + between)))
    gap = pitch // 20
    middle = round(pitch * between)
    face = centred(box, pitch * (len(time) - 1) + middle - gap, int(pitch / DIGIT_ASPECT))
    canvas.require(face.h >= canvas.px(100))
    size = round(face.h * 0.98)
    rest = face.copy()
    for character in time:
        if character != ":":
            tiles.draw_tile(canvas, character, cut_left(rest, pitch - gap, gap), colour, size)
            continue
        place = cut_left(rest, middle - gap, gap)
        if paused:
            draw_mark(canvas, "pause", place.inflate(-place.w // 5, 0), canvas.theme.accent)
        else:
            for side in (-1, 1):
                dot = (place.centerx, place.centery + side * face.h * 0.16)
                shapes.disc(canvas.surface, dot, pitch * 0.08, canvas.theme.ink)
    canvas.record(time, face, box, size)
    return face


def draw_countdown(canvas: Canvas, countdown: Countdown, box: Rect) -> None:
    """Each number flips over like a tile being turned face up."""
    canvas.heading(countdown.category, box, "centre", 38)
    side = min(box.size)
    place = centred(box, side, side)
    number, size = str(countdown.number), round(side * 0.98)
    turned = math.ceil(canvas.eased(0, 0.22) * 5) / 5  # In steps, so that few tiles are made and kept.
    tiles.draw_tile(canvas, number, centred(place, round(side * max(0.2, turned)), side), canvas.theme.accent, size)
    canvas.record(number, place, box, size)


def draw_busy(canvas: Canvas, busy: Busy, box: Rect) -> None:
    """Tiles hop in turn for as long as the wait lasts."""
    theme = canvas.theme
    side, gap = min(canvas.px(64), box.h // 4, box.w // 5), min(canvas.px(20), box.h // 14)
    bar_height = 0 if busy.progress is None else canvas.px(16)
    hop = side // 3
    text = canvas.fit(busy.text, "display", canvas.size(38), box.w, box.h - hop - side - 2 * gap - bar_height)
    rest = centred(box, box.w, hop + side + 2 * gap + text.height + bar_height)
    cut_top(rest, hop)
    rack = centred(cut_top(rest, side, gap), side * len(MUSING), side)
    canvas.drawn.moving |= math.isfinite(canvas.age)
    for index, place in enumerate(tiles.row_of(rack, len(MUSING), side)):
        phase = (canvas.age - 0.13 * index) % 1.1 / 0.45 if math.isfinite(canvas.age) else 0
        tiles.draw_tile(canvas, MUSING[index], place.move(0, -hop * math.sin(math.pi * min(1.0, phase))))
    canvas.write(lettering.balanced(text), cut_top(rest, text.height, gap), theme.ink, "centre")
    if busy.progress is not None:
        canvas.bar(centred(rest, min(rest.w, canvas.px(420)), bar_height), busy.progress, theme.accent)
