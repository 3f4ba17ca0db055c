import cv2
import numpy as np
import pytest

from device.games.confabulation.reader.category_card import is_title, read_category_card
from tools.benchmarks.category_cards import COLOURS, DIE, Design, deck_card, drawn_card, photographed
from tools.handwriting import pen, scrawl
from vision.reading import UnreadableError

CATEGORIES = ["Birds", "Things you find in a shed", "80s music", "Children's books", "A day out", "Hot drinks"]


def on_table(card, seed=0, **options):
    return photographed(np.random.default_rng(seed), card, **options)


def texts(reader, photo):
    return [item.text for item in read_category_card(photo, reader).items]


@pytest.mark.parametrize(
    "design",
    [
        Design("{}.", title="Word Party", footer="Acme Games Ltd", letters=18),
        Design("•", title="CATEGORIES", colours=COLOURS[1], face="bold"),
        Design("", title="Word Party", centred=True, letters=18, face="bold"),
        Design(DIE, face="display"),
        Design("({})", columns=2, letters=18, face="bold"),
    ],
    ids=["numbered and wrapped", "light on dark", "centred and wrapped", "dice", "two columns"],
)
def test_a_card_reads_in_order_without_its_title_and_markers(reader, design):
    assert texts(reader, on_table(drawn_card(CATEGORIES, design))) == CATEGORIES


@pytest.mark.parametrize("close", [False, True])
def test_our_own_card_reads_under_the_stand_and_close_to_a_phone(reader, close):
    assert texts(reader, on_table(deck_card(CATEGORIES), seed=1, close=close)) == CATEGORIES


def test_a_mirrored_card_has_its_outlines_in_the_photo_and_its_crops_the_right_way_round(reader):
    photo = on_table(drawn_card(CATEGORIES, Design(face="bold")), close=True)
    plain, mirrored = (read_category_card(each, reader) for each in (photo, cv2.flip(photo, 1)))
    assert (plain.mirrored, mirrored.mirrored) == (False, True)
    assert [item.text for item in mirrored.items] == CATEGORIES
    assert np.array_equal(mirrored.items[0].crop, plain.items[0].crop)
    assert mirrored.items[0].outline[0][0] == pytest.approx(photo.shape[1] - plain.items[0].outline[0][0])


def test_a_card_is_told_from_a_list_that_lies_near_it(reader):
    photo, rng = on_table(drawn_card(CATEGORIES, Design(face="bold"))), np.random.default_rng(0)
    page = pen.page([[scrawl.write(rng, word) for word in ("tiger", "camel", "otter", "horse", "zebra")]])
    sheet = cv2.resize(page, None, fx=0.4, fy=0.4, interpolation=cv2.INTER_AREA)
    photo[: len(sheet), -sheet.shape[1] :] = sheet
    assert texts(reader, photo) == CATEGORIES


def test_a_doubtful_category_is_marked_and_has_the_likely_one_among_its_rivals(reader):
    birds, _, odd = read_category_card(drawn_card(["Birds", "Hot drinks", "Vegetabkes"], Design()), reader).items
    assert birds.sure
    assert not odd.sure
    assert "vegetables" in [reading.lower() for reading in (odd.text, *odd.rivals[:1])]


@pytest.mark.parametrize(
    ("photo", "advice"),
    [
        (np.full((300, 400, 3), 200, np.uint8), "no category card"),
        (np.full((1, 1, 3), 200, np.uint8), "no category card"),
        (np.full((2, 2600, 3), 200, np.uint8), "no category card"),
        (np.full((300, 400, 3), 5, np.uint8), "too dark"),
        (drawn_card(["QXZ WKT", "RRB NLE", "TTS AEO"], Design("")), "no category card"),
    ],
    ids=["bare", "a pixel", "a sliver", "dark", "letters"],
)
def test_no_card_gets_advice(reader, photo, advice):
    with pytest.raises(UnreadableError, match=advice):
        read_category_card(photo, reader)


def test_titles_are_told_from_categories():
    assert all(map(is_title, ["CATEGORIES", "Confabulation category card", "Card 12", "Roll the die!", "www.acme.com"]))
    assert not any(map(is_title, ["Card games", "Playing cards", "Things that roll", "Noises", "1" * 50 + "x"]))


@pytest.mark.parametrize("turns", range(4))
def test_a_card_that_lies_square_reads_each_way_round_and_its_edge_is_no_bullet(reader, turns):
    card = drawn_card(CATEGORIES, Design("", face="bold", colours=COLOURS[1]))[:, 100:]
    small = cv2.resize(np.rot90(card, turns), None, fx=0.3, fy=0.3, interpolation=cv2.INTER_AREA)
    assert texts(reader, np.pad(small, ((200, 200), (450, 450), (0, 0)), constant_values=210)) == CATEGORIES
