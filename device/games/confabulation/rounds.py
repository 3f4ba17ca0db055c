"""Which page a game of Confabulation is at."""

from device.flow.page import Page
from device.games.confabulation import category, clock, closing, handing_in, late_words, objections, table_page
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation.state import Stage


def current(match: ConfabulationMatch) -> Page | None:
    game, round_, scratch = match.game, match.game.open_round, match.scratch
    if question := objections.next_question(match) or late_words.next_offer(match):
        return question
    if scratch.correcting is not None:
        return table_page.lists_on_show(match, scratch.correcting)
    if game.over:
        return None
    if round_ is None:
        return closing.standings_page(match) if scratch.at_standings else category.offer(match)
    if round_.stage is Stage.WRITING:
        return clock.clock(match)
    if round_.awaited == round_.playing:
        return handing_in.ask_for_lists(match)
    return table_page.lists_on_show(match, len(game.rounds) - 1)
