"""Each player's clock. It runs only while their turn's page is on show, so a reading or a challenge costs no time."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from device.flow.cues import Cue
from device.flow.page import Choice, Page, Timer
from device.flow.phrases import minutes
from device.flow.views import Clock
from device.games.classic.scratch import CLOCKS_NOTE, ClassicMatch
from device.store import StoreError
from engine.classic.game import time_penalty

WARNINGS = {300: "five minutes left", 60: "one minute left", 10: "10 seconds"}
SAVE_EVERY = 5  # seconds: the most that a power cut gives back


def seconds_left(match: ClassicMatch, player: int) -> int:
    """Below 0 once the player is over their time."""
    return math.ceil(60 * match.game.rules.minutes - match.scratch.seconds_used[player])


def times_left(match: ClassicMatch) -> dict[int, str]:
    if not match.game.rules.minutes:
        return {}
    left = (seconds_left(match, player) for player in range(len(match.game.players)))
    return {player: ("-" if seconds < 0 else "") + minutes(abs(seconds)) for player, seconds in enumerate(left)}


def face(match: ClassicMatch, note: str) -> Clock:
    """The clock of the player whose turn it is. In overtime it stays at 0, and tells the cost in place of the note."""
    game, player = match.game, match.game.next_player
    if penalty := time_penalty(game.rules, match.scratch.seconds_used[player]):
        note = f"Over time: {penalty} points off"
    return Clock(
        max(0, seconds_left(match, player)), 60 * game.rules.minutes, f"{game.players[player]}'s turn", note=note
    )


def on_the_clock(match: ClassicMatch, page: Page) -> Page:
    """The turn's page, with the player charged for the time until it ticks or is left."""
    scratch, player, shown_at = match.scratch, match.game.next_player, match.now()
    used = scratch.seconds_used[player]
    next_second = math.floor(used) + 1

    def charge(at_least: float = 0) -> None:
        scratch.seconds_used[player] = max(used + match.now() - shown_at, at_least)
        _sound(match, player, range(next_second, math.floor(scratch.seconds_used[player]) + 1))

    def tick() -> Page:
        charge(at_least=next_second)  # Rounding must not leave it a hair short.
        if next_second % SAVE_EVERY == 0:
            _save(match)
        return match.resume()

    def stopping(action: Callable[..., Page]) -> Callable[..., Page]:
        def stop_and_act(*given: Any) -> Page:
            charge()
            _save(match)
            return action(*given)

        return stop_and_act

    assert page.more and page.yes and page.undo and page.upload
    return replace(
        page,
        no=Choice("Pause", stopping(partial(set_paused, match, paused=True))),
        more=replace(page.more, action=stopping(page.more.action)),
        yes=replace(page.yes, action=stopping(page.yes.action)),
        undo=stopping(page.undo),
        upload=replace(page.upload, read=stopping(page.upload.read)),
        timer=Timer(next_second - used, tick),
    )


def set_paused(match: ClassicMatch, *, paused: bool) -> Page:
    match.scratch.paused = paused
    return match.resume()


def _sound(match: ClassicMatch, player: int, seconds_passed: range) -> None:
    """A warning near the end, and the buzzer as each minute of overtime begins."""
    rules, name = match.game.rules, match.game.players[player]
    for second in seconds_passed:
        left = 60 * rules.minutes - second
        if left in WARNINGS:
            match.announcer.sound(Cue.WARNING)
            match.say(f"{name}, {WARNINGS[left]}.")
        elif left <= 0 and left % 60 == 0:
            match.announcer.sound(Cue.TIME_UP)
            match.say(f"{name}, you are over your time. That will cost {time_penalty(rules, second + 1)}.")


def _save(match: ClassicMatch) -> None:
    with suppress(StoreError):  # The turn must not stop for this. The next move reports the trouble.
        match.set_note(CLOCKS_NOTE, match.scratch.seconds_used)
