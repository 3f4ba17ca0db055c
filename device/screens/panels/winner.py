"""The winner's screen: the cup in a sunburst, the name in tiles, and all the confetti."""

from pygame import Rect, Vector2, draw

from device.flow.views import Winner
from device.screens import tiles
from device.screens.canvas import Canvas
from device.screens.marks import draw_mark
from device.screens.panels.ceremony import draw_confetti
from device.screens.shapes import centred, cut_bottom, cut_top
from device.screens.theme import mix

RAYS = 20
TURNING_SECONDS = 4.0
TILE_SECONDS = 0.07  # between one tile's landing and the next's
MOST_TILES = 18


def draw_winner(canvas: Canvas, winner: Winner, box: Rect) -> None:
    theme = canvas.theme
    rest = box.copy()
    for line in reversed(winner.lines):
        block = canvas.fit(line, "bold", canvas.size(22), rest.w, box.h // 7)
        canvas.write(block, cut_bottom(rest, block.height, canvas.px(3)), theme.ink, "centre")
    _draw_rays(canvas, rest)
    draw_confetti(canvas, box)
    cut_top(rest, canvas.px(10))
    height = rest.h
    cup = cut_top(rest, round(height * 0.44), canvas.px(4))
    side = round(cup.h * (0.5 + 0.5 * canvas.eased(0, 0.5)))
    draw_mark(canvas, "cup", centred(cup, side, side), theme.accent)
    feat = cut_bottom(rest, round(height * 0.23))
    canvas.text(winner.feat, feat.inflate(-canvas.px(16), 0), "display", canvas.size(56), theme.accent, "centre")
    _draw_names(canvas, " & ".join(winner.names), rest.inflate(-canvas.px(24), 0))


def _draw_rays(canvas: Canvas, box: Rect) -> None:
    theme, surface = canvas.theme, canvas.surface
    canvas.well(box)
    centre, width = Vector2(box.centerx, box.y + box.h * 0.25), 180 / RAYS
    turned = 4 * width * canvas.eased(0, TURNING_SECONDS)
    surface.set_clip(box.inflate(-canvas.px(8), -canvas.px(8)))
    for ray in range(RAYS):
        ends = [centre + Vector2(box.w + box.h, 0).rotate(turned + (2 * ray + edge) * width) for edge in (0, 1)]
        draw.polygon(surface, mix(theme.well, theme.accent, 0.16), [centre, *ends])
    surface.set_clip(None)


def _draw_names(canvas: Canvas, names: str, box: Rect) -> None:
    if len(names) > MOST_TILES or not names.isascii():
        canvas.text(names, box, "display", canvas.size(64), canvas.theme.ink, "centre")
        return
    places = tiles.row_of(box, len(names), box.h)
    shift = box.centerx - places[0].unionall(places).centerx
    for at, (letter, place) in enumerate(zip(names.upper(), places, strict=True)):
        landed = canvas.eased(at * TILE_SECONDS, 0.25)
        if letter != " " and landed:
            tiles.draw_tile(canvas, letter, place.move(shift, (landed - 1) * place.h / 2))
    canvas.record(names, places[0].unionall(places).move(shift, 0), box, tiles.letter_size(places[0].h))
