import pytest

from engine.skrabbil.decorum import sounds_rude
from engine.words.lexicon import Trait
from engine.words.store import query


def test_every_rude_word_sounds_rude():
    rude = [word for (word,) in query("SELECT word FROM words WHERE traits & ?", int(Trait.RUDE))]
    assert rude
    assert all(map(sounds_rude, rude))


@pytest.mark.parametrize("werd", ["TERD", "TIRRD", "PYSS", "PHUKK", "BOLLOX", "KRAPP"])
def test_so_does_a_misspelling_of_one(werd):
    assert sounds_rude(werd)


@pytest.mark.parametrize("werd", ["ULRITE", "RHEBAIT", "JIRAF", "CHEEZ"])
def test_an_ordinary_werd_does_not(werd):
    assert not sounds_rude(werd)
