"""Plugs Confabulation into the device."""

from collections.abc import Sequence

from device.flow.kit import GameKit
from device.flow.phrases import listed
from device.flow.views import Message, Mood
from device.games.confabulation import clock, lines, looking_back, phones, practice, rounds
from device.games.confabulation.handing_in import WORDS_ARE_IN
from device.games.confabulation.house_rules import house_rules
from device.games.confabulation.scratch import Scratch, new_scratch
from engine.confabulation.rulebook import CONFABULATION
from engine.confabulation.state import Confabulation


def _line_up(players: Sequence[str]) -> str:
    return listed(players) if len(players) <= 3 else f"{len(players)} players"


def _lines(game: Confabulation) -> list[str]:
    return [*clock.WARNINGS.values(), *lines.likely(game), f"{WORDS_ARE_IN}."]


KIT: GameKit[Confabulation, Scratch] = GameKit(
    rulebook=CONFABULATION,
    house_rules=house_rules,
    line_up=_line_up,
    takes_turns=False,
    new_scratch=new_scratch,
    current_page=rounds.current,
    concerned=phones.concerned,
    moves=phones.moves,
    phone_view=phones.view,
    lines=_lines,
    status=phones.status,
    history=phones.history,
    look_back=looking_back.look_back,
    recap=looking_back.recap,
    pronounces_words=True,
    lessons=practice.LESSONS,
    with_no_equipment=Message(
        "Play Confabulation now?",
        ("You need no deck: I deal the cards, on this screen or on your phones.", "The menu has the other games."),
        Mood.ASKING,
    ),
    practice=practice.PRACTICE,
)
