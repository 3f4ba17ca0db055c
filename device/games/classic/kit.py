"""Plugs Classic into the device."""

from device.flow.house_rules import OFF_ON, HouseRule
from device.flow.kit import GameKit
from device.games.classic import challenging, clocks, figures, lines, practice, turns
from device.games.classic.scratch import Scratch, new_scratch
from engine.classic.record import as_gcg
from engine.classic.rulebook import CLASSIC
from engine.classic.state import Classic

_HOUSE_RULES = (
    HouseRule("wrong_challenge", "A wrong challenge", challenging.STAKES),
    HouseRule("call_phonies", "Call bad words at once", OFF_ON),
    HouseRule("minutes", "Clocks", {0: "none"} | {each: f"{each} minutes each" for each in range(10, 46, 5)}),
)


KIT: GameKit[Classic, Scratch] = GameKit(
    rulebook=CLASSIC,
    house_rules=lambda _: _HOUSE_RULES,
    line_up=lambda _: "real words, each for themselves",
    takes_turns=True,
    new_scratch=new_scratch,
    current_page=turns.current,
    active_side=lambda game: game.next_player,
    keep_time=clocks.keep_time,
    score_notes=clocks.times_left,
    concerned=turns.concerned,
    moves=turns.moves,
    status=figures.status,
    history=figures.history,
    lines=lines.likely,
    look_back=figures.look_back,
    recap=figures.recap,
    exports=lambda game: {".gcg": as_gcg(game)},
    lessons=practice.LESSONS,
    practice=practice.PRACTICE,
)
