import json
from dataclasses import asdict, replace

import cv2
import numpy as np
import pytest

from device.fonts import font_path
from device.games.confabulation import practice
from device.games.confabulation.reader.answers import KnownSheet
from device.games.confabulation.reader.table import NoListsError, TableReader
from device.practice.pictures import board_photo
from device.reading.cards import hand_of
from engine.confabulation.referee import Referee
from engine.words.lexicon import Lexicon
from tools.benchmarks.tabletop import (
    A6,
    BLACK,
    PENCIL,
    SKINS,
    TABLES,
    YELLOW,
    Laid,
    Page,
    hand,
    pencil,
    photograph,
    printed_card,
)
from vision.handwriting.hidden import COVERED, CUT_OFF
from vision.photo import load_photo
from vision.reading import Aside, UnreadableError

LEXICON = Lexicon()
PLAYERS = ["Ann", "Ben", "Cara"]
ANN, BEN, CARA = range(3)
BIRDS, BEASTS, PETS = ["eagle", "parrot", "swan"], ["tiger", "polar bear", "zebra"], ["rabbit", "mouse", "horse"]


@pytest.fixture(scope="module")
def read():
    reader = TableReader(LEXICON)
    return lambda photo, known=(), category="animals", players=PLAYERS, **options: list(
        reader.read(photo, Referee(LEXICON, category), players, known, **options)
    )


def sheet(*columns, at=(390, 220), degrees=0, **look):
    return Laid(Page(columns, **look).picture(), *at, degrees)


def words(found):
    return [answer.text.lower() for answer in found.answers if not answer.aside]


def by_writer(lists):
    assert len({each.player for each in lists}) == len(lists)
    return {each.player: words(each) for each in lists}


def accepted(lists, players=None):
    """As the saved game gives them back."""
    seats = players or [each.player for each in lists]
    saved = [json.dumps(asdict(replace(each.memory, player=seat))) for each, seat in zip(lists, seats, strict=True)]
    return [KnownSheet(**json.loads(text)) for text in saved]


@pytest.mark.sweep
@pytest.mark.parametrize("table", TABLES)
def test_each_list_goes_to_the_name_that_heads_it(read, table):
    things = [
        Laid(pencil(), 600, 380, 20),
        sheet(["Cara", *PETS], at=(130, 330), degrees=-8, ink=PENCIL, rules="plain"),
        sheet(["Ann", *BIRDS], at=(350, 170), degrees=-15, colour=YELLOW),
        sheet(["Ben", *BEASTS], at=(490, 230), degrees=-65, ink=BLACK, rules="squared"),
        Laid(printed_card(["1. Animals", "2. Fruit", "3. Things at the beach"], font_path("regular")), 700, 60, 30),
    ]
    lists = read(photograph(things, table))
    assert by_writer(lists) == {ANN: BIRDS, BEN: BEASTS, CARA: PETS}
    assert all(each.sure and not each.advice and each.answers[0].aside is Aside.HEADING for each in lists)


@pytest.mark.sweep
@pytest.mark.parametrize(("table", "turn"), [("white", 0), ("wood", 180)])
def test_like_sheets_side_by_side_are_two_lists_with_no_names_to_part_them(read, table, turn):
    things = [sheet(BIRDS, at=(300, 220), degrees=turn, size=A6), sheet(PETS, at=(400, 220), size=A6)]
    assert sorted(map(words, read(photograph(things, table)))) == [BIRDS, PETS]


def test_an_unsigned_list_is_a_guess_among_those_who_are_waiting_and_comes_last(read):
    photo = photograph([sheet(BEASTS + BIRDS, at=(200, 220)), sheet(["Ann", *PETS], at=(550, 220))])
    lists = read(photo, waiting=[ANN, CARA])
    assert [(each.player, each.sure) for each in lists] == [(ANN, True), (CARA, False)]


@pytest.mark.parametrize(("heading", "sure"), [("Cnra", True), ("Mxgw", False)])
def test_where_the_others_signed_a_scrawl_that_resembles_the_last_name_is_that_name(read, heading, sure):
    lists = [["Ann", *BIRDS], ["Ben", *BEASTS], [heading, *PETS]]
    *_, last = read(photograph([sheet(each, at=(170 + 200 * at, 220)) for at, each in enumerate(lists)]))
    assert (last.player, last.sure, words(last)) == (CARA, sure, PETS)


def test_a_phone_held_upright_sees_two_lists_one_above_the_other(read):
    look = {"size": (105, 100), "capitals": 7, "pitch": 13}
    things = [sheet(["Ann", *BIRDS], at=(390, 160), **look), sheet(["Ben", *PETS], at=(390, 275), **look)]
    assert by_writer(read(photograph(things, width=4608)[560:2040, 1800:2800])) == {ANN: BIRDS, BEN: PETS}


def test_a_name_that_fits_the_category_is_no_proof(read):
    photo = photograph([sheet(["Robin", *BIRDS])])
    (found,) = read(photo, category="birds", players=["Ann", "Robin"])
    assert (found.player, found.sure, words(found)) == (1, False, BIRDS)


def test_a_name_lower_down_is_an_answer(read):
    (found,) = read(photograph([sheet(["Sarah", "Ben", "Peter"])]), category="first names", waiting=[ANN])
    assert (found.player, found.sure, words(found)) == (ANN, False, ["sarah", "ben", "peter"])


def test_a_sheet_left_under_the_camera_is_not_scored_again(read):
    known = accepted(read(photograph([sheet(BIRDS)])), [BEN])
    photo = photograph([sheet(BIRDS, at=(200, 200), degrees=100), sheet(BIRDS, at=(560, 220), seed=1)], seed=1)
    old, copied = read(photo, known)
    assert (old.already_scored, old.known, old.player, words(old)) == (True, known[0], BEN, [])
    assert (copied.already_scored, copied.sure, words(copied)) == (False, False, BIRDS)
    assert len(known[0].ink) < 2000


AFRESH = ["tiger", "eagle", "camel"]


@pytest.mark.sweep
@pytest.mark.parametrize("columns", [[BIRDS + AFRESH], [BIRDS, AFRESH], [[*BIRDS, "", "", "", *AFRESH]]])
def test_only_new_ink_counts_on_a_sheet_used_again(read, columns):
    known = accepted(read(photograph([sheet(BIRDS)])), [CARA])
    (found,) = read(photograph([sheet(*columns, at=(250, 200), degrees=160)], seed=2, lean=0.12), known)
    assert (found.player, found.sure, words(found)) == (CARA, True, AFRESH)


@pytest.mark.soak
def test_a_sheet_is_followed_through_three_rounds_and_into_a_phones_close_up(read):
    known = accepted(read(photograph([sheet(["Ben", *BIRDS])])))
    known += accepted(read(photograph([sheet(["Ben", *BIRDS], PETS, degrees=90)], seed=1), known))
    close_up = photograph([sheet(["Ben", *BIRDS, *AFRESH], PETS, degrees=5)], seed=3, width=4608)[650:1500, 1750:2850]
    (found,) = read(close_up, known)
    assert (found.player, found.sure, found.known, words(found)) == (BEN, True, known[1], AFRESH)


def test_a_fresh_page_is_proposed_to_the_player_with_that_pad_and_pen(read):
    def pages(first, second, seed):
        pads = sheet(first, at=(200, 220), colour=YELLOW), sheet(second, at=(560, 220), degrees=180, ink=PENCIL)
        return photograph(pads, seed=seed)

    lists = read(pages(["Cara", *BIRDS], ["Ann", *PETS], 0))
    overleaf = read(pages(BEASTS, AFRESH, 1), accepted(lists))
    assert by_writer(overleaf) == {CARA: BEASTS, ANN: AFRESH}
    assert not any(each.sure for each in overleaf)


@pytest.mark.sweep
@pytest.mark.parametrize(("skin", "table"), [(SKINS[0], "wood"), (SKINS[1], "white"), (SKINS[2], "felt")])
def test_a_hand_over_one_list_is_reported_and_loses_no_other(read, skin, table):
    things = [sheet(["Ann", *BIRDS, *PETS], at=(200, 220)), sheet(["Ben", *BEASTS], at=(550, 220))]
    lists = read(photograph([*things, Laid(hand(skin), 150, 250)], table))
    assert {each.player: each.advice for each in lists} == {ANN: COVERED, BEN: ""}
    assert by_writer(lists)[BEN] == BEASTS


def test_a_sheet_over_the_ends_of_another_list_is_reported(read):
    long = ["Ann", "polar bear", "hippopotamus", "mountain lion", "praying mantis"]
    lists = read(photograph([sheet(long, at=(200, 220)), sheet(["Ben", *BIRDS], at=(244, 200), colour=YELLOW)]))
    assert {each.advice for each in lists} == {COVERED, ""}


def test_a_list_that_runs_out_of_the_picture_is_reported(read):
    (found,) = read(photograph([sheet(["Ann", *BIRDS, *PETS], at=(300, 495))]))
    assert (found.advice, words(found)[:3]) == (CUT_OFF, BIRDS)


@pytest.mark.sweep
@pytest.mark.parametrize("thing", ["card", "board", "blank sheet"])
def test_a_table_with_no_list_says_so(read, thing):
    card = printed_card(["Animals", "Fruit and nuts", "Things at the beach", "Colours"], font_path("regular"), 5)
    rows = ["." * 15] * 6 + ["....HORSE......", "....TIGER......"] + ["." * 15] * 7
    things = [Laid(card if thing == "card" else Page([]).picture(), 300, 200), Laid(pencil(), 500, 300, 40)]
    with pytest.raises(NoListsError, match="no lists"):
        read(board_photo(rows) if thing == "board" else photograph(things))


@pytest.mark.soak
@pytest.mark.parametrize("name", ["deluxe-dark-wood-01", "hasbro-red-a-03"])
def test_a_real_board_seen_close_is_no_list(read, shared, name):
    with pytest.raises(NoListsError):
        read(load_photo(shared / "photos" / "boards" / f"{name}.jpg"))


def test_a_month_at_the_top_of_a_new_column_is_not_a_name_that_it_resembles(read):
    first, players = ["Maya", *BIRDS], ["Maya", "Ben"]
    known = accepted(read(photograph([sheet(first)]), players=players))
    (found,) = read(photograph([sheet(first, ["mray", "june", "april"])], seed=1), known, "months", players)
    assert len(words(found)) == 3


def test_too_little_light_is_named(read):
    with pytest.raises(UnreadableError, match="Turn on a light"):
        read(photograph([sheet(BIRDS)], light=0.08))


@pytest.mark.soak
def test_a_camera_that_mirrors(read):
    things = [sheet(["Ann", *BIRDS], at=(200, 220)), sheet(["Ben", *BEASTS], at=(550, 220), degrees=90)]
    photo = cv2.flip(photograph(things), 1)
    lists = read(photo)
    assert by_writer(lists) == {ANN: BIRDS, BEN: BEASTS}
    assert all((np.mean(each.outline, axis=0)[0] > 1152) == (each.player == ANN) for each in lists)


@pytest.mark.soak
def test_every_pixel_is_used_for_a_tiny_hand(read):
    (found,) = read(photograph([sheet(["Ann", *BIRDS, *PETS], capitals=2, pitch=4.5, rules="plain")], width=4608))
    assert words(found) == BIRDS + PETS


def test_each_hand_of_cards_goes_with_the_list_beside_it(read):
    lists = read(practice.PRACTICE.camera(None), players=practice.PLAYERS)
    assert by_writer(lists) == {seat: [word.lower() for word in each] for seat, each in enumerate(practice.LISTS)}
    assert all(each.sure and not each.advice for each in lists)
    assert all(sorted(hand_of(each.cards)) == sorted(practice.HANDS[each.player]) for each in lists)


def test_the_marked_up_picture_fits_the_screen_and_progress_rises(read):
    shares = []
    (found,) = read(photograph([sheet(["Ann", *BIRDS, *PETS], BEASTS, degrees=120)]), progress=shares.append)
    assert (shares == sorted(shares), shares[-1]) == (True, 1)
    height, width = found.picture.marked_up(found.answers).shape[:2]
    assert 400 < height <= 480
    assert width <= 800
    x, y = np.reshape(found.picture.from_photo, (2, 3)) @ (*found.answers[0].outline[0], 1)
    assert 0 <= x < 0.2 * found.picture.image.shape[1]
    assert 0 <= y < 0.2 * len(found.picture.image)
