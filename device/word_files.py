"""The family's word files in the home folder. A missing file is an empty one."""

from functools import lru_cache
from pathlib import Path

from device.text_files import TextError, read_text
from engine.classic.own_list import FILE_NAME, OwnList, parse_own_list
from engine.words.spelling.family import FamilyWords, parse_family_words

OWN_LIST_MEGABYTES = 30  # The longest tournament list, with its definitions, is about 20.


def read_family_words(path: Path) -> FamilyWords:
    try:
        return parse_family_words(read_text(path, megabytes=1) or "")
    except TextError as error:
        return FamilyWords(problems=(f"The file {error}",))


def read_own_list(folder: Path) -> OwnList:
    """The file is read again only when it has changed."""
    path = folder / FILE_NAME
    try:
        status = path.stat()
    except OSError:
        return _own_list(path, None)
    return _own_list(path, (status.st_ctime_ns, status.st_size))


@lru_cache(maxsize=1)
def _own_list(path: Path, _version: tuple[int, int] | None) -> OwnList:
    try:
        text = read_text(path, megabytes=OWN_LIST_MEGABYTES)
    except TextError as error:
        return OwnList(problem=f"{FILE_NAME} {error}")
    return OwnList() if text is None else parse_own_list(text)
