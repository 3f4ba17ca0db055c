"""A question put to the table (ruling T1)."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct

from device.flow.ballots import Motion
from device.flow.match import Match, resting
from device.flow.page import Choice, Page, Poll
from device.flow.phrases import count
from device.flow.views import Message, Mood


class Vote(Struct):
    yes: bool


def motion_page(match: Match[Any, Any], motion: Motion) -> Page:
    """The question is only shown, since it may hold a word that must not be spoken."""

    def passed() -> Page:
        match.record(motion.event)
        return (motion.then or match.start_afresh)()

    def dropped() -> Page:
        match.ballots.propose(None)
        match.say("It stays as it was.")
        return match.resume()

    asks = f"{motion.asker} asks the table."
    page = Page(
        "motion",
        "The table decides",
        Message(motion.question, (asks,), Mood.ASKING),
        no=Choice("No", dropped),
        yes=Choice("Yes", passed),
        says=asks,
        poll=Poll(motion.question, passed, dropped, dropped, motion.asker, asks_for=True),
    )
    return resting(match, page)


def votes_on(match: Match[Any, Any], poll: Poll) -> dict[str, bool]:
    votes = {poll.asker: poll.asks_for} | match.ballots.votes
    return {name: vote for name, vote in votes.items() if name in match.game.players}


def tally(match: Match[Any, Any], poll: Poll, on_phones: Collection[str]) -> str:
    votes = votes_on(match, poll)
    so_far = f"{sum(votes.values())} yes, {len(votes) - sum(votes.values())} no"
    if any(name in on_phones and name not in votes for name in match.game.players):
        return f"{so_far}. {count(_majority(match), 'vote')} will decide."
    return f"{so_far}: no majority. Talk it over, then a press on the device settles it."


def vote(match: Match[Any, Any], poll: Poll, name: str, cast: Vote) -> Page | None:
    match.ballots.cast(name, cast.yes)
    votes = list(votes_on(match, poll).values())
    if votes.count(cast.yes) >= _majority(match):
        return poll.yes() if cast.yes else poll.no()
    return poll.dropped() if len(votes) == len(match.game.players) or poll.asks_for not in votes else None


def _majority(match: Match[Any, Any]) -> int:
    """Of everyone playing, so that phones cannot outvote the people who have none."""
    return len(match.game.players) // 2 + 1
