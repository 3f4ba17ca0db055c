import pytest

from device.word_files import read_own_list
from engine.classic.own_list import FILE_NAME, OwnList
from engine.words.lexicon import Lexicon
from engine.words.spelling.family import FamilyWords


def read(folder, content):
    (folder / FILE_NAME).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_own_list(folder)


@pytest.mark.parametrize(
    "content",
    [
        "CAFE\nQI\nXU\nZA\n",
        "café\r\nqi\r\n\r\n xu \r\nZa",
        "cafe\rqi\rxu\rza\r",
        "CAFE\nQI\nXU\nZA\n".encode("utf-16"),
        "café\nqi\nxu\nza\n".encode("cp1252"),
        "\ufeffOur list (2024). 4 words.\n\nCAFE\nQI#\nXU$\nZA+\n",
        "# Bought in May\nCAFE\ta bar [n -S]\nQI\tthe life force\nXU a coin of Vietnam\nZA (slang) pizza\n",
        '"CAFE",9\n"QI",11\n"XU",9\n"ZA",11\n',
        "1. cafe\n2. qi\n- xu\n\u2022 za\ncan't\nx-ray\na\n",
        "Word\tMeaning\nCAFE\ta bar\nQI\tlife\nXU\ta coin\nZA\tpizza\n",
        "cafe: a bar\nqi - life force\n# Three letters\nxu,a coin\nza (a pizza)\n",
        "```txt\nCAFE\t\u5496\u5561\u9986\nQI\t\u6c14\nXU\nZA\n```\n",
        "1,CAFE\n2,QI\n3,XU\n4,ZA\n---\n",
    ],
)
def test_a_list_is_read_however_it_was_saved(tmp_path, content):
    assert read(tmp_path, content) == OwnList(frozenset({"CAFE", "QI", "XU", "ZA"}))


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", "no words"),
        (b"12\n34", "no words"),
        (b"life force\tqi", "line 1"),
        (b"AA,AB,AD\nAE,AG,AH\n", 'line 1, "AA,AB,AD", is not one word'),
        (b"AA AB\nAD\n", "line 1"),
        (b"aa\nab\tad\n", 'line 2, "ab<tab>ad"'),
        (b"aa\nab, ad\n", "line 2"),
        (b"AA\nAB# AD#\n", "line 2"),
        (b"AA\n\nTHREE LETTERS\nAAH\n", "line 3"),
        (b"AA\nThree letter words\nAAH\n", "line 2"),
        (b"AA\nTHREE letter words\nAAH\n", "line 2"),
        (b"AA\n3 LETTERS\nAAH\n", "line 2"),
        (b"AA\nThree:\nAAH\n", "line 2"),
        (b"AA\nR2D2\n", "line 2"),
        (b"AA\nCAF\x81\n", "unreadable bytes"),
        pytest.param(b"AA\n" + b"A" * 20_000, "line 2", id="a long word"),
        pytest.param(b"AA\n" + b"1" * 20_000 + b" A", "line 2", id="a long number"),
        pytest.param(b"AA AB\n" * 20_000, "Lines with mistakes: 20,000.", id="many faults"),
        pytest.param(b"AA\n" * 600_001, "over 600,000 lines", id="too many lines"),
        (b"{\\rtf1 QI}", "not plain text"),
    ],
)
def test_a_list_that_cannot_be_used_is_named_and_the_glossary_stands_in(tmp_path, content, problem):
    own = read(tmp_path, content)
    assert problem in own.problem
    assert len(own.problem) < 200
    assert own.allows(Lexicon(), "CAT")


def test_a_folder_of_that_name_is_a_problem_and_no_file_is_not(tmp_path):
    assert read_own_list(tmp_path) == OwnList()
    (tmp_path / FILE_NAME).mkdir()
    assert "cannot be read" in read_own_list(tmp_path).problem


def test_s4_the_list_replaces_the_glossary_and_the_familys_words_still_hold(tmp_path):
    own, lexicon = read(tmp_path, "QI\nZA\n"), Lexicon(FamilyWords(frozenset({"BLORP"}), frozenset({"ZA"})))
    assert [word for word in ("QI", "ZA", "CAT", "BLORP") if own.allows(lexicon, word)] == ["QI", "BLORP"]


def test_a_changed_list_is_read_again(tmp_path):
    assert (read(tmp_path, "QI\n").words, read(tmp_path, "QI\nZA\n").words) == ({"QI"}, {"QI", "ZA"})
