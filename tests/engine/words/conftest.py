import pytest

from engine.words.lexicon import Lexicon


@pytest.fixture
def lexicon():
    return Lexicon()
