"""A player objects to a word, and the table decides."""

from functools import partial

from device.flow.match import resting
from device.flow.page import Choice, Page, Poll
from device.flow.phrases import sentence
from device.flow.views import Message, Mood
from device.games.confabulation.drafts import Draft
from device.games.confabulation.figure import Cards
from device.games.confabulation.lines import put_to_the_table
from device.games.confabulation.pictures import ink_of
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation import game as confabulation
from engine.confabulation.events import Ruled, apply
from engine.confabulation.scoring import Check, Finding

_QUESTIONS = {
    Check.SPELLING: "Is {} spelled right?",
    Check.CARDS: "Can the cards spell {}?",
    Check.CATEGORY: "Does {} fit the category?",
    Check.TIME: "Was {} in time?",
}
_IN_FAVOUR = {Check.SPELLING: "it is in the dictionary", Check.CARDS: "I found a way"}


def object_to(match: ConfabulationMatch, player: int, at: int, check: Check, objector: str) -> Page:
    """A spelling is looked up first. Whatever does not fall at once goes to the table."""
    game = match.game
    if check is Check.SPELLING and game.open_round:
        referee = Draft.of(match, len(game.rounds) - 1, player).referee()
        looked_up = confabulation.challenge(game, player, at, referee.check_spelling)
        if looked_up.findings[0].passed is False:
            return _fall(match, looked_up)
        game = apply(game, looked_up)
    objection = confabulation.object_to(game, player, at, check, objector)
    return _fall(match, objection) if objection.findings[0].passed is False else match.make(objection)


def _fall(match: ConfabulationMatch, event: Ruled) -> Page:
    match.record(event)
    word = match.game.rounds[event.round].entries[event.player][event.entry].label
    match.say(f"{match.game.players[event.player]}, you lose: {match.announcer.sayable(word).lower()}.")
    return match.resume()


def next_question(match: ConfabulationMatch) -> Page | None:
    found = confabulation.next_objection(match.game)
    return found and resting(match, _ask(match, *found))


def _ask(match: ConfabulationMatch, player: int, at: int) -> Page:
    game, index = match.game, len(match.game.rounds) - 1
    draft, entry = Draft.of(match, index, player), game.rounds[index].entries[player][at]
    objection = entry.objection
    assert objection
    question = _QUESTIONS[objection.check]

    def rule(*, passed: bool) -> Page:
        return match.make(confabulation.rule(game, index, player, at, objection.check, passed=passed))

    def dropped() -> Page:
        match.say("No majority, so it stays as it was.")
        return match.make(confabulation.drop_objection(game, player, at))

    lines = [f"The category is {game.rounds[index].category.text}."] if objection.check is Check.CATEGORY else []
    lines.append(f"{objection.objector} objects. {_opinion(objection)}".strip())
    yes, no = partial(rule, passed=True), partial(rule, passed=False)
    poll = Poll(question.format(entry.label), yes, no, dropped, objection.objector, asks_for=False)
    return Page(
        "ruling",
        f"{draft.title}: the table decides",
        Message(poll.question, tuple(lines), Mood.ASKING),
        no=Choice("No", poll.no),
        yes=Choice("Yes", poll.yes),
        figure=Cards(draft.hand) if objection.check is Check.CARDS and draft.hand else ink_of(match, entry),
        says=put_to_the_table(match, player, entry, objection.check),
        poll=poll,
    )


def _opinion(finding: Finding) -> str:
    reason = finding.reason or (_IN_FAVOUR.get(finding.check, "") if finding.passed else "")
    return f"{sentence(reason).rstrip('.')}." if reason else ""
