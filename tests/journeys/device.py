"""The whole device on mock pins, SDL's dummy driver and a clock moved by hand."""

from contextlib import ExitStack
from string import ascii_uppercase

from device.app import open_app
from device.demo.pilot import HandClock, Pilot
from device.flow.effects import Say
from device.flow.inputs import Button
from device.games.confabulation.notepad import notepads
from device.games.kits import KITS
from device.settings import CameraSettings, PhoneSettings, Settings, SoundSettings
from device.shell.setup import Setup

PLAYERS = ("Ann", "Bob", "Cara", "Dev")


class Device(Pilot):
    """Remembers all that it has shown and sounded, over restarts too."""

    def __init__(self, home, camera="none", *, clock=None, volume=0, port=0, phones=False):
        self.home, self.clock, self.phones = home, clock or HandClock(), phones
        self.settings = Settings(
            camera=CameraSettings(source=str(camera)),
            sound=SoundSettings(volume),
            phones=PhoneSettings("127.0.0.1", port),
        )
        self.shown, self.heard = [], []
        self.steps = set()
        """From screen to screen, with the game in play."""
        self._stack = ExitStack()
        self.switch_on()

    def switch_on(self):
        super().__init__(self._stack.enter_context(open_app(self.home, self.settings, self.clock, phones=self.phones)))
        self.evening = self.app.evening
        self.app.on_effect = self.heard.append
        self.on_tick, self._last_screen = self._look, self.screen
        self.wait(0)

    def switch_off(self):
        self._stack.close()

    def restart(self):
        self.switch_off()
        self.switch_on()

    def _look(self):
        if self.screen != "working":
            if self.match:
                self.steps.add((self.match.rulebook.key, self._last_screen, self.screen))
            self._last_screen = self.screen
        if not self.shown or self.shown[-1] != (self.screen, self.view):
            self.shown.append((self.screen, self.view))

    @property
    def said(self):
        return [effect.text for effect in self.heard if isinstance(effect, Say)]

    @property
    def match(self):
        return self.evening.match

    @property
    def game(self):
        return self.match.game

    @property
    def setup(self):
        return self.evening.preferences.setup

    @property
    def totals(self):
        return self.game.totals

    @property
    def rows(self):
        return [(row.label, row.points, row.detail) for row in self.view.panel.rows]

    def last_time(self, game, players, **rules):
        """As if these people had played before, and the device had just been switched on."""
        names = PLAYERS[:players] if isinstance(players, int) else tuple(players)
        kit = KITS[game]
        if game == "Confabulation":
            rules = {"deals": False} | rules  # Real cards, with or without a camera, unless a journey asks.
        self.evening.preferences.change_setup(Setup(kit, names).with_rules(kit.rulebook.rules(**rules)))
        self.app.conductor.run(self.evening.resume)
        return self

    def start(self, game, players, **rules):
        self.last_time(game, players, **rules).press("Play")
        return self

    def start_round(self, category):
        self.press("More")
        self.choose("Choose the category", "Type our own")
        self.type(category)
        self.press("Start the clock")
        self.wait_for("clock")

    def stop_round(self):
        self.press("Time is up", "Stop")
        self.wait_for("hand in")

    @property
    def lists(self):
        """On the page of all the lists: each player's words, with their points."""
        return {each.headline: {row.label: row.points for row in each.rows} for each in self.view.panel.columns}

    def open_list(self, name):
        self.press("Change")
        self.choose(f"{name}'s list")

    def typed(self, name):
        """On their phone, for the latest round."""
        return notepads(self.match, len(self.game.rounds) - 1)[self.game.players.index(name)]

    def open_row(self, label):
        """On a list's page, or else on the page of whichever list has it."""
        if self.screen == "lists":
            columns = self.view.panel.columns
            self.open_list(next(each.headline for each in columns if label in (row.label for row in each.rows)))
        for _ in range(len(self.rows) + 1):
            if (at := self.view.panel.selected) is not None and self.rows[at][0] == label:
                return self.press("Change this")
            self.press(self.view.buttons[1])
        raise AssertionError(f"No row {label} in {self.rows}")

    def settle_row(self, label, choice):
        self.open_row(label)
        self.choose(choice)

    def pick(self, value, options):
        """Narrow a range of columns or rows down to one."""
        self.wait(self.pace)
        while True:
            for button, label in zip(Button, self.view.buttons, strict=True):
                ends = label.split(" to ")
                if label and options.index(ends[0]) <= options.index(value) <= options.index(ends[-1]):
                    self.push(button)
                    if len(ends) == 1:
                        return
                    break

    def add_tiles(self, square, direction, letters):
        self.pick(square[0], list(ascii_uppercase))
        self.pick(square[1:], [str(row) for row in range(1, 16)])
        self.press(direction)
        self.spell(letters)

    def place(self, square, direction, letters):
        """A turn with no camera."""
        self.wait_for("placing")
        self.press("Enter the tiles")
        self.add_tiles(square, direction, letters)
        self.choose("That's right")
        self.let_it_think()

    def let_it_think(self):
        """The device's own guesses rebuild the page when they arrive, which would otherwise be at any moment."""
        self._wait_while(lambda: self.app.conductor.page.job is not None)

    def finish_skrabbil(self):
        self.press("More")
        self.choose("End the game")
        self.press("End the game")
        self.wait_for("final scores")
