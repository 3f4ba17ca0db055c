import re
from functools import cache
from itertools import cycle

import cv2
import numpy as np
import pypdfium2
import pytest

from device.deck.document import deck_pdf
from device.deck.guide import EXAMPLES
from device.deck.sheet_text import PRINTED_PHRASES
from engine.confabulation.cards import turned
from engine.confabulation.deck import word_cards
from engine.words.categories.judge import category_cards
from vision.cards import read_cards

PER_PAGE = 12
WORD_PAGES = range(len(word_cards()) // PER_PAGE)
POINTS_PER_MM = 72 / 25.4

both_papers = pytest.mark.parametrize("paper", ["a4", "letter"])


@cache
def document(paper):
    return pypdfium2.PdfDocument(deck_pdf(word_cards(), category_cards(), paper))


def text_of(page):
    return page.get_textpage().get_text_range()


def cards_on(page):
    return word_cards()[PER_PAGE * page : PER_PAGE * (page + 1)]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595.3, 841.9)), ("letter", (612, 792))])
def test_every_page_is_the_papers_size(paper, size):
    for page in document(paper):
        assert page.get_size() == pytest.approx(size, abs=0.1)


@both_papers
def test_every_page_is_light_on_ink_and_clear_of_the_printers_margins(paper):
    for page in document(paper):
        ink = 1 - page.render(scale=2 / POINTS_PER_MM, grayscale=True).to_numpy() / 255
        margin = 2 * 6
        assert 0 < ink.mean() < 0.08
        assert ink.sum() == pytest.approx(ink[margin:-margin, margin:-margin].sum())


def test_the_word_cards_are_real_text():
    for page in WORD_PAGES:
        letters = "".join(re.findall(r"[A-Z]", text_of(document("a4")[page])))
        assert "".join(cards_on(page)) in letters


def test_every_category_is_printed():
    text = " ".join(text_of(page) for page in document("a4")).lower()
    assert [name for card in category_cards() for name in card if name.lower() not in text] == []


def test_the_word_sheet_says_only_what_the_list_reader_knows_to_drop():
    text = text_of(document("a4")[len(document("a4")) - 2])
    assert sorted(text.split()) == sorted(2 * " ".join(PRINTED_PHRASES).split())


@pytest.mark.parametrize(("card", "marked"), [("M", True), ("W", True), ("N", True), ("Z", True), ("H", False)])
def test_letters_that_turn_into_each_other_have_a_bar_under_them(card, marked):
    page = pypdfium2.PdfDocument(deck_pdf([card * 9], category_cards()[:1], "a4"))[0]
    pixels = page.render(scale=10 / POINTS_PER_MM, grayscale=True).to_numpy()
    under_the_centre_letter = pixels[638:670, 450]
    assert bool(under_the_centre_letter.min() < 100) is marked


@pytest.mark.parametrize(("caption", "cards", "path"), EXAMPLES)
def test_the_guides_examples_spell_their_captions(caption, cards, path):
    table = {(top + cell // 3, left + cell % 3): card[cell] for card, (top, left) in cards for cell in range(9)}
    assert caption.startswith("".join(table[square] for square in path) + ",")


def photographed(page, rng):
    """The page on a dark table: turned, seen at an angle, unevenly lit, soft, noisy and compressed."""
    sheet = page.render(scale=1.6).to_numpy()[..., :3]
    height, width = sheet.shape[:2]
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    angle = rng.uniform(0, 2 * np.pi)
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    seen = (corners - corners.mean(axis=0) + rng.uniform(-70, 70, (4, 2))) @ turn * 0.85 + 800
    warp = cv2.getPerspectiveTransform(corners, np.float32(seen))
    photo = cv2.warpPerspective(sheet, warp, (1600, 1600), borderValue=(60, 85, 120)).astype(np.float32)
    light = cv2.resize(rng.uniform(0.55, 1, (3, 3, 1)).astype(np.float32), (1600, 1600))[..., None]
    photo = cv2.GaussianBlur(photo * light * np.float32([0.85, 0.95, 1]), (0, 0), 1.3)
    photo += 5 * rng.standard_normal(photo.shape, dtype=np.float32)
    _, jpeg = cv2.imencode(".jpg", photo.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, 70])
    return cv2.imdecode(jpeg, cv2.IMREAD_COLOR)


def at_any_turn(cards):
    return sorted(min(turned(card, turns) for turns in range(4)) for card in cards)


@pytest.mark.parametrize(("page", "paper"), list(zip(WORD_PAGES, cycle(["a4", "letter"]))))
@pytest.mark.sweep
def test_a_photographed_page_of_word_cards_reads_back_exactly(paper, page):
    photo = photographed(document(paper)[page], np.random.default_rng([page, len(paper)]))
    reading = read_cards(photo)
    assert at_any_turn("".join(card.rows) for card in reading.cards) == at_any_turn(cards_on(page))
