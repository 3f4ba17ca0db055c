"""How soon a press and the buzzer are answered. Run it on an otherwise idle machine: these are wall-clock times.

usage: python -m tools.benchmarks.loop [GAMES]

Given a number of games, it shows instead whether memory grows over them, and whether saved games slow the start.
"""

import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from device.demo import script
from device.demo.pilot import HandClock, Pilot
from device.flow.inputs import Button
from device.games.confabulation.practice import CATEGORY, HANDS, LISTS
from device.games.confabulation.reader.table import TableReader
from device.games.kits import KITS
from device.games.skrabbil.practice import PLAYS
from device.hardware.buttons import pin_numbers
from device.home import Home
from device.practice.pictures import board_photo, table_photo
from device.store import Database, Store
from engine.confabulation.referee import Referee
from engine.crossword.board import as_rows
from engine.log import Event, Started, game_from
from tools.benchmarks.bench import (
    cpu_seconds,
    device,
    family,
    first_screen,
    fresh_clips,
    lateness_of_buzzer,
    memory,
    spread,
)
from vision.board import read_board

IDLE_SECONDS = 20


def idle(process: int) -> None:
    time.sleep(3)
    before = sum(map(cpu_seconds, family(process)))
    time.sleep(IDLE_SECONDS)
    busy = sum(map(cpu_seconds, family(process))) - before
    print(f"Idle, with the speech worker: {100 * busy / IDLE_SECONDS:.1f}% of a core")


@contextmanager
def reading_photos(pilot: Pilot) -> Iterator[None]:
    """Load the models, then read and judge photos without a break, as a job would."""
    stop, lexicon = threading.Event(), pilot.app.evening.lexicon
    board, table = board_photo(as_rows(PLAYS[0])), table_photo(LISTS, hands=HANDS)

    def read() -> None:
        reader, referee = TableReader(lexicon), Referee(lexicon, CATEGORY.text, HANDS[0])
        while not stop.is_set():
            read_board(board)
            for found in reader.read(table, referee):
                referee.best_missed([referee.judge(word.text) for word in found.answers if word.text])

    thread = threading.Thread(target=read)
    thread.start()
    yield
    stop.set()
    thread.join()


def press_to_screen(pilot: Pilot, button: Button) -> float:
    """From YES going down, or MORE coming up, until the new screen has been presented. It includes debouncing."""
    app, wiring = pilot.app, pilot.app.rig.settings.buttons
    pin = app.rig.pins.pin(pin_numbers(wiring)[button])
    pilot.wait(0.4)
    before = pilot.screen
    pin.drive_low()
    if button is not Button.YES:
        pilot.wait(0.06)
        pin.drive_high()
    start = time.monotonic()
    while pilot.screen == before:
        app.tick(app.patience())
    answered = time.monotonic() - start
    pin.drive_high()
    return answered


def responsiveness() -> None:
    """A natural voice, if one is installed, has no clips yet and renders throughout."""
    with fresh_clips(), device("Confabulation", time.monotonic) as pilot, reading_photos(pilot):
        pilot.press("Play", "Start the clock", "Skip")
        presses = [press_to_screen(pilot, button) for _ in range(25) for button in (Button.MORE, Button.YES)]
        print(f"A press on screen, while models load, photos are read and speech is rendered: {spread(presses)}")
        print(f"The buzzer after time is up, while photos are read: {1000 * lateness_of_buzzer(pilot):.0f} ms")


def many_games(count: int) -> list[list[Event]]:
    """Plays the demo's two games over and over, through the real readers. Returns the logs of a pair."""
    with device("Confabulation", HandClock(), volume=0) as pilot:
        sizes = []
        for _ in range(count // 2):
            script.play(pilot, [KITS["Confabulation"], KITS["Skrabbil"]])
            sizes.append(memory())
        print(f"Memory after each pair of games: {', '.join(f'{size:.0f}' for size in sizes)} MB")
        print(f"Peak memory: {memory('VmHWM'):.0f} MB")
        return [pilot.app.evening.store.load(game_id)[0] for game_id in (1, 2)]


def fill(home: Home, logs: list[list[Event]], count: int) -> None:
    with closing(Store(Database.open(home.games))) as store:
        for number in range(count):
            log = logs[number % len(logs)]
            assert isinstance(log[0], Started)
            game_id = store.begin(log[0])
            for at, event in enumerate(log[1:], start=1):
                store.append(game_id, at, event, game_from(log[:at]), game_from(log[: at + 1]))


def long_use(games: int) -> None:
    logs = many_games(games)
    for count in (2, 1000):
        with tempfile.TemporaryDirectory() as folder:
            fill(Home(Path(folder)), logs, count)
            print(f"First screen with {count} saved games: {spread([first_screen(Path(folder)) for _ in range(7)])}")
            if count == 2:
                first_screen(Path(folder), then=idle)


if __name__ == "__main__":
    if sys.argv[1:]:
        long_use(int(sys.argv[1]))
    else:
        responsiveness()
