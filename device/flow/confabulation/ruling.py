"""Words that the device leaves to the table."""

from functools import partial

from device.flow.page import Choice, Page, Poll
from device.flow.phrases import sentence
from device.flow.table import Table
from device.flow.views import Cards, Message, Mood
from device.flow.widgets import resting
from engine.confabulation import game as confabulation
from engine.confabulation.scoring import Check, Finding, Sheet


def next_question(table: Table) -> Page | None:
    for index, round_ in enumerate(table.confabulation.rounds):
        for player, sheet in enumerate(round_.sheets):
            for at, entry in enumerate(sheet.entries if sheet else ()):
                if sheet and entry.question:
                    return resting(table, _ask(table, index, player, sheet, at, entry.question))
    return None


def _ask(table: Table, index: int, player: int, sheet: Sheet, at: int, finding: Finding) -> Page:
    game, word = table.confabulation, sheet.entries[at].word
    category = game.rounds[index].category
    question = {
        Check.SPELLING: "Is {} spelled right?",
        Check.CARDS: "Can the cards spell {}?",
        Check.CATEGORY: "Does {} fit the category?",
    }[finding.check]
    table.say_once(question.format(table.sayable(word).lower()))

    def rule(*, passed: bool) -> Page:
        table.record(confabulation.rule(game, index, player, at, finding.check, passed=passed))
        table.scratch.reviewing = (index, player)
        return table.resume()

    lines = [f"The category is {category.text}."] if finding.check is Check.CATEGORY else []
    lines += [f"{sentence(finding.reason).rstrip('.')}."] if finding.reason else []
    poll = Poll(question.format(word), partial(rule, passed=True), partial(rule, passed=False))
    return Page(
        "ruling",
        f"{game.players[player]}'s list: the table decides",
        Message(poll.question, tuple(lines), Mood.ASKING),
        no=Choice("No", poll.no),
        yes=Choice("Yes", poll.yes),
        figure=Cards(sheet.hand) if finding.check is Check.CARDS and sheet.hand else None,
        poll=poll,
    )
