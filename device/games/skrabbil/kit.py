"""Plugs Skrabbil into the device."""

from collections.abc import Sequence

from device.flow.house_rules import OFF_ON, HouseRule
from device.flow.kit import GameKit
from device.games.skrabbil import dikshunary, figures, lines, more, practice, seals, turns
from device.games.skrabbil.scratch import Scratch, new_scratch
from engine.skrabbil.rulebook import SKRABBIL
from engine.skrabbil.state import Mode, Skrabbil, mode_for

_HOUSE_RULES = (
    HouseRule("seven_tile_bonus", "50 for seven tiles", OFF_ON),
    HouseRule("challenge_two_letter_werds", "Challenge two-letter werds", OFF_ON),
    HouseRule("call_real_words", "Call real words at once", OFF_ON),
    HouseRule("swap_tiles", "Swap tiles as a turn", OFF_ON),
)
_LEVEL = HouseRule("device_tries", "Level", {3: "easy: three guesses", 1: "hard: one guess"})


def _house_rules(players: Sequence[str]) -> Sequence[HouseRule]:
    rules = [rule for rule in _HOUSE_RULES if len(players) != 1 or rule.key != "call_real_words"]
    return [_LEVEL, *rules] if mode_for(len(players)) is Mode.DEVICE_GUESSES else rules


def _line_up(players: Sequence[str]) -> str:
    mode = mode_for(len(players))
    return f"{mode}: partners sit opposite" if mode is Mode.KLASSIC else str(mode)


KIT: GameKit[Skrabbil, Scratch] = GameKit(
    rulebook=SKRABBIL,
    house_rules=_house_rules,
    line_up=_line_up,
    takes_turns=True,
    new_scratch=new_scratch,
    current_page=turns.current,
    active_side=lambda game: game.side_of(game.placer),
    concerned=lambda match: [match.game.players[match.game.placer]],
    moves=lambda match: [*more.moves(match), *seals.moves(match)],
    phone_view=seals.view,
    lines=lines.in_a_game,
    handshake=lines.HANDSHAKE,
    look_back=figures.look_back,
    recap=figures.recap,
    status=figures.status,
    history=figures.history,
    lessons=practice.LESSONS,
    books={"Dikshunary": dikshunary.rows},
    menu_items=dikshunary.menu_items,
    practice=practice.PRACTICE,
)
