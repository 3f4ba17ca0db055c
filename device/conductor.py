"""Steps the flow: one input in, the next page and its effects out. It touches no hardware."""

from collections import deque
from functools import partial
from operator import is_not

from device.flow import root
from device.flow.cues import Cue
from device.flow.effects import Effect, Say
from device.flow.inputs import Button, Gesture, Hold, Press, Typed
from device.flow.page import Action
from device.flow.table import Table
from device.flow.views import View
from device.store import StoreError
from engine.errors import EngineError

DOUBLE_TAP_SECONDS = 0.35


class Conductor:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.caption = ""
        self._last_said = ""
        self._notices: deque[str] = deque()
        self._effects: list[Effect] = []
        self._view: tuple[tuple[object, ...], View] | None = None
        self._last_gesture: Gesture | None = None
        self._guarded_until = float("-inf")
        try:
            root.reopen(table)
        except StoreError as error:
            self.notify(str(error))
        self.page = table.resume()
        table.effects.clear()  # Loading makes no sound.

    def view(self, progress: float | None = None) -> View:
        notice = self._notices[0] if self._notices else self.table.family_store.database.problem
        inputs = (self.page, self.table.game, self.caption, notice, progress)
        if self._view is None or any(map(is_not, inputs, self._view[0])):  # Adding up scores is too slow to idle on.
            self._view = (
                inputs,
                root.view(self.table, self.page, caption=self.caption, notice=notice, progress=progress),
            )
        return self._view[1]

    def notify(self, notice: str) -> None:
        """Show this until the next press. Notices wait their turn."""
        if notice and notice not in self._notices:
            self._notices.append(notice)

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def accepts(self, gesture: Gesture) -> bool:
        """The second half of a double tap must not answer the next question."""
        repeated = self._last_gesture is None or type(gesture) is not Press or gesture == self._last_gesture
        return isinstance(gesture, Typed | Hold) or not repeated or self.table.now >= self._guarded_until

    def handle(self, gesture: Gesture) -> None:
        if gesture == Hold(Button.MORE):
            self.caption = self._last_said
            self._effects += [Say(self._last_said)] if self._last_said else []
            return
        if self._notices:
            self._notices.popleft()
        before = self.page
        self.run(partial(before.answer, gesture, self.table.resume), stay=True)
        choice = before.choice(gesture.button) if isinstance(gesture, Press) else None
        repeats = isinstance(gesture, Typed) or (choice and choice.repeats and self.page.name == before.name)
        if not repeats and self.page is not before:
            self._last_gesture, self._guarded_until = gesture, self.table.now + DOUBLE_TAP_SECONDS

    def time_out(self, action: Action) -> None:
        """A press meant to skip a scene must not answer the page that has just replaced it."""
        skippable = self.page.yes is not None and self.page.yes is self.page.no
        self.run(action)
        if skippable and self.page.timer is None:
            self._last_gesture, self._guarded_until = None, self.table.now + DOUBLE_TAP_SECONDS

    def run(self, action: Action, *, stay: bool = False) -> None:
        """A refusal becomes a notice, on this page if `stay` and otherwise wherever the game stands."""
        try:
            self.attempt(action)
        except EngineError as error:
            self._notices.appendleft(str(error))
            if not stay:
                self.run(self.table.resume, stay=True)
        except StoreError as error:
            self.page, self.caption = root.not_saved(self.table, str(error), action), ""

    def attempt(self, action: Action) -> None:
        """If the action raises, nothing that it meant to say is said."""
        effects, before = self.table.effects, self.page
        try:
            self.page = action()
        except (EngineError, StoreError):
            effects[:] = [effect for effect in effects if effect is Cue.TIME_UP]
            raise
        finally:
            self._effects += effects
            said = " ".join(effect.text for effect in effects if isinstance(effect, Say))
            effects.clear()
        if said:
            self.caption = self._last_said = said
        elif self.page.name != before.name:
            self.caption = ""
