import pytest

from device.screens.lettering import width_of


@pytest.mark.parametrize("face", ["regular", "bold"])
@pytest.mark.parametrize("size", [12, 13, 16, 20])
@pytest.mark.parametrize("answer", ["GRAY WOLF", "SEA TURTLE", "list yet"])
def test_small_words_keep_a_space_between_them(answer, face, size):
    words = sum(width_of(word, face, size) for word in answer.split())
    assert width_of(answer, face, size) - words >= size / 6
