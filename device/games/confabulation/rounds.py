"""Which page a game of Confabulation is at."""

from device.flow.page import Page
from device.games.confabulation import category, clock, handing_in, late_words, objections, reviewing
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation.state import Stage


def current(match: ConfabulationMatch) -> Page:
    game = match.game
    if question := objections.next_question(match) or late_words.next_offer(match):
        return question
    if match.scratch.reviewing:
        return reviewing.review(match, *match.scratch.reviewing)
    round_ = game.open_round
    if round_ is None:
        return category.offer(match)
    if round_.stage is Stage.WRITING:
        return clock.clock(match)
    if None in round_.sheets:
        return handing_in.ask_for_list(match, round_.sheets.index(None))
    return reviewing.review(match, len(game.rounds) - 1, len(game.players) - 1)
