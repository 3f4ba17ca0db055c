import json

import cv2
import pytest
from click.testing import CliRunner

from device.cli import main, read_cards
from tests.vision.cards.tables import HAND, card, photo_of
from vision.reading import CardReading, CardsReading, Glyph


def run(*arguments):
    return CliRunner().invoke(main, ["read", "cards", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def save(tmp_path):
    def saved(name, *placed):
        cv2.imwrite(str(tmp_path / name), photo_of(placed))
        return str(tmp_path / name)

    return saved


def test_each_photo_gets_a_line_and_one_without_cards_gets_advice(save):
    hand, bare = save("hand.jpg", card(HAND[0], -150), card(HAND[1], 150, 0, 90)), save("bare.jpg", card(" " * 9))
    result = run(bare, hand, "--json")
    first, second = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert first["file"] == bare
    assert "No whole 3 by 3 grid" in first["error"]
    assert "face up" in first["error"]
    assert second == {
        "file": hand,
        "cards": [["CAT", "MWN", "ZEB"], ["DOG", "RUP", "HIK"]],
        "unsure": [],
        "covered": 0,
        "mirrored": False,
    }


def test_a_photo_of_only_a_covered_card_says_so(save):
    assert "covered or out of view" in run(save("gap.jpg", card("CATD GRUN"))).stderr


def test_size_reads_larger_grids_and_annotate_draws_them(save, tmp_path):
    result = run(save("big.png", card("QAEBTRSGYKHDFPLE")), "--size", 4, "--annotate", tmp_path / "seen")
    assert "Q A E B\nT R S G\nY K H D\nF P L E\n\n1 card." in result.stdout
    assert cv2.imread(str(tmp_path / "seen/big.seen.jpg")).shape == (560, 800, 3)


@pytest.mark.parametrize("size", ["1", "21", "three"])
def test_an_impossible_size_is_a_wrong_call(size):
    assert run("hand.jpg", "--size", size).exit_code == 2


def test_doubts_and_covered_cards_are_shown(save, monkeypatch):
    glyphs = tuple(tuple(Glyph(letter, 1, sure=letter != "M") for letter in row) for row in ("QQQ", "XXM", "ZZZ"))
    monkeypatch.setattr(read_cards, "read_cards", lambda *_: CardsReading((CardReading(glyphs, ()),) * 2, ((),)))
    photo = save("hand.jpg", card(HAND[0]))
    assert json.loads(run(photo, "--json").stdout)["unsure"] == [[0, 1, 2], [1, 1, 2]]
    shown = run(photo).stdout
    assert "X X M?   X X M?" in shown
    assert "2 cards, 2 unsure (marked ?), 1 more partly covered" in shown
