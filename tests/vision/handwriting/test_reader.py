import subprocess
import sys

import cv2
import numpy as np
import pytest

from device.fonts import font_path
from tools.handwriting import pen
from vision.handwriting import annotate, is_word_crop
from vision.handwriting.prior import Prior
from vision.photo import load_photo
from vision.reading import UnreadableError

ANIMALS = ["tiger", "Walrus", "ZEBRA", "giraffe"]
READ = [word.upper() for word in ANIMALS]


def written(text, crossing=None):
    rng = np.random.default_rng(len(text))
    ink = pen.write(rng, font_path("handwriting"), text)
    return pen.cross_out(rng, ink, crossing) if crossing else ink


def page(*columns, **options):
    return pen.page([[written(text) for text in column] for column in columns], **options)


def crop(ink):
    return np.dstack([(240 - 200 * ink[24:96]).astype(np.uint8)] * 3)


def texts(reading):
    return [word.text for word in reading.words]


def lines(reading):
    numbers = sorted({word.line for word in reading.words})
    assert numbers == list(range(len(numbers)))
    return [" ".join(word.text for word in reading.words if word.line == number) for number in numbers]


@pytest.mark.parametrize("degrees", [90, 180, 35])
@pytest.mark.sweep
def test_a_page_reads_any_way_up(reader, degrees):
    photo = page(ANIMALS, ruled=True)
    turn = cv2.getRotationMatrix2D((570, 570), degrees, 0.8)
    reading = reader.read(cv2.warpAffine(photo, turn, (1140, 1140), borderMode=cv2.BORDER_REPLICATE))
    assert texts(reading) == READ
    assert all(word.sure for word in reading.words)
    assert texts(reader.read(reading.words[3].ink)) == ["GIRAFFE"]
    top_left, top_right, *_ = np.array(reading.words[3].outline) @ np.linalg.inv(turn[:, :2]).T
    assert top_right[0] - top_left[0] > 100


@pytest.mark.parametrize("margin", [200, 500, 900])
@pytest.mark.soak
def test_a_page_reads_the_same_from_any_distance(reader, margin):
    photo = cv2.copyMakeBorder(page(ANIMALS * 2), *[margin] * 4, cv2.BORDER_REPLICATE)
    assert texts(reader.read(photo)) == READ * 2


def test_faint_pencil_under_a_shadow(reader):
    photo = page(ANIMALS, ruled=True, strength=0.3)
    photo[:, :290] //= 2
    assert texts(reader.read(photo)) == READ


def test_a_small_list_in_a_wide_view(reader):
    small = cv2.resize(page(ANIMALS), None, fx=0.35, fy=0.35, interpolation=cv2.INTER_AREA)
    photo = cv2.copyMakeBorder(small, 500, 400, 1300, 600, cv2.BORDER_REPLICATE)
    assert texts(reader.read(photo)) == READ


def test_a_small_picture_of_a_page_is_not_a_crop(reader):
    photo = cv2.resize(page(ANIMALS)[150:600, 150:600], None, fx=0.4, fy=0.4, interpolation=cv2.INTER_AREA)
    assert not is_word_crop(photo)
    assert texts(reader.read(photo)) == READ


def test_columns_read_downwards_after_their_heading(reader):
    photo = page(["", "", "tiger", "polar bear", "otter"], ["Animals", "", "camel", "yak"])
    assert lines(reader.read(photo)) == ["ANIMALS", "TIGER", "POLAR BEAR", "OTTER", "CAMEL", "YAK"]


def test_commas_part_entries_and_hyphens_do_not(reader):
    assert lines(reader.read(page(["tiger, otter", "sea-lion"]))) == ["TIGER", "OTTER", "SEA LION"]


def test_an_answer_that_is_written_twice_is_doubted_more_and_still_read(reader):
    def read(*words):
        photo, prior = page(words), Prior({"TIGER": 1, "ZEBRA": 1, "OTTER": 1})
        (sheet,) = reader.sheets(photo, prior)
        return [line.words[0] for line in reader.lines(photo, sheet, prior)]

    once, twice = read("tiger", "zebra", "otter"), read("tiger", "zebra", "tiger")
    assert [word.text for word in twice] == ["TIGER", "ZEBRA", "TIGER"]
    assert min(1 - twice[0].chance, 1 - twice[2].chance) > 1.3 * (1 - once[0].chance)


def test_bullets_and_numbers_are_dropped(reader):
    photo = page(["1. tiger", "2) walrus", "- zebra", "• giraffe", "o  camel", "11 lemur", "iv. horse", "mouse  3"])
    assert texts(reader.read(photo)) == [*READ, "CAMEL", "LEMUR", "HORSE", "MOUSE"]


def test_a_first_letter_that_looks_like_a_bullet_goes_back_to_its_word(reader):
    reading = reader.read(page(["tiger", "g.iraffe", "walrus"]))
    assert [(word.text, word.sure) for word in reading.words] == [("TIGER", True), ("GIRAFFE", False), ("WALRUS", True)]


@pytest.mark.parametrize("entries", [["a) cake", "b) read", "c) hair"], ["cake", "b) otter", "hair"]])
def test_the_letters_that_count_entries_stay_off_their_words(reader, entries):
    assert texts(reader.read(page(entries))) == [entry.split()[-1].upper() for entry in entries]


def test_digits_that_look_like_a_word_are_asked_about(reader):
    reading = reader.read(page(["tiger", "8ee5", "900d", "1947"]))
    assert [(word.text, word.sure) for word in reading.words] == [("TIGER", True), ("BEES", False), ("GOOD", False)]


def test_widely_spaced_capitals_are_one_word(reader):
    assert texts(reader.read(page(["T I G E R", "O T T E R"]))) == ["TIGER", "OTTER"]


def test_crossed_out_words_are_set_aside(reader):
    struck = [written("monkey", crossing) for crossing in pen.CROSSINGS]
    corrected = pen.side_by_side([written("zebbra", "line"), written("zebra")])
    photo = pen.page([[written("tiger"), *struck, corrected, written("tattoo")]], ruled=True)
    reading = reader.read(photo)
    assert texts(reading) == ["TIGER", "ZEBRA", "TATTOO"]
    assert len(reading.set_aside) == len(struck) + 1
    assert (reading.set_aside[0].text, reading.set_aside[0].aside) == ("MONKEY", "crossed out")


def test_a_heavy_scribble_that_the_detector_passes_over_is_set_aside(reader):
    rng = np.random.default_rng(3)
    scribbled = pen.cross_out(rng, pen.cross_out(rng, written("manager"), "scribble"), "scribble")
    assert texts(reader.read(pen.page([[written("tiger"), written("zebra"), scribbled, written("camel")]]))) == [
        "TIGER",
        "ZEBRA",
        "CAMEL",
    ]


def test_an_underline_crosses_nothing_out(reader):
    ink = written("Animals")
    underlined = pen.draw(ink, np.array([8, ink.shape[1] - 8]), np.array([84, 82]), 3)
    assert texts(reader.read(pen.page([[underlined, written("tiger")]]))) == ["ANIMALS", "TIGER"]


@pytest.mark.parametrize(("ink", "meant"), [("elephent", "ELEPHANT"), ("GIRAFE", "GIRAFFE"), ("rabbitt", "RABBIT")])
def test_a_spelling_is_never_mended(reader, ink, meant):
    (word,) = reader.read(crop(written(ink))).words
    assert word.text == ink.upper()
    assert meant in word.alternatives[:2]
    assert not word.sure


@pytest.mark.parametrize(("turns", "scale"), [(0, 0.4), (0, 12), (1, 1), (2, 1), (3, 1)])
@pytest.mark.sweep
def test_a_crop_reads_at_any_size_and_turn(reader, turns, scale):
    photo = cv2.resize(np.rot90(crop(written("mountain")), turns), None, fx=scale, fy=scale)
    (word,) = reader.read(photo).words
    assert (word.text, word.sure) == ("MOUNTAIN", True)
    assert len({word.text, *word.alternatives}) >= 3


def test_ignored_outlines_are_not_read(reader):
    photo = page(ANIMALS)
    walrus = reader.read(photo).words[1]
    assert texts(reader.read(photo, ignore=[walrus.outline])) == ["TIGER", "ZEBRA", "GIRAFFE"]
    assert np.array_equal(photo, page(ANIMALS))


@pytest.mark.parametrize(
    "photo",
    [
        pen.page([[]], ruled=True),
        np.full((1, 1, 3), 200, np.uint8),
        np.full((2, 2600, 3), 255, np.uint8),
        np.random.default_rng(0).integers(0, 256, (200, 300, 3), np.uint8),
    ],
    ids=["ruled paper", "a pixel", "a sliver", "noise"],
)
@pytest.mark.sweep
def test_no_writing_is_no_words(reader, photo):
    reading = reader.read(photo)
    assert reading.words == ()
    assert annotate(photo, reading).size >= photo.size


def test_a_dark_photo_is_refused(reader):
    with pytest.raises(UnreadableError, match="too dark"):
        reader.read(page(ANIMALS) // 16)


@pytest.mark.parametrize("turned", [np.rot90, np.fliplr])
@pytest.mark.sweep
def test_annotation_is_an_upright_copy_whose_labels_hide_no_ink(reader, turned):
    upright = page(["tiger otter camel", "zebra"])
    photo = turned(upright).copy()
    drawn = annotate(photo, reader.read(photo))
    changed = (drawn[:, : upright.shape[1]] != upright).any(axis=2)
    assert 0 < changed[upright[..., 1] > 100].mean() < 0.02
    assert changed[upright[..., 1] < 80].mean() < 0.02
    assert drawn.shape[1] > upright.shape[1]


@pytest.mark.parametrize(("turned", "words"), [(np.flipud, ANIMALS), (np.fliplr, ["MOTH", "TOMATO", "WALRUS"])])
@pytest.mark.soak
def test_a_mirrored_list_is_read_the_right_way_round(reader, turned, words):
    photo = turned(page(words)).copy()
    reading = reader.read(photo)
    assert (texts(reading), reading.mirrored) == ([word.upper() for word in words], True)
    assert texts(reader.read(reading.words[1].ink)) == texts(reading)[1:2]
    x, y = np.mean(reading.words[1].outline, axis=0).astype(int)
    assert photo[y - 10 : y + 10, x - 30 : x + 30].min() < 100


@pytest.mark.parametrize("ground", [0, 60])
@pytest.mark.sweep
def test_light_writing_on_dark_is_read(reader, ground):
    photo = np.maximum(235 - page(ANIMALS)[100:-100, 130:-130].clip(max=235), ground)
    assert texts(reader.read(photo)) == READ


def test_lines_that_touch_are_parted(reader):
    words = ["pig", "yak", "frog", "hen", "dog", "bee", "jay", "elk", "polar bear"]
    assert lines(reader.read(page(words, pitch=44))) == [word.upper() for word in words]


def test_importing_loads_no_runtime():
    code = "import sys, vision.handwriting; sys.exit('onnxruntime' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0


@pytest.mark.parametrize("turns", [0, 1])
def test_a_real_list_reads_exactly(reader, shared, turns):
    photo = np.rot90(load_photo(shared / "photos/handwriting/lists/ruled-pen.jpg"), turns)
    assert texts(reader.read(photo)) == ["LETTUCE", "PASTA", "GARLIC", "PIZZA", "BEER", "COINS", "TOMATO", "ICE"]


@pytest.mark.parametrize(("name", "axis"), [("sheets/12", 0), ("sheets/14", 1), ("lists/06", 0), ("lists/08", 1)])
def test_mirrored_ink_is_turned_round_whether_it_suggests_words_or_nothing(reader, shared, name, axis):
    assert reader.read(cv2.flip(load_photo(shared / f"photos/{name}.jpg"), axis)).mirrored
