"""Spelling a word on a mat as a player would: bring the cards together, turn them, and trace the path."""

import pygame

from device.flow.inputs import Contact, Drag
from device.games.confabulation.mat import Mat, spread
from device.screens.canvas import Grid
from engine.confabulation.dealing import likely_words
from engine.confabulation.layouts import find_layout


def middle(square):
    return square[0] + 0.5, square[1] + 0.5


def contacts(stroke):
    """A stroke is the points that a finger visits between coming down and lifting."""
    return [(Contact.DOWN, stroke[0]), *((Contact.MOVED, point) for point in stroke[1:]), (Contact.LIFTED, stroke[-1])]


def stroked(mat, *strokes):
    """The mat afterwards, and the words that were written."""
    words = []
    for contact, point in (each for stroke in strokes for each in contacts(stroke)):
        mat, word = mat.dragged(Drag(contact, *point))
        words += filter(None, [word])
    return mat, words


def strokes_for(hand, word, rows, cols):
    """From cards that are spread out. None if they cannot spell it, or would be buried on the way."""
    layout = find_layout(hand, word).layout
    if layout is None:
        return None
    top = (rows - 3 - max(each.row for each in layout.cards)) // 2
    left = (cols - 3 - max(each.col for each in layout.cards)) // 2
    mat, strokes = Mat(hand, rows, cols, True, spread(len(hand), rows, cols)), []
    for wanted in layout.cards:
        now = mat.placement(wanted.card)
        grips = [middle(square) for square, (card, _) in mat.showing.items() if card == wanted.card]
        if not grips or min(top, left) < 0:
            return None
        row, col = grips[0]
        to = row + top + wanted.row - now.row, col + left + wanted.col - now.col
        more = [[(row, col), (row + 0.6, col + 0.6), to], *[[to]] * 2 * wanted.turns]
        mat, strokes = stroked(mat, *more)[0], strokes + more
    path = [middle((top + row, left + col)) for row, col in layout.path]
    return [*strokes, path[:1], path]


def words_to_trace(device, player, rows, cols):
    """Likely answers of five letters or more, each with its strokes."""
    round_ = device.game.rounds[-1]
    for word in likely_words(device.evening.lexicon, round_.category.text):
        if len(word) >= 5 and (strokes := strokes_for(round_.dealt_to(player), word, rows, cols)):
            yield word, strokes


def click_and_drag(device, *strokes):
    """With the mouse, on the device's own screen."""
    area, grid = next(each for each in device.app.drawn.targets if isinstance(each[1], Grid))
    kinds = dict(zip(Contact, (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP), strict=True))
    for contact, (row, col) in (each for stroke in strokes for each in contacts(stroke)):
        place = area.x + int(col * area.w / grid.cols), area.y + int(row * area.h / grid.rows)
        pygame.event.post(pygame.event.Event(kinds[contact], pos=place, button=pygame.BUTTON_LEFT, buttons=(1, 0, 0)))
        device.wait(0)


class Finger:
    """Real touch events, from the browser's own input pipeline, on a `BrowserPhone`'s mat."""

    def __init__(self, phone, side):
        self.phone, self.side = phone, side
        self._browser = phone.page.context.new_cdp_session(phone.page)

    def stroke(self, *strokes, lift=True):
        box = self.phone.find(self.phone.page.locator(".mat .cloth")).bounding_box()
        for stroke in strokes:
            points = [
                (box["x"] + col * box["width"] / self.side, box["y"] + row * box["height"] / self.side)
                for row, col in stroke
            ]
            self._touch("touchStart", points[0])
            for point in points[1:]:
                self._touch("touchMove", point)
            if lift or stroke is not strokes[-1]:
                self.lift()

    def lift(self):
        self._touch("touchEnd")

    def _touch(self, kind, *points):
        self._browser.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        )
