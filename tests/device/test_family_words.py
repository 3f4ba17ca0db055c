import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.word_files import read_family_words
from engine.words.spelling.family import FamilyWords

TEXT = "# Ours\nzorble\n\nCafé-latté  # Gran's\n-moist\n"
WORDS = FamilyWords(frozenset({"ZORBLE", "CAFELATTE"}), frozenset({"MOIST"}))


def read(folder, data):
    path = folder / "words.txt"
    path.write_bytes(data)
    return read_family_words(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n", " \t\n\n", ",,\r\n"])
def test_the_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    assert read(tmp_path, TEXT.replace("\n", line_end).encode(encoding)) == WORDS


@pytest.mark.parametrize("line", ["- -moist", "\u2013moist", '"-moist"', "  -MOIST"])
def test_a_ban_survives_word_processors_and_spreadsheets(tmp_path, line):
    assert read(tmp_path, line.encode()) == FamilyWords(banned=frozenset({"MOIST"}))


@pytest.mark.parametrize("bullet", ["- ", "\u2013 ", "  -\t", "* ", "\u2022", "\u2022\t", "1. ", "12) "])
def test_a_bulleted_list_adds_its_words(tmp_path, bullet):
    assert read(tmp_path, f"{bullet}zorble\n{bullet}cafelatte\n-moist\n".encode()) == WORDS


def test_the_summary_counts_and_points_out_a_ban_that_became_a_bullet(tmp_path):
    assert WORDS.summary() == "2 words added, 1 banned"
    summary = read(tmp_path, b"- moist").summary()
    assert summary == "1 word added, 0 banned (MOIST is a word already: to ban it, write -moist with no space)"


def test_a_bad_line_is_named_and_the_rest_still_count(tmp_path):
    family = read(tmp_path, b"zorble\r\nr2d2\r\n\r\nban moist\r\n-\r\n" + b"a" * 10_000)
    assert family.added == {"ZORBLE"}
    assert [problem.split(":")[0] for problem in family.problems] == ["Line 2", "Line 4", "Line 5", "Line 6"]
    assert "minus sign" in family.problems[1]


def test_many_bad_lines_give_one_short_report_that_names_what_cannot_be_seen(tmp_path):
    problems = read(tmp_path, "caf\ufffd\n".encode() + b"a\tb\n" * 20_000).problems
    assert (len(problems), problems[-1]) == (6, "19,996 more lines have mistakes.")
    assert ("caf<unreadable byte>" in problems[0], "a<tab>b" in problems[1]) == (True, True)
    assert "\ufffd" not in "".join(problems)


def test_a_word_both_added_and_banned_stays_banned(tmp_path):
    family = read(tmp_path, b"-moist\nmoist\n")
    assert (family.added, family.banned) == (set(), {"MOIST"})
    assert family.problems[0].startswith("Line 2: MOIST is both")


def test_a_missing_file_is_empty(tmp_path):
    assert read_family_words(tmp_path / "nothing.txt") == FamilyWords()


def test_a_folder_in_its_place_is_a_problem(tmp_path):
    assert "cannot be read" in read_family_words(tmp_path).problems[0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\3\4\0\0word", "not plain text"),
        (b"{\\rtf1\nword", "not plain text"),
        (b"word\n" * 300_000, "over 1 MB"),
        (b"a\x81", "unreadable bytes"),
    ],
    ids=["docx", "rtf", "huge", "bytes"],
)
def test_the_wrong_kind_of_file_adds_nothing(tmp_path, data, cause):
    family = read(tmp_path, data)
    assert not family.added
    assert cause in family.problems[0]


@given(data=st.binary() | st.text().map(str.encode))
def test_any_bytes_give_only_clean_words(tmp_path_factory, data):
    family = read(tmp_path_factory.getbasetemp(), data)
    assert all(word.isalpha() and word.isupper() for word in family.added | family.banned)
