"""A question put to the table, answered from phones."""

from typing import Any

from device.flow.match import Match
from device.flow.page import Page, Poll
from device.flow.phones.requests import Vote
from device.flow.phones.seats import Seat


def votes_needed(match: Match[Any, Any]) -> int:
    """A majority of everyone playing, so that phones cannot outvote the people who have none."""
    return len(match.game.players) // 2 + 1


def tally(match: Match[Any, Any]) -> str:
    votes = list(match.votes.values())
    return f"{votes.count(True)} yes, {votes.count(False)} no. {votes_needed(match)} votes decide."


def vote(match: Match[Any, Any], poll: Poll, seat: Seat, cast: Vote) -> Page | None:
    match.votes[seat.name] = cast.yes
    if list(match.votes.values()).count(cast.yes) < votes_needed(match):
        return None
    return poll.yes() if cast.yes else poll.no()
