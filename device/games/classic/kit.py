"""Plugs Classic into the device."""

from device.flow.house_rules import OFF_ON, HouseRule
from device.flow.kit import GameKit
from device.flow.views import Json
from device.games.classic import clocks, corrections, demo, figures, lines, more, phones, practice, turns
from device.games.classic.lessons import LESSONS
from device.games.classic.scratch import Scratch, new_scratch
from device.games.crossword.figure import PREMIUMS
from engine.classic.record import as_gcg
from engine.classic.rulebook import CLASSIC
from engine.classic.state import CHALLENGE_BONUS, Classic, WrongChallenge

_HOUSE_RULES = (
    HouseRule(
        "wrong_challenge",
        "A wrong challenge",
        {
            WrongChallenge.LOSES_TURN: "loses a turn",
            WrongChallenge.FREE: "is free",
            WrongChallenge.GIVES_BONUS: f"gives the player {CHALLENGE_BONUS}",
        },
    ),
    HouseRule("call_phonies", "Call bad words at once", OFF_ON),
    HouseRule("minutes", "Clocks", {0: "none"} | {each: f"{each} minutes each" for each in range(10, 46, 5)}),
)


def _recap(game: Classic) -> Json:
    entries = [(turn.player, figures.what_was_done(turn), figures.remark_on(turn), turn.gain) for turn in game.turns]
    entries += [(at, "The end", row.detail, row.points or 0) for at, row in enumerate(figures.settlement_rows(game))]
    return {"board": game.board, "premiums": PREMIUMS, "entries": entries}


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
    concerned=phones.concerned,
    moves=more.moves,
    status=phones.status,
    history=phones.history,
    lines=lines.likely,
    look_back=corrections.look_back,
    recap=_recap,
    exports=lambda game: {".gcg": as_gcg(game)},
    lessons=LESSONS,
    practice=practice.PRACTICE,
    demo=demo.play,
)
