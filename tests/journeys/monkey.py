"""Random presses, and random kills. `python -m tests.journeys.monkey PRESSES KILLS` runs as many as you like."""

import os
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import pygame

from device import screens
from device.conductor import Conductor
from device.flow import root
from device.flow.inputs import BACKSPACE, Button, Hold, Pick, Press, TapSquare, Typed
from device.flow.table import Appliance, Comfort, Table
from device.reading.readers import Readers
from device.store import Database, Store
from engine.errors import EngineError
from engine.words.lexicon import Lexicon
from vision.reading import (
    Aim,
    BoardReading,
    CardReading,
    CardsReading,
    Glyph,
    TurnReading,
    UnreadableError,
    WrittenWord,
)

LONGEST_WAY_OUT = 200  # Holding NO rubs out a category one letter at a time.
INK = np.full((40, 120, 3), 200, np.uint8)


class WildReaders(Readers):
    """Every kind of reading that the real readers can give, good and bad, without their cost."""

    has_camera = True

    def __init__(self, chance):
        self.chance, self.camera, self.latest = chance, None, INK

    def _glyph(self, letters, doubt):
        return Glyph(
            self.chance.choice(letters),
            0.5,
            self.chance.random() > doubt,
            ("E", letters[-1]),
            self.chance.choice([INK, None]),
        )

    def _maybe_fail(self):
        if self.chance.random() < 0.1:
            raise UnreadableError("It is too dark: add light.")

    def read_turn(self, board, upload=None):
        self._maybe_fail()
        chance, placed = self.chance, {}
        for _ in range(chance.choice([0, 1, 1, 1, 1, 2])):
            (row, col), (down, across) = chance.choice([*board, *placed] or [(7, 7)]), chance.choice([(0, 1), (1, 0)])
            line = [(row + down * step, col + across * step) for step in range(chance.randint(2, 5))]
            placed |= {at: self._glyph("AEINST" * 4 + "?.", 0.05) for at in line if max(at) < 15 and at not in board}
        displaced = tuple(board)[: chance.choice([0] * 9 + [6])]
        return TurnReading(BoardReading((), {}, ()), placed, displaced, covered=chance.random() < 0.1)

    def read_cards(self, upload=None):
        self._maybe_fail()
        grids = (
            [[self._glyph("AEIOCRSTN", 0.01) for _ in range(3)] for _ in range(3)]
            for _ in range(self.chance.choice([0, 0, 2, 6, 12]))
        )
        return CardsReading(tuple(CardReading(grid, ()) for grid in grids))

    def read_sheet(self, referee, upload, progress):
        texts = self.chance.sample(["CAT", "CATS", "RABIT", "OX", "TRAIN", "ROSE"], self.chance.randint(0, 3))
        words = [
            WrittenWord(text, self.chance.random() > 0.2, ("RAT",), (), line, INK) for line, text in enumerate(texts)
        ]
        return words, self.read_cards()

    def aim(self):
        self._maybe_fail()
        return INK, Aim(None, self.chance.choice(["", "Raise the camera."]))

    def through(self, camera):
        return self

    def warm_up(self):
        pass


class NoNetwork:
    address = "http://192.0.2.1:8642/code"

    def open(self, code):
        return ""

    def close(self):
        pass


class Monkey:
    """Plays the real flow and store, running each job on the spot."""

    def __init__(self, seed, store):
        self.chance = Random(seed)
        appliance = Appliance(NoNetwork(), lambda: [("camera", False, "Plug it in.")], can_shut_down=False)
        self.table = Table(store, WildReaders(self.chance), Lexicon(), appliance, Comfort(80, "table"), root.resume)
        self.table.chance = self.chance
        self.conductor = Conductor(self.table)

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

    def press(self, gesture=None):
        self.table.now += 0.5
        self.conductor.handle(gesture or self.gesture())
        while (page := self.conductor.page).job or page.timer:
            if self.chance.random() < 0.1:
                break
            if page.timer:
                self.table.now = max(self.table.now, page.timer.at) + self.chance.choice([0, 20])
                self.conductor.time_out(page.timer.action)
            else:
                self.conductor.run(self._work(page.job))

    def _work(self, job):
        try:
            answer = job.work(lambda _: None)
        except (UnreadableError, EngineError) as error:
            return lambda problem=str(error): job.failed(problem)
        return lambda: job.done(answer)

    def find_way_out(self):
        """Holding NO leads, from anywhere, to a page where the game is at rest."""
        for _ in range(LONGEST_WAY_OUT):
            if self.conductor.page.at_rest or self.conductor.page.name in ("practice offer", "skrabbil menu"):
                return
            self.press(Hold(Button.NO))
        raise AssertionError(f"No way out of {self.conductor.page.name}")


def press_at_random(presses, look=lambda name, view: None):
    """Returns how often each screen came up."""
    reached, surface = Counter(), pygame.Surface((800, 480))
    for seed in range(presses // 1000):
        monkey = Monkey(seed, Store())
        for count in range(1000):
            monkey.press()
            view, page = monkey.conductor.view(), monkey.conductor.page
            assert any(view.buttons), f"No button does anything on {page.name}"
            reached[page.name] += 1
            if reached[page.name] < 5:
                look(page.name, view)
            if count % 50 == 0:
                screens.draw(surface, view)
            if count % 100 == 99:
                monkey.find_way_out()
            monkey.conductor.take_effects()
    return reached


def kill_at_random(kills, folder):
    """Each child tells of a move when its announcement is due, and is killed part-way. Returns the moves announced."""
    path, chance, announced = Path(folder, "games.sqlite"), Random(0), 0
    press_at_random(1000)  # So that the children inherit warm caches, and spend their short lives playing.
    for seed in range(kills):
        reader, writer = os.pipe()
        if not (child := os.fork()):
            _play_until_killed(seed, path, writer)
        os.close(writer)
        with os.fdopen(reader) as pipe:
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
            table = monkey.table
            if (
                monkey.conductor.take_effects()
                and table.game
                and not table.practising
                and told != (table.game_id, len(table.log))
            ):
                told = (table.game_id, len(table.log))
                os.write(writer, b"%d %d\n" % told)
    finally:
        os._exit(1)


if __name__ == "__main__":
    presses, kills = map(int, sys.argv[1:])
    print(f"{presses} presses reached {len(press_at_random(presses))} screens")
    with tempfile.TemporaryDirectory() as scratch:
        print(f"{kills} kills lost none of {kill_at_random(kills, scratch)} announced moves")
