from dataclasses import replace

import pytest

from device.flow.inputs import Button, Pick, Press, Typed
from device.flow.views import DONE, Answers, Lists, Message, Mood, Score, Standings, Table, View
from device.screens.canvas import FINGER
from tests.device.screens.samples import (
    EIGHT_WERDS,
    EVERYDAY,
    FAMILY,
    JUDGED,
    KEYS,
    READ,
    SETTINGS,
    SIZES,
    find,
    pixels,
    shown,
    texts,
    touch,
)


@pytest.mark.parametrize("size", SIZES)
def test_touching_a_label_presses_its_button(size):
    _, drawn = shown(EVERYDAY["settings"], size)
    assert [touch(drawn, find(drawn, label).rect.center) for label in KEYS] == [Press(button) for button in Button]
    assert all(min(rect.size) >= FINGER for rect, _ in drawn.targets)


@pytest.mark.parametrize("size", SIZES[:2])
def test_the_selected_row_is_always_in_view_and_can_be_picked(size):
    for index, row in enumerate(SETTINGS.rows):
        _, drawn = shown(View("Settings", replace(SETTINGS, selected=index), ("", "", "")), size)
        assert touch(drawn, find(drawn, row.label).rect.center) == Pick(index)


@pytest.mark.parametrize("size", SIZES)
def test_a_table_counts_the_rows_that_do_not_fit(size):
    rows = tuple(replace(JUDGED[0], label=f"WORD{n}") for n in range(40))
    words = texts(shown(View("", Table(rows), KEYS), size)[1])
    listed = sum(word.startswith("WORD") for word in words)
    assert listed >= 10
    assert f"and {40 - listed} more" in words


@pytest.mark.parametrize("size", SIZES[:2])
def test_each_of_many_answers_can_be_brought_into_view_with_its_whole_reason(size):
    rows = tuple(replace(row, label=f"{row.label}{n}") for n, row in enumerate(READ * 5))
    for at in (0, 17, 29):
        _, drawn = shown(View("", Answers("Ann", rows, at), KEYS), size)
        assert touch(drawn, find(drawn, rows[at].label).rect.center) == Pick(at)
        assert rows[at].detail in texts(drawn)
        assert any(text.endswith(" marked") for text in texts(drawn))


@pytest.mark.parametrize("size", SIZES)
def test_lists_side_by_side_hide_no_word_while_there_is_room(size):
    for count in range(1, len(READ) + 1):
        lists = Lists((Answers("Ann", READ[:count], note="25"),) * 4)
        assert texts(shown(View("Round 2", lists, KEYS), size)[1]).count(READ[count - 1].label) == 4


@pytest.mark.parametrize("size", SIZES)
def test_all_eight_werds_are_shown(size):
    assert {row.label for row in EIGHT_WERDS.rows} <= set(texts(shown(EVERYDAY["eight werds"], size)[1]))


@pytest.mark.parametrize("size", SIZES)
def test_the_clock_and_a_werd_read_across_a_table(size):
    assert find(shown(EVERYDAY["clock"], size)[1], "2:47").size > 0.45 * size[1]
    assert find(shown(EVERYDAY["werd"], size)[1], "RYTHUMZ").size > 0.08 * size[1]


@pytest.mark.parametrize("size", SIZES)
def test_each_group_of_letters_sits_over_its_button(size):
    _, drawn = shown(EVERYDAY["name"], size)
    for button, letters in zip(Button, ("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ"), strict=True):
        for letter in letters:
            assert touch(drawn, (find(drawn, letter).rect.centerx, size[1] - 5)) == Press(button)


def test_letters_are_typed_by_touch_only_where_a_finger_fits():
    _, large = shown(EVERYDAY["name"], (800, 480))
    assert touch(large, find(large, "K").rect.center) == Typed("K")
    assert touch(large, find(large, "done").rect.center) == Typed(DONE)
    _, small = shown(EVERYDAY["name"], (480, 320))
    assert touch(small, find(small, "K").rect.center) == Press(Button.MORE)


def test_standings_keep_the_leaders_secret_until_their_turn():
    words = texts(shown(View("", Standings(FAMILY, 2), KEYS))[1])
    assert [score.name for score in FAMILY if score.name in words] == ["Grandpa Joe", "Hana"]


def test_tied_sides_share_a_rank():
    scores = (Score("Ann", 30, active=True), Score("Ben", 20), Score("Cara", 20), Score("Dev", 10))
    assert [word for word in texts(shown(View("", Standings(scores, 4), KEYS))[1]) if len(word) == 1] == ["2", "2", "4"]


def test_moods_differ_in_shape_as_well_as_colour():
    def silhouette(mood):
        surface, _ = shown(View("", Message("Well", mood=mood), KEYS), theme="contrast")
        return bytes(green > 100 for green in pixels(surface)[1::3])

    assert len({silhouette(mood) for mood in Mood}) == len(Mood)
