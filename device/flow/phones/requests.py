"""What a phone can ask for, as it arrives in JSON."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Index = Annotated[int, Meta(ge=0, le=1000)]


class Join(Struct):
    name: str
    claim: Annotated[str, Meta(min_length=16, max_length=64)]


class Request(Struct, tag_field="do", tag=str.lower, kw_only=True):
    number: Annotated[int, Meta(ge=1, le=1_000_000_000)]
    """Each seat counts its requests, so that one sent twice is carried out once."""
    moment: str
    moves: int
    """With `moment`, where the game stood on the phone's screen, so that a late request is refused."""


class Write(Request):
    word: str


class Erase(Request):
    word: str


class Object(Request):
    player: Index
    entry: Index
    to: Literal["spelling", "category", "cards"]


class Vote(Request):
    yes: bool


class Challenge(Request):
    pass


class Retile(Request):
    row: Index
    col: Index
    letter: str
    """Empty to take the tile off."""
    blank: bool = False


class Seal(Request):
    werd: str
    word: str


class Compare(Request):
    werd: str
    guess: str


class Photo(Request):
    data: bytes


class ChooseGame(Request):
    game: Literal["Confabulation", "Skrabbil"]


class Sit(Request):
    name: str
    playing: bool


class SetRule(Request):
    key: str
    choice: str


class Start(Request):
    pass


class SetCategory(Request):
    text: str


HostRequest = ChooseGame | Sit | SetRule | Start | SetCategory
JsonRequest = Write | Erase | Object | Vote | Challenge | Retile | Seal | Compare | HostRequest
