"""The countdown, the clock and the buzzer."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from device.flow.cues import Cue
from device.flow.match import resting
from device.flow.page import Choice, Page, Timer
from device.flow.phrases import listed, minutes, sentence
from device.flow.views import Clock, Countdown, Message, Mood
from device.flow.widgets import Scene, ceremony, confirm
from device.games.confabulation import alone
from device.games.confabulation.dealing import deal_hands
from device.games.confabulation.more import more
from device.games.confabulation.photographing import table_reader
from device.games.confabulation.scratch import CLOCK_NOTE, ConfabulationMatch, RoundClock, category_on_offer
from device.store import StoreError
from engine.confabulation import game as confabulation
from engine.confabulation.cards import Hand
from engine.confabulation.state import Category, Confabulation
from engine.words.categories.judge import category_answers
from engine.words.lexicon import Lexicon

WARNINGS = {60: "One minute left.", 30: "30 seconds.", 10: "10 seconds."}
SAVE_EVERY = 3  # seconds: the most that a power cut gives back
TIME_UP_SECONDS = 2.0
ANSWERS_EXPECTED = 80
"""The voice gets these ready during the round. A Pi 4 is estimated to manage about this many."""


def begin(match: ConfabulationMatch, category: Category) -> Page:
    return deal_hands(match, category, partial(_count_down, match, category))


def _count_down(match: ConfabulationMatch, category: Category, hands: dict[int, Hand]) -> Page:
    event = confabulation.begin_round(match.game, category, hands)
    match.set_note(CLOCK_NOTE, 0)
    match.record(event)
    match.scratch.category, match.scratch.clock = None, RoundClock()
    match.readers.warm_up(table_reader)
    match.announcer.expect(_said_after(match.lexicon, category, category_on_offer(match)))

    def go() -> Page:
        match.announcer.sound(Cue.GO)
        return _run(match)

    scenes = [Scene("countdown", Countdown(number, sentence(category.text)), 1, cue=Cue.COUNT) for number in (3, 2, 1)]
    return ceremony(match.title, scenes, go)


def _said_after(lexicon: Lexicon, category: Category, following: Category) -> Iterator[str]:
    """A generator, so that the category's answers are loaded on the voice's thread."""
    yield f"{following.text}."
    answers = category_answers(lexicon, category.judged_as) if category.judged_as else {}
    yield from (f"{word.lower()}." for word in sorted(answers, key=lambda word: -answers[word])[:ANSWERS_EXPECTED])


def clock(match: ConfabulationMatch) -> Page:
    game, state = match.game, match.scratch.clock
    gone = state.reading(match.now())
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
    stop = Choice("Time is up", partial(_confirm_stop, match))
    if state.running_since is None:
        menu, resume = Choice("More", partial(more, match)), Choice("Carry on", partial(_run, match))
        return resting(match, Page("paused", title, panel, stop, menu, resume))
    second = math.floor(gone) + 1
    tick = Timer(second - gone, partial(_tick, match, second))
    pause = partial(_pause, match)
    page = Page("clock", title, panel, stop, Choice("Pause", pause), timer=tick, undo=pause, shows_scores=False)
    return alone.with_cards(match, page, panel)


def _deadlines(game: Confabulation) -> set[int]:
    return {game.seconds_for(player) for player in game.playing}


def _still_writing(game: Confabulation, gone: float) -> str:
    names = [game.players[player] for player in game.playing if game.seconds_for(player) > gone]
    return listed(names) if 0 < len(names) <= 2 else f"{len(names)} players"


def _run(match: ConfabulationMatch) -> Page:
    match.scratch.clock.running_since = match.now()
    match.readers.warm_up(table_reader)
    return clock(match)


def _tick(match: ConfabulationMatch, second: int) -> Page:
    game, state = match.game, match.scratch.clock
    # Rounding must not leave the reading a hair short of the second that the timer was set for.
    state.elapsed, state.running_since = max(state.reading(match.now()), second), match.now()
    passed, deadlines = range(second, math.floor(state.elapsed) + 1), _deadlines(game)
    if state.elapsed >= max(deadlines):
        state.running_since = None
        return _call_time(match)
    if deadlines.intersection(passed):
        match.announcer.sound(Cue.TIME_UP)
        match.say(f"Pencils down, except {_still_writing(game, state.elapsed)}.")
    elif warning := WARNINGS.get(min(each for each in deadlines if each > state.elapsed) - passed[-1]):
        match.announcer.sound(Cue.WARNING)
        match.say(warning)
    if second % SAVE_EVERY == 0:
        _save(match)
    return clock(match)


def _save(match: ConfabulationMatch) -> None:
    with suppress(StoreError):  # The round must not stop for this. The next move reports the trouble.
        match.set_note(CLOCK_NOTE, match.scratch.clock.elapsed)


def _pause(match: ConfabulationMatch) -> Page:
    state = match.scratch.clock
    state.elapsed, state.running_since = state.reading(match.now()), None
    _save(match)
    return clock(match)


def _confirm_stop(match: ConfabulationMatch) -> Page:
    state = match.scratch.clock
    back = match.resume if state.running_since is None else partial(_run, match)
    _pause(match)
    left = minutes(max(0, math.ceil(max(_deadlines(match.game)) - state.elapsed)))
    stop = Choice("Stop", partial(_call_time, match))
    return confirm("stop early", match.title, "Stop the round now?", f"There is {left} on the clock.", stop, back)


def _call_time(match: ConfabulationMatch) -> Page:
    match.announcer.sound(Cue.TIME_UP)  # First, because the buzzer sounds even if the move cannot be saved.
    alone.add_unfinished_word(match)
    match.record(confabulation.call_time(match.game))
    scene = Scene("time up", Message("Pencils down!", mood=Mood.BAD), TIME_UP_SECONDS, "Pencils down!")
    return ceremony(match.title, [scene], match.resume)
