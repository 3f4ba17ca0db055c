"""Which page a game of Confabulation is at."""

from device.flow.confabulation import category, clock, handing_in, reviewing, ruling
from device.flow.page import Page
from device.flow.table import Table
from engine.confabulation.state import Stage


def current(table: Table) -> Page:
    game = table.confabulation
    if question := ruling.next_question(table):
        return question
    if table.scratch.reviewing:
        return reviewing.review(table, *table.scratch.reviewing)
    round_ = game.open_round
    if round_ is None:
        return category.offer(table)
    if round_.stage is Stage.WRITING:
        return clock.clock(table)
    if None in round_.sheets:
        return handing_in.ask_for_list(table, round_.sheets.index(None))
    return reviewing.review(table, len(game.rounds) - 1, len(game.players) - 1)
