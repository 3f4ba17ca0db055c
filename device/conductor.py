"""Steps the flow: one input in, the next page and its effects out. It touches no hardware."""

import logging
from collections import deque
from functools import partial
from operator import is_not

from device.flow import lines, narration
from device.flow.cues import Cue
from device.flow.effects import Effect, Prepare, Say
from device.flow.inputs import Button, Drag, Gesture, Hold, Press, TapSquare, Typed
from device.flow.match import AT_THE_DEVICE
from device.flow.moves import Square
from device.flow.page import Action, Page
from device.flow.standings import scoreboard
from device.flow.views import Panel, View
from device.shell import recovery, root
from device.shell.evening import Evening
from device.shell.menus.options import switch_poor_sight
from device.shell.offers import make, moves_now
from device.store import StoreError
from engine.errors import EngineError

logger = logging.getLogger(__name__)

DOUBLE_TAP_SECONDS = 0.35
MOST_FAULTS = 3
"""With no move made between them. Then the players are offered a way out."""


class Conductor:
    def __init__(self, evening: Evening) -> None:
        self.evening = evening
        self.page = recovery.stuck(evening)
        self.due: float | None = None
        """When the page's timer runs out."""
        self.caption = ""
        self._last_said = ""
        self._notices: deque[str] = deque()
        self._effects: list[Effect] = []
        self._view: tuple[tuple[object, ...], View] | None = None
        self._last_gesture: Gesture | None = None
        self._guarded_until = float("-inf")
        self._since: object = None
        """The match, and the length of its log. `_heard` and `_faults` start afresh when either changes."""
        self._heard: set[tuple[str, str, str]] = set()
        """The pages at rest that have spoken, and so keep quiet when people come back to them."""
        self._faults = 0
        self._expected: object = None
        """The match or set-up whose lines the voice has been told to expect."""
        self._score_notes: object = None
        self._narrator = narration.Narrator(self._voiced)
        self._narrated: tuple[Page | None, str] = None, ""
        """The page and the notice that were last read aloud, or passed over."""
        self.run(self._reopen)
        self.caption = self._last_said = ""  # Loading makes no sound.
        self._effects = [effect for effect in self._effects if isinstance(effect, Prepare)]

    def welcome(self) -> None:
        """Until somebody has sat down to play, say how to have every page read aloud."""
        preferences = self.evening.preferences
        if preferences.poor_sight is None and not (preferences.setup.players or self.evening.match):
            self.caption = self._last_said = narration.OFFER
            self._effects += [Say(narration.OFFER, aloud=preferences.talk != "silent"), Prepare(narration.FIXED_LINES)]

    def view(self, progress: float | Panel | None = None) -> View:
        notice, match = self._notice, self.evening.match
        inputs = (self.page, match and match.game, match and match.ballots.votes, self.caption, notice, progress)
        if self._view is None or any(map(is_not, inputs, self._view[0])):
            view = root.view(self.evening, self.page, caption=self.caption, notice=notice, progress=progress)
            self._view = inputs, view
        return self._view[1]

    @property
    def _notice(self) -> str:
        return self._notices[0] if self._notices else self.evening.store.database.problem

    def notify(self, notice: str) -> None:
        """Show this until the next press. Notices wait their turn."""
        if notice and notice not in self._notices:
            self._notices.append(notice)

    def withdraw(self, notice: str) -> None:
        if notice in self._notices:
            self._notices.remove(notice)

    def dismiss_notice(self) -> None:
        if self._notices:
            self._notices.popleft()

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def accepts(self, gesture: Gesture) -> bool:
        """The second half of a double tap must not answer the next question."""
        if isinstance(gesture, Typed | Hold) or self.evening.now >= self._guarded_until:
            return True
        return isinstance(gesture, Press) and self._last_gesture not in (None, gesture)

    def handle(self, gesture: Gesture) -> None:
        if gesture == Hold(Button.MORE) and self.page.up:
            self.run(self.page.up, stay=True)
            return
        if gesture == Hold(Button.MORE):
            self.run(self._say_again, stay=True)
            return
        self.dismiss_notice()
        before = self.page
        self.run(partial(self._answer, before, gesture), stay=True)
        choice = before.choice(gesture.button) if isinstance(gesture, Press) else None
        repeats = isinstance(gesture, Typed) or (choice and choice.repeats and self.page.name == before.name)
        if not repeats and self.page is not before:
            self._last_gesture, self._guarded_until = gesture, self.evening.now + DOUBLE_TAP_SECONDS

    def keep_time(self) -> None:
        """For every turn of the loop. A game's own clock may have something to show or to say."""

        def charge() -> Page:
            if match := self.evening.match:
                self.evening.kit.keep_time(match, self.page)
                if (notes := self.evening.kit.score_notes(match)) != self._score_notes:
                    self._score_notes, self._view = notes, None
            return self.page

        if self.page.name != recovery.STUCK:
            self.run(charge)

    def narrate(self) -> None:
        """For the end of every turn of the loop. What it reads out is on the screen already, so it has no caption."""
        (before, old_notice), page, notice = self._narrated, self.page, self._notice
        self._narrated = page, notice

        def read_out() -> Page:
            said = [notice] if notice != old_notice and self.evening.preferences.poor_sight else []
            if page is not before and self.evening.preferences.poor_sight:
                said.append(self._narrator.news(page, before, self.caption))
                self.evening.announcer.expect(self._narrator.coming(page))
            elif page is not before and page.is_read_out and self.evening.preferences.talk != "silent":
                said.append(self._narrator.panel(page.panel))
            self._effects += [Say(text) for text in said if text]
            return page

        if page is not before or notice != old_notice:
            self.run(read_out, stay=True)

    def drag(self, drag: Drag) -> None:
        """A drag is never taken for a double tap. Any notice stays, or the figure would move under the finger."""
        if on_drag := self.page.on_drag:
            self.run(partial(on_drag, drag), stay=True)

    def time_out(self) -> None:
        """Run the page's timer. A press meant to skip a scene must not answer the page that has just replaced it."""
        assert self.page.timer
        skippable = self.page.yes is not None and self.page.yes is self.page.no
        self.due = None
        self.run(self.page.timer.action)
        if skippable and self.page.timer is None:
            self._last_gesture, self._guarded_until = None, self.evening.now + DOUBLE_TAP_SECONDS

    def run(self, action: Action, *, stay: bool = False) -> None:
        """Never raises. A refusal becomes a notice, on this page if `stay` and otherwise wherever the game stands."""
        try:
            self.attempt(action)
        except EngineError as error:
            self._notices.appendleft(str(error))
            if not stay:
                self.run(self.evening.resume, stay=True)
        except StoreError as error:
            self._fall_back(recovery.not_saved(self.evening, str(error), action))
        except Exception as error:
            self.recover(error)

    def attempt(self, action: Action) -> None:
        """If the action raises, nothing that it meant to say is said. Only the buzzer sounds, as time is still up."""
        announcer, before = self.evening.announcer, self.page
        try:
            page = action()
        except Exception:
            self._effects += [effect for effect in announcer.take() if effect is Cue.TIME_UP]
            raise
        if page is not before:
            self._arrive(page)
        effects = announcer.take()
        self._effects += effects
        if said := " ".join(effect.text for effect in effects if isinstance(effect, Say)):
            self.caption = self._last_said = said
        elif page.name != before.name:
            self.caption = ""

    def recover(self, error: Exception) -> None:
        """A fault of our own never ends the evening. Every move is saved, so go back to where the game stands."""
        logger.error("A fault on the page %r", self.page.name, exc_info=error)
        self._follow_game()
        self._faults += 1
        if self._faults >= MOST_FAULTS:
            self._fall_back(recovery.stuck(self.evening))
            return
        self.notify(f"Something went wrong ({type(error).__name__}), but no move is lost. The log has the details.")
        self.run(self.evening.resume, stay=True)

    def _say_again(self) -> Page:
        evening, page = self.evening, self.page
        if self._last_said == narration.OFFER and not evening.preferences.poor_sight:
            switch_poor_sight(evening, on=True)
            self._narrated = None, ""
        elif evening.preferences.poor_sight:
            scores = scoreboard(evening.kit, evening.match) if evening.match and page.shows_scores else ()
            self._effects += [Say(text) for text in (self.caption, self._narrator.in_full(page, scores)) if text]
        elif page.is_read_out:
            self._effects.append(Say(self._narrator.panel(page.panel)))
        elif self._last_said:
            self.caption = self._last_said
            self._effects.append(Say(self._last_said))
        return page

    def _voiced(self, word: str) -> str:
        pronounces = self.evening.match and self.evening.kit.pronounces_words
        return self.evening.announcer.sayable(word) if pronounces else narration.spelled(word)

    def _reopen(self) -> Page:
        try:
            root.reopen(self.evening)
        except StoreError as error:
            self.notify(str(error))
        return self.evening.resume()

    def _answer(self, page: Page, gesture: Gesture) -> Page:
        if isinstance(gesture, Typed):
            if self.evening.match:
                self.evening.match.actor = AT_THE_DEVICE
            return (page.on_key and page.on_key(gesture.character)) or page
        for move in moves_now(self.evening, page):
            if isinstance(gesture, TapSquare) and move.verb == "tap":
                return make(self.evening, move, AT_THE_DEVICE, Square(gesture.row, gesture.col)) or page
            if move.gesture == gesture:
                return make(self.evening, move, AT_THE_DEVICE, None) or page
        return page

    def _fall_back(self, page: Page) -> None:
        """Go to a page about a failure. This runs none of the game's code, which may be what failed."""
        self.page, self.due, self.caption = page, None, ""

    def _arrive(self, page: Page) -> None:
        self.page = page
        self.due = self.evening.now + page.timer.seconds if page.timer else None
        self._follow_game()
        if match := self.evening.match:
            self.evening.kit.keep_time(match, page)
        announcer = self.evening.announcer
        self._expect_game()
        announcer.expect(page.next_lines)
        if page.at_rest:
            if (page.name, page.says, page.remark) in self._heard:
                return
            self._heard.add((page.name, page.says, page.remark))
        announcer.sound(page.cue)
        announcer.say(page.says)
        announcer.remark(page.remark)

    def _expect_game(self) -> None:
        """Have the voice get ready the lines of the game in play or, between games, of the one being set up."""
        match, setup = self.evening.match, self.evening.preferences.setup
        earlier, self._expected = self._expected, match or setup  # First, so that a fault below happens only once.
        if self._expected is not earlier and (match or setup.can_start):
            kit = self.evening.kit
            game = match.game if match else kit.rulebook.game(setup.players, setup.rules)
            self.evening.announcer.expect([*kit.lines(game), *lines.in_any_game(game)])

    def _follow_game(self) -> None:
        match = self.evening.match
        point = match and (match, len(match.log))
        if point != self._since:
            self._since, self._heard, self._faults = point, set(), 0
