"""Which page a game of Confabulation is at."""

from device.flow.page import Page
from device.games.confabulation import category, clock, handing_in, late_words, objections, reviewing
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation.state import Stage


def current(match: ConfabulationMatch) -> Page:
    game = match.game
    if question := objections.next_question(match) or late_words.next_offer(match):
        return question
    if on_show := list_on_show(match):
        return reviewing.review(match, *on_show)
    round_ = game.open_round
    if round_ is None:
        return category.offer(match)
    if round_.stage is Stage.WRITING:
        return clock.clock(match)
    return handing_in.ask_for_list(match, round_.sheets.index(None))


def list_on_show(match: ConfabulationMatch) -> tuple[int, int] | None:
    """The round and player of the list that the device is showing. With every list in, that is the last."""
    game, round_ = match.game, match.game.open_round
    all_in = round_ is not None and round_.stage is Stage.SCORING and None not in round_.sheets
    return match.scratch.reviewing or ((len(game.rounds) - 1, len(game.players) - 1) if all_in else None)
