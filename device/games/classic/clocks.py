"""Each player's clock. It runs in menus too, and stops for a pause, a challenge, a correction or a reading (S6)."""

import math
from contextlib import suppress
from dataclasses import replace
from functools import partial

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
    """In brackets, so that a clock does not run into the score beside it."""
    if not match.game.rules.minutes:
        return {}
    left = (seconds_left(match, player) for player in range(len(match.game.players)))
    return {player: f"({'-' * (seconds < 0)}{minutes(abs(seconds))})" for player, seconds in enumerate(left)}


def face(match: ClassicMatch, note: str) -> Clock:
    """The clock of the player whose turn it is. In overtime it stays at 0, and tells the cost in place of the note."""
    game, player = match.game, match.game.next_player
    if penalty := time_penalty(game.rules, match.scratch.seconds_used[player]):
        note = f"Over time: {penalty} points off"
    left = max(0, seconds_left(match, player))
    return Clock(left, 60 * game.rules.minutes, f"{game.players[player]}'s turn", note=note)


def ticking(match: ClassicMatch, page: Page) -> Page:
    """The turn's page, which starts the player's clock and is built again as each second passes."""
    used = match.scratch.seconds_used[match.game.next_player]
    pause = Choice("Pause", partial(set_paused, match, paused=True))
    return replace(page, no=pause, timer=Timer(1 - used % 1, match.resume), on_the_clock=True)


def keep_time(match: ClassicMatch, page: Page) -> None:
    """Charge the clock that has been running, and then start or stop it to suit the page."""
    scratch, now = match.scratch, match.now()
    runs = page.on_the_clock
    if runs is None:
        runs = scratch.running is not None and not (page.at_rest or page.job or page.in_suspense)
    running = (match.game.next_player, now) if runs and match.game.rules.minutes and not scratch.paused else None
    if scratch.running:
        player, since = scratch.running
        before = scratch.seconds_used[player]
        used = scratch.seconds_used[player] = round(before + now - since, 6)  # Or 59.999999 would not count as 60.
        _sound(match, player, range(math.floor(before) + 1, math.floor(used) + 1))
        if running != (player, now) or used // SAVE_EVERY > before // SAVE_EVERY:
            _save(match)
    scratch.running = running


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
