"""Typed words that reach the device after their list was handed in (ruling C14)."""

from dataclasses import replace

from device.flow.match import resting
from device.flow.page import Choice, Page, Poll
from device.flow.phrases import count, listed
from device.flow.views import Message, Mood
from device.games.confabulation.drafts import Draft, hand_in
from device.games.confabulation.notepad import notepads, unscored
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation.state import Stage

ARRIVED_LATE = "arrived after the list was scored"
WORDS_NAMED = 4


def next_offer(match: ConfabulationMatch) -> Page | None:
    """The first such words of any round. None is offered until the buzzer has gone."""
    rounds = match.game.rounds
    if rounds and rounds[-1].stage is Stage.WRITING:
        return None
    for index, round_ in enumerate(rounds):
        for player, words in unscored(match, index).items():
            if round_.sheets[player]:
                return resting(match, _offer(Draft.of(match, index, player), words))
    return None


def _offer(draft: Draft, words: list[str]) -> Page:
    """Words that were typed in time, for a round that is still open, need nobody's leave."""
    match = draft.match
    round_, them = draft.round_, "it" if len(words) == 1 else "them"
    in_time = not set(words) & set(notepads(match, draft.round)[draft.player].late)

    def bring_in() -> Page:
        return hand_in([draft.with_typed_words(marks_late=False)])

    def leave_out() -> Page:
        return hand_in([draft.with_typed_words(aside=ARRIVED_LATE)])

    def named(names: list[str]) -> str:
        return listed(names) if len(names) <= WORDS_NAMED else count(len(names), "word")

    question = f"Count {named(words)} for {draft.name}?"
    spoken = [match.announcer.sayable(word).lower() for word in words]
    when = "in time" if in_time else "perhaps after the buzzer"
    lines = (f"Typed {when}, for {round_.category.text}. The phone has only now sent {them}.",)
    page = Page(
        "late word",
        f"Round {draft.round + 1}",
        Message(question, lines, Mood.ASKING),
        no=Choice(f"Leave {them} out", leave_out, device_only=True),
        yes=Choice(f"Count {them}", bring_in),
        says=f"{draft.name}, your phone has just sent: {named(spoken)}.",
        also_asks=(draft.name,),
    )
    if in_time and round_.stage is Stage.SCORING:
        return page
    return replace(page, poll=Poll(question, bring_in, leave_out, leave_out, draft.name, asks_for=True))
