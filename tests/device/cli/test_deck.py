import pypdfium2
import pytest
from click.testing import CliRunner

from device.cli import main


def deck(*arguments):
    return CliRunner().invoke(main, ["deck", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize(("options", "width"), [((), 595), (("--paper", "Letter"), 612)])
def test_it_writes_the_deck_over_an_older_one(tmp_path, options, width):
    out = tmp_path / "our deck é.pdf"
    out.write_bytes(b"%PDF-1.4 older")
    result = deck(out, *options)
    assert result.exit_code == 0
    assert "60 word cards" in result.output
    assert round(pypdfium2.PdfDocument(out.read_bytes())[0].get_width()) == width


def test_a_file_that_is_not_a_pdf_is_left_alone(tmp_path):
    out = tmp_path / "words.txt"
    out.write_text("OTTER\n")
    result = deck(out)
    assert (result.exit_code, out.read_text()) == (1, "OTTER\n")
    assert "is not a PDF" in result.output


def test_a_missing_folder_is_named(tmp_path):
    result = deck(tmp_path / "nowhere" / "deck.pdf")
    assert result.exit_code == 1
    assert "nowhere/deck.pdf (No such file or directory)" in result.output


def test_a_wrong_call_exits_2(tmp_path):
    calls = [(), (tmp_path,), (tmp_path / "deck.pdf", "--paper", "a3")]
    assert [deck(*call).exit_code for call in calls] == [2, 2, 2]
