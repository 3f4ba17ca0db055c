"""A question put to the table, answered from phones."""

from typing import Any

from device.flow.match import Match
from device.flow.page import Page, Poll
from device.flow.phones.requests import Vote
from device.flow.phones.seats import Seat
from device.flow.phrases import count, listed


def votes_needed(match: Match[Any, Any]) -> int:
    """A majority of everyone playing, so that phones cannot outvote the people who have none."""
    return len(match.game.players) // 2 + 1


def tally(match: Match[Any, Any]) -> str:
    votes, phones = list(match.votes.values()), match.evening.phones
    yes, no = votes.count(True), votes.count(False)
    if any(seat.name in match.game.players and seat.name not in match.votes for seat in phones.joined):
        return f"{yes} yes, {no} no. {count(votes_needed(match), 'vote')} will decide."
    settlers = listed([*phones.hosts, "a press on the device"], "or")
    return f"{yes} yes, {no} no: {'a tie' if yes == no else 'no majority'}. Talk it over, then {settlers} settles it."


def vote(match: Match[Any, Any], poll: Poll, seat: Seat, cast: Vote) -> Page | None:
    match.votes[seat.name] = cast.yes
    if list(match.votes.values()).count(cast.yes) < votes_needed(match):
        return None
    return poll.yes() if cast.yes else poll.no()
