import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from typing import get_args

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.flow.views import Menu, Message, Panel, Row, Score, Table, View, Werds
from device.screens import THEMES, Drawn, Text
from device.screens.panels import PAINTERS
from tests.device.screens.faults import text_faults
from tests.device.screens.samples import (
    CAPTION,
    EIGHT,
    EVERYDAY,
    FIGURES,
    HARD_PANELS,
    KEYS,
    NOTICE,
    SIZES,
    crowded,
    pixels,
    shown,
    texts,
)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.sweep
def test_everyday_screens_show_everything_legibly(size, theme):
    for name, view in EVERYDAY.items():
        _, drawn = shown(view, size, theme=theme)
        assert text_faults(drawn, size) == [], name
        wanted = {view.title, view.caption, view.notice, *view.buttons, *(score.name for score in view.scores)}
        assert wanted - {""} <= set(texts(drawn)), name
        assert not drawn.moving, name


@pytest.mark.parametrize("panel", HARD_PANELS)
@pytest.mark.parametrize("size", SIZES[:3])  # The last has the shape of the third, with more pixels.
@pytest.mark.sweep
def test_the_most_crowded_screens_stay_legible(size, panel):
    for name, figure in FIGURES.items():
        _, drawn = shown(crowded(HARD_PANELS[panel], figure), size)
        assert text_faults(drawn, size) == [], name
        assert {CAPTION, NOTICE} <= set(texts(drawn)), name


@pytest.mark.parametrize("size", SIZES)
def test_eight_wide_names_fit_on_the_scoreboard_beside_a_werd_and_the_board(size):
    _, drawn = shown(replace(EVERYDAY["werd"], scores=EIGHT), size)
    assert text_faults(drawn, size) == []
    assert {score.name for score in EIGHT} <= set(texts(drawn))


@pytest.mark.parametrize("size", SIZES)
def test_touch_targets_lie_on_the_screen_and_apart(size):
    for name in ("turn", "settings", "name", "tile", "ink"):
        rects = [rect for rect, _ in shown(EVERYDAY[name], size)[1].targets]
        assert all(pygame.Rect((0, 0), size).contains(rect) for rect in rects), name
        assert not any(a.colliderect(b) for a, b in combinations(rects, 2)), name


@given(st.integers(480, 1400), st.integers(320, 1000), st.sampled_from(sorted(EVERYDAY)))
def test_any_window_from_480x320_up_is_legible(width, height, name):
    assert text_faults(shown(EVERYDAY[name], (width, height))[1], (width, height)) == []


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (320, 240), (900, 40)])
def test_a_tiny_window_shows_a_miniature_that_can_still_be_touched(size):
    _, drawn = shown(EVERYDAY["home"], size)
    assert len(drawn.targets) == 7
    assert all(rect.right <= size[0] and rect.bottom <= size[1] for rect, _ in drawn.targets)


@given(st.text(max_size=20))
def test_whatever_is_typed_can_be_drawn(name):
    rows = (Row(name, name, 1),)
    for panel in (Message(name, (name,)), Menu(rows, 0, name), Table(rows, name), Werds(rows, name)):
        _, drawn = shown(View(name, panel, (name, "", "Go"), scores=(Score(name, 1),), caption=name, notice=name))
        assert "Go" in texts(drawn)


def test_far_too_much_text_is_reported_as_too_small():
    _, drawn = shown(View("Help", Message("Read on", (CAPTION,) * 30), KEYS), (480, 320))
    assert any("too small" in fault for fault in text_faults(drawn, (480, 320)))


def test_faults_are_named():
    box = pygame.Rect(0, 0, 100, 30)
    drawn = Drawn(
        texts=[
            Text("wide", pygame.Rect(0, 0, 120, 20), box, 20),
            Text("tiny", pygame.Rect(10, 10, 20, 6), box, 6),
            Text("gone", pygame.Rect(790, 0, 50, 20), box, 20),
        ]
    )
    assert [fault.split(":")[0] for fault in text_faults(drawn, (800, 480))] == [
        "'wide' overflows its box",
        "'tiny' is too small",
        "'gone' runs off the screen",
        "'wide' overlaps 'tiny'",
    ]


def test_speech_moves_nothing_else():
    silent = shown(EVERYDAY["clock"])[1].texts
    spoken = shown(replace(EVERYDAY["clock"], caption="One minute left."))[1].texts
    assert [text for text in spoken if text.text != "One minute left."] == silent


@pytest.mark.parametrize("name", ["countdown", "show me", "drum roll", "standings", "winner"])
def test_ceremony_moves_briefly_and_then_rests(name):
    view = EVERYDAY[name]
    early, drawn = shown(view, age=0.1)
    assert drawn.moving
    assert pixels(early) == pixels(shown(view, age=0.1)[0])
    assert pixels(early) != pixels(shown(view)[0])
    late, drawn = shown(view, age=4.0)
    assert not drawn.moving
    assert pixels(late) == pixels(shown(view)[0])


def test_busy_moves_for_as_long_as_it_lasts():
    first, drawn = shown(EVERYDAY["busy"], age=600.0)
    assert drawn.moving
    assert pixels(first) != pixels(shown(EVERYDAY["busy"], age=600.2)[0])


def test_every_kind_of_panel_has_a_painter():
    assert set(PAINTERS) == set(get_args(Panel))


def test_drawing_survives_a_restart_of_pygame():
    shown(EVERYDAY["home"])
    pygame.font.quit()
    assert "Never drawn before" in texts(shown(replace(EVERYDAY["home"], title="Never drawn before"))[1])


def test_drawing_needs_neither_opencv_nor_numpy():
    script = (
        "import sys; sys.modules.update(numpy=None, cv2=None)\n"
        "import pygame; from device.screens import draw; from device.flow.views import *\n"
        "from device.games.crossword.figure import Board\n"
        "draw(pygame.Surface((800, 480)), View('', Message('Hi'), ('', '', ''), Board(('.' * 15,) * 15)))"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert result.returncode == 0, result.stderr
