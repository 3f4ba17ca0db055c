"""Words that the device leaves to the table."""

from functools import partial

from device.flow.page import Choice, Page, Poll
from device.flow.phrases import sentence
from device.flow.views import Cards, Message, Mood
from device.flow.widgets import resting
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation import game as confabulation
from engine.confabulation.scoring import Check, Finding, Sheet


def next_question(match: ConfabulationMatch) -> Page | None:
    for index, round_ in enumerate(match.game.rounds):
        for player, sheet in enumerate(round_.sheets):
            for at, entry in enumerate(sheet.entries if sheet else ()):
                if sheet and entry.question:
                    return resting(match, _ask(match, index, player, sheet, at, entry.question))
    return None


def _ask(match: ConfabulationMatch, index: int, player: int, sheet: Sheet, at: int, finding: Finding) -> Page:
    game, word = match.game, sheet.entries[at].word
    category = game.rounds[index].category
    question = {
        Check.SPELLING: "Is {} spelled right?",
        Check.CARDS: "Can the cards spell {}?",
        Check.CATEGORY: "Does {} fit the category?",
    }[finding.check]

    def rule(*, passed: bool) -> Page:
        match.record(confabulation.rule(game, index, player, at, finding.check, passed=passed))
        match.scratch.reviewing = (index, player)
        return match.resume()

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
        says=question.format(match.evening.announcer.sayable(word).lower()),
    )
