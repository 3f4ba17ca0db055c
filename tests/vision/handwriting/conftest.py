import pytest

from device.reading.lists import open_list_reader
from engine.words.lexicon import Lexicon


@pytest.fixture(scope="session")
def reader():
    return open_list_reader(Lexicon())
