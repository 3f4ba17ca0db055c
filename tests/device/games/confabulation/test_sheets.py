import numpy as np
import pytest

from device.fonts import font_path
from device.games.confabulation.reader.expected import expected
from device.games.confabulation.reader.table import TableReader
from engine.confabulation.referee import Referee
from engine.words.lexicon import Lexicon
from tools.handwriting import pen
from vision.reading import Aside

LEXICON = Lexicon()


@pytest.fixture(scope="module")
def reader():
    return TableReader(LEXICON)


def written(text):
    return pen.write(np.random.default_rng(len(text)), font_path("handwriting"), text)


def read(reader, lines, category, players=()):
    photo = pen.page([[written(line) if isinstance(line, str) else line for line in lines]], ruled=True)
    (found,) = reader.read(photo, Referee(LEXICON, category), players)
    return found.answers


def test_a_line_is_one_answer_whatever_the_width_of_its_gap(reader):
    wide = pen.side_by_side([written("New"), written("Zealand")], gap=150)
    answers = read(reader, ["Spain", wide, "COSTA RICA", "SriLanka", "Upper Narnia"], "countries")
    assert [each.text for each in answers] == ["SPAIN", "NEW ZEALAND", "COSTA RICA", "SRI LANKA", "UPPER NARNIA"]
    assert all(each.sure for each in answers[:4])


def test_words_that_merely_share_a_line_are_separate_answers(reader):
    answers = read(reader, ["tiger otter", "cat fish", "polar bear camel", "yak", "emu"], "animals")
    assert [(each.line, each.text) for each in answers[:6]] == [
        *((0, "TIGER"), (0, "OTTER"), (1, "CAT"), (1, "FISH"), (2, "POLAR BEAR"), (2, "CAMEL"))
    ]


def test_no_ink_is_lost(reader):
    struck = pen.cross_out(np.random.default_rng(0), written("monkey"), "line")
    answers = read(reader, ["Robin", "Round 1: Animals", "tiger", struck, "1947"], "animals", ["Robin"])
    assert [each.aside for each in answers] == [Aside.HEADING, Aside.HEADING, None, Aside.CROSSED_OUT, Aside.UNREAD]
    assert answers[3].text == "MONKEY"
    assert all(each.ink.size for each in answers)


def test_a_clear_misspelling_and_a_clear_stray_stay_as_written(reader):
    answers = read(reader, ["Isreal", "FRANSE", "chain", "spin"], "countries")
    assert [each.text for each in answers] == ["ISREAL", "FRANSE", "CHAIN", "SPIN"]
    assert answers[0].rivals[0][0] == "ISRAEL"
    assert all(0 < each.chance + sum(chance for _, chance in each.rivals) <= 1 for each in answers)


def test_the_prior_knows_plurals_rulings_and_the_hand():
    prior = expected(LEXICON, "animals", hand=("CATEROSIN",), rulings={"GRUFFALO": True})
    assert prior.shares["CAT"] > prior.shares["CATS"] > 0
    assert "GRUFFALO" in prior.shares
    assert prior.possible("CAT") == 1 > prior.possible("DOG")
