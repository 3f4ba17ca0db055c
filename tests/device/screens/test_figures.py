from dataclasses import replace

import cv2
import numpy as np
import pygame
import pytest

from device.flow.inputs import TapSquare
from device.flow.views import Message, Picture, View
from device.games.confabulation.figure import Cards
from device.games.crossword.figure import Board
from engine.confabulation.cards import Layout, Placement
from tests.device.screens.samples import BOARD, HAND, LAYOUT, QR, SIZES, find, pixels, shown, touch


def beside(figure):
    return View("", Message("Look"), ("", "", ""), figure)


def letters_in_rows(drawn):
    letters = sorted((text.box.y, text.box.x, text.text) for text in drawn.texts if len(text.text) == 1)
    return ["".join(letter for y, _, letter in letters if y == top) for top in sorted({y for y, _, _ in letters})]


@pytest.mark.parametrize("size", SIZES)
def test_a_square_is_tapped_where_its_coordinates_cross(size):
    _, drawn = shown(beside(Board(("." * 15,) * 15)), size)
    assert touch(drawn, (find(drawn, "F").rect.centerx, find(drawn, "8").rect.centery)) == TapSquare(7, 5)


def test_tiles_lie_on_their_own_squares():
    _, drawn = shown(beside(BOARD))
    found = {touch(drawn, text.rect.center): text.text for text in drawn.texts}
    for row, line in enumerate(BOARD.rows):
        assert "".join(found.get(TapSquare(row, col), ".") for col in range(15)) == line


@pytest.mark.parametrize("size", SIZES[:2])
def test_fresh_marked_and_blank_tiles_differ_without_colour(size):
    plain = Board(("." * 15,) * 7 + ("." * 7 + "E" + "." * 7,) + ("." * 15,) * 7)
    centre = frozenset({(7, 7)})
    blank = Board(tuple(row.lower() for row in plain.rows))

    def silhouette(board):
        surface, drawn = shown(beside(board), size)
        square = next(rect for rect, gesture in drawn.targets if gesture == TapSquare(7, 7))
        grey = pygame.transform.grayscale(surface.subsurface(square.inflate(6, 6)))
        return np.frombuffer(pixels(grey), np.uint8)[::3] > 150

    for other in (replace(plain, fresh=centre), replace(plain, marked=centre), blank):
        assert np.sum(silhouette(plain) != silhouette(other)) >= 3


@pytest.mark.parametrize(
    ("turns", "rows"), list(enumerate(["ABC DEF GHI", "GDA HEB IFC", "IHG FED CBA", "CFI BEH ADG"]))
)
def test_cards_turn_clockwise(turns, rows):
    layout = Layout((Placement(1, -2, 5, turns),), ())
    assert letters_in_rows(shown(beside(Cards((HAND[0], "ABCDEFGHI"), layout)))[1]) == rows.split()


def test_a_covered_letter_is_not_shown():
    assert letters_in_rows(shown(beside(Cards(HAND, LAYOUT)))[1]) == ["ABN", "CDE", "FGUTIH", "NLJRO", "OSKNL", "AEE"]


def test_the_path_picks_out_the_word():
    surface, drawn = shown(beside(Cards(HAND, LAYOUT)))
    bare, _ = shown(beside(Cards(HAND, replace(LAYOUT, path=()))))

    def beaded(cell):
        middle = cell.inflate(-cell.w // 2, -cell.h // 2)
        return pixels(surface.subsurface(middle)) != pixels(bare.subsurface(middle))

    assert sorted(text.text for text in drawn.texts if beaded(text.box)) == sorted("NEUTRON")


@pytest.mark.parametrize(("value", "seen"), [((200, 90, 10), (10, 90, 200)), (77, (77, 77, 77))])
def test_a_picture_keeps_its_colours(value, seen):
    frame = np.full((300, 400, *np.shape(value)), value, np.uint8)
    surface, _ = shown(beside(Picture(frame[20:220, 50:250])))
    assert surface.get_at((600, 200))[:3] == pytest.approx(seen, abs=3)


def test_an_empty_crop_leaves_the_panel_readable():
    assert find(shown(beside(Picture(np.zeros((0, 40, 3), np.uint8))))[1], "Look").size > 30


@pytest.mark.parametrize("size", SIZES[:2])
def test_the_qr_code_scans(size):
    surface, _ = shown(beside(QR), size)
    photo = np.frombuffer(pixels(surface), np.uint8).reshape(size[1], size[0], 3)
    assert cv2.QRCodeDetector().detectAndDecode(photo)[0] == QR.text
