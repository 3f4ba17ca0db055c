import json

import cv2
import numpy as np
import pypdfium2
import pytest
from click.testing import CliRunner

from device.cli import main
from device.fonts import font_path
from device.practice.pictures import list_photo
from tools.handwriting import pen

HAND = ["CATEROSIN", "DOGLIMEAB", "HURNTPASE"]


def run(*arguments):
    return CliRunner().invoke(main, ["read", "list", *map(str, arguments)])


def saved(path, photo):
    cv2.imwrite(str(path), photo)
    return path


def test_cards_beside_a_list_are_not_words(tmp_path):
    photo = saved(tmp_path / "list.jpg", list_photo(["tiger", "elephent", "MICE"], cards=HAND))
    words = json.loads(run(photo, "--json").stdout)["words"]
    assert [(word["text"], word["sure"]) for word in words] == [("TIGER", True), ("ELEPHENT", False), ("MICE", True)]
    assert words[1]["alternatives"][0] == "ELEPHANT"


def test_a_person_sees_doubts_and_a_bad_file_stops_nothing(tmp_path):
    photo = saved(tmp_path / "list.jpg", list_photo(["tiger", "elephent"]))
    blank = saved(tmp_path / "blank.png", np.full((300, 300, 3), 220, np.uint8))
    result = run(tmp_path / "missing.jpg", photo, blank, "--annotate", tmp_path / "seen")
    assert result.exit_code == 1
    assert "missing.jpg" in result.stderr
    assert "1  TIGER\n2  ELEPHENT  unsure: or ELEPHANT" in result.stdout
    assert "No writing found" in result.stdout
    assert sorted(path.name for path in (tmp_path / "seen").iterdir()) == ["blank.seen.jpg", "list.seen.jpg"]


@pytest.mark.parametrize("turns", [0, 1])
@pytest.mark.sweep
def test_the_word_sheet_gives_only_what_was_written_on_it(tmp_path, turns):
    assert CliRunner().invoke(main, ["deck", str(tmp_path / "deck.pdf"), "--paper", "a4"]).exit_code == 0
    pages = pypdfium2.PdfDocument(tmp_path / "deck.pdf")
    printed = next(page for page in pages if "Name:" in page.get_textpage().get_text_range())
    sheet = printed.render(scale=2.5).to_numpy()[:1050, :, :3].astype(np.float32)
    entries = {"Ann": (215, 122), "Animals": (960, 122), "tiger": (100, 225), "name": (100, 306), "otter": (800, 225)}
    for text, (left, baseline) in entries.items():
        ink = pen.write(np.random.default_rng(0), font_path("handwriting"), text)
        sheet[baseline - pen.BASELINE :, left:][: pen.HEIGHT, : ink.shape[1]] *= 1 - 0.8 * ink[..., None]
    photo = saved(tmp_path / "sheet.jpg", np.rot90(sheet.astype(np.uint8), turns))
    words = json.loads(run(photo, "--json").stdout)["words"]
    assert [(word["line"], word["text"]) for word in words] == list(enumerate(map(str.upper, entries)))
