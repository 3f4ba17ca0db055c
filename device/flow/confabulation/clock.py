"""The countdown, the clock and the buzzer."""

import math
from contextlib import suppress
from functools import partial

from device.flow.confabulation.more import game_items
from device.flow.cues import Cue
from device.flow.page import Choice, Page, Timer
from device.flow.phrases import listed, minutes, sentence
from device.flow.setup import CONFABULATION
from device.flow.table import RoundClock, Table
from device.flow.views import Clock, Countdown, Message, Mood
from device.flow.widgets import Scene, ceremony, confirm, menu
from device.store import StoreError
from engine.confabulation import game as confabulation
from engine.confabulation.state import Category, Confabulation

WARNINGS = {60: "One minute left.", 30: "30 seconds.", 10: "10 seconds."}
SAVE_EVERY = 3  # seconds: the most that a power cut gives back
TIME_UP_SECONDS = 2.0
_NOTE = "seconds gone"


def begin(table: Table, category: Category) -> Page:
    event = confabulation.begin_round(table.confabulation, category)
    table.store.set_note(_NOTE, 0, table.game_id)
    table.record(event)
    table.scratch.category, table.scratch.clock = None, RoundClock()
    table.readers.warm_up()

    def go() -> Page:
        table.sound(Cue.GO)
        return _run(table)

    scenes = [Scene("countdown", Countdown(number, sentence(category.text)), 1, cue=Cue.COUNT) for number in (3, 2, 1)]
    return ceremony(table, CONFABULATION, scenes, go)


def round_clock(table: Table) -> RoundClock:
    """After a power cut or an undo it stands paused, at the time last saved."""
    if table.scratch.clock is None:
        table.scratch.clock = RoundClock(table.store.note(_NOTE, float, table.game_id) or 0)
    return table.scratch.clock


def clock(table: Table) -> Page:
    game, state = table.confabulation, round_clock(table)
    gone = state.reading(table.now)
    deadline = min((each for each in _deadlines(game) if each > gone), default=max(_deadlines(game)))
    extra = deadline > game.rules.seconds
    panel = Clock(
        seconds=max(0, math.ceil(deadline - gone)),
        total=deadline,
        category=sentence(game.rounds[-1].category.text),
        paused=state.running_since is None,
        note=f"Extra time for {_still_writing(game, gone)}" if extra else "",
    )
    title = f"Round {len(game.rounds)}"
    stop = Choice("Time is up", partial(_confirm_stop, table))
    if state.running_since is None:
        more, resume = Choice("More", partial(_more, table)), Choice("Carry on", partial(_run, table))
        return Page("paused", title, panel, stop, more, resume, undo=table.undo, at_rest=True)
    second = math.floor(gone) + 1
    tick = Timer(state.running_since + second - state.elapsed, partial(_tick, table, second))
    pause = partial(_pause, table)
    return Page("clock", title, panel, stop, Choice("Pause", pause), timer=tick, undo=pause, shows_scores=False)


def _deadlines(game: Confabulation) -> set[int]:
    return {game.seconds_for(player) for player in range(len(game.players))}


def _still_writing(game: Confabulation, gone: float) -> str:
    names = [name for player, name in enumerate(game.players) if game.seconds_for(player) > gone]
    return listed(names) if 0 < len(names) <= 2 else f"{len(names)} players"


def _run(table: Table) -> Page:
    round_clock(table).running_since = table.now
    table.readers.warm_up()
    return clock(table)


def _tick(table: Table, second: int) -> Page:
    game, state = table.confabulation, round_clock(table)
    # Rounding must not leave the reading a hair short of the second that the timer was set for.
    state.elapsed, state.running_since = max(state.reading(table.now), second), table.now
    passed, deadlines = range(second, math.floor(state.elapsed) + 1), _deadlines(game)
    if state.elapsed >= max(deadlines):
        state.running_since = None
        return _call_time(table)
    if deadlines.intersection(passed):
        table.sound(Cue.TIME_UP)
        table.say(f"Pencils down, except {_still_writing(game, state.elapsed)}.")
    elif warning := WARNINGS.get(min(each for each in deadlines if each > state.elapsed) - passed[-1]):
        table.sound(Cue.WARNING)
        table.say(warning)
    if second % SAVE_EVERY == 0:
        _save(table)
    return clock(table)


def _save(table: Table) -> None:
    with suppress(StoreError):  # The round must not stop for this. The next move reports the trouble.
        table.store.set_note(_NOTE, round_clock(table).elapsed, table.game_id)


def _pause(table: Table) -> Page:
    state = round_clock(table)
    state.elapsed, state.running_since = state.reading(table.now), None
    _save(table)
    return clock(table)


def _confirm_stop(table: Table) -> Page:
    state = round_clock(table)
    back = table.resume if state.running_since is None else partial(_run, table)
    _pause(table)
    left = minutes(max(0, math.ceil(max(_deadlines(table.confabulation)) - state.elapsed)))
    stop = Choice("Stop", partial(_call_time, table))
    return confirm("stop early", CONFABULATION, "Stop the round now?", f"There is {left} on the clock.", stop, back)


def _call_time(table: Table) -> Page:
    table.sound(Cue.TIME_UP)  # First, because the buzzer sounds even if the move cannot be saved.
    table.record(confabulation.call_time(table.confabulation))
    scene = Scene("time up", Message("Pencils down!", mood=Mood.BAD), TIME_UP_SECONDS, "Pencils down!")
    return ceremony(table, CONFABULATION, [scene], table.resume)


def _more(table: Table) -> Page:
    return menu("confabulation menu", CONFABULATION, game_items(table, partial(_more, table)), table.resume)
