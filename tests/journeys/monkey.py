"""Random presses, phone requests and kills. `python -m tests.journeys.monkey PRESSES KILLS` runs any number."""

import os
import re
import select
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

import msgspec
import pygame

from device import doctor
from device.conductor import Conductor
from device.flow.announcer import Announcer
from device.flow.inputs import BACKSPACE, Button, Contact, Drag, Hold, Pick, Press, TapSquare, Typed
from device.games.confabulation.notepad import notepads, unscored
from device.games.crossword.figure import Board
from device.games.kits import KITS
from device.hardware.hotspot import Hotspot
from device.screens import draw
from device.settings import Settings
from device.shell import root
from device.shell.appliance import Appliance
from device.shell.evening import Evening
from device.shell.phones import actions
from device.shell.phones.requests import Join, Request, Stamp
from device.shell.phones.view import phone_views
from device.shell.preferences import Preferences, SoundAndScreen
from device.shell.seats import Phones
from device.shell.setup import Setup
from device.store import Database, Store
from engine.errors import EngineError
from engine.log import Undone
from engine.players import gains_ground
from engine.words.lexicon import Lexicon
from tests.journeys.wild_readers import WildReaders
from vision.reading import (
    UnreadableError,
)

LONGEST_WAY_OUT = 200  # Holding NO rubs out a category one letter at a time.
PHONE_SHARE = 0.15
DRAG_SHARE = 0.5
FEW_KILLS = 10
PRESSES_IN_AN_EVENING = 1000
TYPED = {
    "word": ["robin", "polar bear", "rabit", "r2d2", ""],
    "text": ["birds", "q", " ", "x" * 99],
    "guess": ["rays", "?"],
    "to": ["spelling", "category", "cards"],
    "yes": [True, False],
    "row": [6, 7, 8],
    "col": [7, 8, 9],
    "letter": ["e", "", "??"],
    "name": ["Ann", "Zoë", ""],
    "playing": [True, True, False],
    "game": list(KITS),
    "choice": ["on", "off", "0:30"],
    "data": [b"photo"],
}
ONES_OWN_TO_MAKE = ("vote", "challenge", "object", "retile")
BUTTON_TALK = re.compile(r"(?i:hold|press|under) (NO|MORE|YES)\b|\"Which (column|row)")
FINDINGS = [
    doctor.Diagnosis("camera", False, "Plug it in."),
    *(doctor.Diagnosis(part, True, "", tested=False) for part in ("buttons", "buzzer")),
]
JUNK = [None, -1, 1000, 2.5, "", "nonsense", [], {}]


class NoNetwork:
    reachable = True
    address = "http://192.0.2.1:8642/code"

    def is_silent(self, token):
        return token < "D"  # About one phone in five.

    def open(self, code):
        return ""

    def close(self):
        pass


class Unforgiving(Conductor):
    def recover(self, error):
        raise error


def tiles_on_show(page):
    rows = page.figure.rows if isinstance(page.figure, Board) else ()
    return [(row, col) for row, line in enumerate(rows) for col, letter in enumerate(line) if letter != "."]


class Monkey:
    """Plays the real flow and store, running each job on the spot."""

    def __init__(self, seed, store):
        self.chance = Random(seed)
        lexicon, preferences = Lexicon(), Preferences(store, KITS, SoundAndScreen(80, "table"))
        self.evening = Evening(
            kits=KITS,
            store=store,
            lexicon=lexicon,
            readers=WildReaders(self.chance),
            preferences=preferences,
            announcer=Announcer(lexicon, lambda: preferences.sound_and_screen.talk),
            phones=Phones(store, NoNetwork(), Hotspot(Settings(), lambda: 0)),
            appliance=Appliance(
                lambda: FINDINGS,
                partial(doctor.judge_presses, Settings()),
                partial(doctor.judge_buzzer, Settings()),
                can_shut_down=False,
            ),
            current_page=root.current_page,
            chance=self.chance,
        )
        self.conductor = Unforgiving(self.evening)
        self.offers = [({"moment": "", "moves": 0}, {"do": "nothing"})]

    def gesture(self):
        chance = self.chance
        return chance.choices(
            [
                *map(Press, Button),
                Hold(Button.NO),
                Hold(Button.MORE),
                Pick(chance.choice([0, 0, 1, chance.randrange(20)])),
                TapSquare(chance.randrange(15), chance.randrange(15)),
                Typed(chance.choice(f"aZé 7'<\n{BACKSPACE}")),
            ],
            weights=[14, 26, 45, 3, 1, 5, 3, 3],
        )[0]

    def phone_request(self):
        """A move that some phone was offered, now or a while ago, and now and then with one of its fields spoiled."""
        chance, evening, page = self.chance, self.evening, self.conductor.page
        evening.phones.start()
        if len(evening.phones.joined) < 3:
            name = chance.choice([*(evening.match.game.players if evening.match else ()), "Watcher", "Ann"])
            return partial(actions.join, evening, page, Join(name, f"{chance.random():.16f}"))
        seat = chance.choice(evening.phones.joined)
        view = msgspec.json.decode(msgspec.json.encode(phone_views(evening, page, "")[seat.token]))
        if view["can"]:
            self.offers = [*self.offers[-20:], (view, chance.choice(view["can"])["send"])]
        view, send = chance.choice([self.offers[-1], self.offers[-1], chance.choice(self.offers)])
        fields = {key: chance.choice(values) for key, values in TYPED.items()} | send
        if mat := view.get("confabulation", {}).get("mat"):
            fields |= {"hand": mat["hand"], "cards": mat["cards"][:: chance.choice([-1, 2])]}
        if tiles := tiles_on_show(page):
            fields["row"], fields["col"] = chance.choice([*tiles, (fields["row"], fields["col"])])
        if chance.random() < 0.2:
            fields[chance.choice(list(send if chance.random() < 0.5 else fields))] = chance.choice(JUNK)
        stamp = Stamp(chance.choice([send["do"]] * 9 + ["object"]), seat.requests + 1, view["moment"], view["moves"])
        return partial(self.act, page, seat, Request(stamp, fields))

    def act(self, page, seat, request):
        """Carry out a request, and check that it did only what its sender may do, to what they could see."""
        match, verb = self.evening.match, request.stamp.do
        before, moves = (match.game, len(match.log)) if match else (None, 0)
        was_host = seat.name in self.evening.phones.hosts
        following = actions.act(self.evening, page, seat, request)
        if match is None:
            return following
        if self.evening.match is not match and match.rulebook.was_played(before):
            assert was_host or match.game.over, f"{seat.name} put the game away"
        if verb == "retile" and (request.fields["row"], request.fields["col"]) in tiles_on_show(page):
            sizes = zip(before.turns, match.game.turns, strict=True)
            assert all(len(new.tiles) <= len(old.tiles) for old, new in sizes), "A tile joined another play"
        is_ruling = any(isinstance(each, Undone) or match.rulebook.is_verdict(each) for each in match.log[moves:])
        if is_ruling and verb not in ONES_OWN_TO_MAKE and page.name != "tiles" and len(before.players) > 1:
            stakes = [match.rulebook.at_stake(game) for game in (before, match.game)]
            theirs = [at for at, side in enumerate(before.sides) if seat.name in side]
            assert not any(gains_ground(at, *stakes) for at in theirs), f"{seat.name} ruled alone on {page.name}"
        return following

    def check_that_instructions_fit(self):
        """No phone is told to use a button, and nobody to use a camera that is not there."""
        evening, conductor = self.evening, self.conductor
        on_phones = msgspec.json.encode(phone_views(evening, conductor.page, conductor.caption)).decode()
        assert not BUTTON_TALK.search(on_phones), f"{conductor.page.name}: {BUTTON_TALK.search(on_phones)}"
        if not evening.readers.has_camera:
            assert "under the camera" not in on_phones + repr(conductor.view()), conductor.page.name

    def let_time_pass(self, seconds):
        """A clock in Classic counts it all if the turn or its menu is on show, none if paused, and never more."""
        match, page = self.evening.match, self.conductor.page
        is_timed = match and match.title == "Classic" and match.game.rules.minutes
        before = is_timed and sum(match.scratch.seconds_used)
        self.evening.now += seconds
        self.conductor.keep_time()
        if is_timed:
            counted = round(sum(match.scratch.seconds_used) - before, 3)
            stopped = match.scratch.paused or page.name in ("working", "confirm letters", "drum roll", "turn", "motion")
            thinking = page.name == "placing" or "Swap tiles" in (row.label for row in page.rows)
            assert counted in ([0] if stopped else [round(seconds, 3), *[0] * (not thinking)]), page.name

    def check_that_looking_changes_nothing(self):
        evening, match = self.evening, self.evening.match

        def state():
            scratch = match and (deepcopy(match.scratch), len(match.log))
            return scratch, self.chance.getstate(), deepcopy(evening.phones.seats), evening.announcer.take()

        before, written = state(), []
        with patch.object(Database, "write", written.append):
            phone_views(evening, evening.resume(), "")
        assert (state(), written) == (before, [])

    def typed_words(self):
        """By round and player: all that each notepad holds, rubbed out or not."""
        match = self.evening.match
        if not (match and match.title == "Confabulation"):
            return match, {}
        pads = ((index, notepads(match, index)) for index in range(len(match.game.rounds) + 1))
        return match, {
            (index, match.game.number_of(player)): {*pad.words, *pad.rubbed_out}
            for index, each in pads
            for player, pad in enumerate(each)
        }

    def check_that_no_word_is_lost(self, before):
        """Nothing but its writer takes a word off a notepad, and no round closes with one left out."""
        match, now = self.typed_words()
        if match is before[0] and now:
            assert all(words <= now[key] for key, words in before[1].items() if key in now)
            if self.conductor.page.name in ("round over", "category"):
                assert not any(unscored(match, index) for index in range(len(match.game.rounds)))

    def press(self, gesture=None):
        self.let_time_pass(0.5)
        if gesture is None and self.chance.random() < PHONE_SHARE:
            with suppress(EngineError):
                self.conductor.attempt(self.phone_request())
        elif gesture is None and self.conductor.page.on_drag and self.chance.random() < DRAG_SHARE:
            for contact in self.chance.choices(list(Contact), k=8):
                self.conductor.drag(Drag(contact, self.chance.uniform(-1, 9), self.chance.uniform(-1, 13)))
        else:
            self.conductor.handle(gesture or self.gesture())
        while (page := self.conductor.page).job or page.timer:
            if self.chance.random() < 0.1:
                break
            if page.timer:
                self.let_time_pass(max(0, self.conductor.due - self.evening.now) + self.chance.choice([0, 20]))
                self.conductor.time_out()
            else:
                self.conductor.run(self._work(page.job))

    def _work(self, job):
        try:
            with self.evening.readers.in_place():
                answer = job.work(lambda _: None)
        except (UnreadableError, EngineError) as error:
            return lambda problem=str(error): job.failed(problem)
        return lambda: job.done(answer)

    def find_way_out(self):
        """Holding NO leads, from anywhere, to a page where the game is at rest."""
        for _ in range(LONGEST_WAY_OUT):
            if self.conductor.page.at_rest or self.conductor.page.name in ("first game", "skrabbil menu"):
                return
            self.press(Hold(Button.NO))
        raise AssertionError(f"No way out of {self.conductor.page.name}")


def press_at_random(presses, look=lambda name, view: None):
    """Returns how often each screen came up."""
    reached, surface = Counter(), pygame.Surface((800, 480))
    evenings = max(len(KITS), presses // PRESSES_IN_AN_EVENING)
    for seed in range(evenings):
        monkey = Monkey(seed, Store())
        kit = list(KITS.values())[seed % len(KITS)]  # Each game in turn, so that a short run cannot miss one by chance.
        lap = seed // len(KITS)
        setup = Setup(kit, ("Ann", "Bob", "Cara")[: 2 + lap % 2])
        if kit.title == "Classic" and lap % 3 == 0:
            setup = setup.with_rules(replace(setup.rules, minutes=10))
        if kit.title == "Confabulation" and lap % 3 < 2:  # Dealt to whoever has a phone, or to someone alone.
            setup = replace(setup, players=setup.players[: 1 if lap % 3 else None])
            setup = setup.with_rules(replace(setup.rules, deals=True, cards=2 + lap % 5))
        if lap % 4 == 3:
            monkey.evening.readers.camera = None
        monkey.evening.preferences.change_poor_sight(on=seed % 2 == 1)
        monkey.evening.preferences.change_setup(setup)
        monkey.conductor.run(monkey.evening.resume)
        for count in range(presses // evenings):
            typed = monkey.typed_words()
            monkey.press()
            monkey.conductor.narrate()
            monkey.check_that_no_word_is_lost(typed)
            view, page = monkey.conductor.view(), monkey.conductor.page
            passes_at_once = page.timer and page.timer.seconds == 0
            assert any(view.buttons) or passes_at_once, f"No button does anything on {page.name}"
            reached[page.name] += 1
            if reached[page.name] < 5:
                look(page.name, view)
            if reached[page.name] < 20 or count % 10 == 0:
                monkey.check_that_instructions_fit()
            if count % 50 == 0:
                monkey.check_that_looking_changes_nothing()
            if count % 200 == 0:
                draw(surface, view)
            if count % 100 == 99:
                monkey.find_way_out()
            monkey.conductor.take_effects()
    return reached


def kill_at_random(kills, folder):
    """Each child tells of a move when its announcement is due, and is killed part-way. Returns the moves announced."""
    path, chance, announced = Path(folder, "games.sqlite"), Random(0), 0
    if kills > FEW_KILLS:
        press_at_random(1500)  # So that the children inherit warm caches, and spend their short lives playing.
    for seed in range(kills):
        reader, writer = os.pipe()
        if not (child := os.fork()):
            _play_until_killed(seed, path, writer)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            assert select.select([pipe], [], [], 60)[0], "The child made no move"
            lines = [pipe.readline()]
            time.sleep(chance.uniform(0, 0.04))
            os.kill(child, signal.SIGKILL)
            lines += pipe.readlines()
        assert os.waitpid(child, 0)[1] == signal.SIGKILL, "The child crashed"
        moves = [tuple(map(int, line.split())) for line in lines]
        store = Store(Database.open(path))
        assert (store.database.problem, store.database.repair) == ("", "")
        for game, length in dict(moves).items():
            assert len(store.load(game)[0]) >= length
        store.close()
        announced += len(moves)
    return announced


def _play_until_killed(seed, path, writer):
    try:
        store = Store(Database.open(path))
        store.delete_game = lambda _: None  # A deleted game would look like a lost one.
        monkey, told = Monkey(seed, store), None
        while True:
            monkey.press()
            match = monkey.evening.match
            announced = monkey.conductor.take_effects() and match and not match.practising
            if announced and told != (match.id, len(match.log)):
                told = (match.id, len(match.log))
                os.write(writer, b"%d %d\n" % told)
    finally:
        os._exit(1)


if __name__ == "__main__":
    presses, kills = map(int, sys.argv[1:])
    print(f"{presses} presses reached {len(press_at_random(presses))} screens")
    with tempfile.TemporaryDirectory() as scratch:
        print(f"{kills} kills lost none of {kill_at_random(kills, scratch)} announced moves")
