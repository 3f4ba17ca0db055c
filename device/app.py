"""The one loop. Buttons, keys, touches, phones and finished jobs all end up here, and only it changes the game."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from queue import Empty

from gpiozero import Factory
from pygame import Rect

from device import screens
from device.conductor import Conductor
from device.flow.announcer import Announcer
from device.flow.cues import Cue
from device.flow.effects import Effect, Leave, Prepare, Say
from device.flow.inputs import Contact, Drag, Gesture
from device.flow.views import View
from device.games.kits import KITS
from device.hardware import system
from device.hardware.camera import CameraFinder
from device.hardware.display import Exposed, Quit, Touch
from device.home import Home
from device.jobs import Jobs
from device.reading.album import Album
from device.reading.camera import Camera
from device.reading.readers import Readers
from device.rig import Rig
from device.screens.canvas import Grid
from device.settings import Settings
from device.shell import recovery, root
from device.shell.evening import Evening
from device.shell.menus import which_camera
from device.shell.preferences import Preferences, SoundAndScreen
from device.shell.seats import Phones
from device.store import Database, Store, StoreError
from device.web.bridge import PhoneBridge
from device.web.calls import Call
from device.word_files import read_family_words
from engine.words.lexicon import Lexicon
from vision.allocator import keep_large_blocks_apart

IDLE_SECONDS = 0.02  # SDL's events cannot wake the queue, so keys and touches wait this long at most.
BUSY_SECONDS = 0.002  # A press waits up to this long beyond its debouncing.
FRAME_SECONDS = 1 / 25
SWITCH_SECONDS = 0.00025  # Saving and drawing give up the GIL 30 times, and may wait this long for it each time.
LONGEST_WAIT_FOR_SPEECH = 8
NO_CAMERA = "There is no camera, but every game can be played without one."
NEW_CAMERA = "I have found a camera, and will use it."


def keep_responsive() -> None:
    """Tunes the whole process, once it has started up."""
    sys.setswitchinterval(SWITCH_SECONDS)
    system.put_this_thread_first()
    keep_large_blocks_apart()  # Or the gaps between readings' pictures add 100 MB to the peak.
    gc.freeze()  # Or each full collection walks every module, which stalls the loop for 50 ms.


class App:
    def __init__(self, rig: Rig, conductor: Conductor, jobs: Jobs, bridge: PhoneBridge) -> None:
        self.rig, self.conductor, self.jobs, self.bridge = rig, conductor, jobs, bridge
        self.evening = conductor.evening
        self.running = True
        self.view: View | None = None
        self.drawn = screens.Drawn()
        self.on_effect: Callable[[Effect], None] = lambda _: None
        self._camera = self.evening.readers.camera
        self._problems: set[str] = set()
        self._camera_problem = self._theme = ""
        self._touched: tuple[Rect, Gesture | Grid] | None = None
        self._appeared = self._drawn_at = 0.0

    def run(self) -> None:
        keep_responsive()
        self.conductor.welcome()
        self.tick()
        self.rig.watchdog.ready()
        self.rig.speaker.warm_up()
        while self.running:
            self.tick(wait=self.patience())

    def patience(self) -> float:
        """How long the loop may sleep."""
        rig, due = self.rig, self.conductor.due
        wait = BUSY_SECONDS if rig.buttons.busy or rig.buzzer.busy else IDLE_SECONDS
        until_timer = 0 if due is None else due - rig.clock()
        return min(wait, until_timer) if until_timer > 0 else wait

    def tick(self, wait: float = 0) -> None:
        """One turn of the loop, after waiting up to `wait` seconds for something to arrive."""
        rig, posted = self.rig, []
        with suppress(Empty):
            posted.append(rig.inbox.get(block=wait > 0, timeout=wait))
            posted += [rig.inbox.get_nowait() for _ in range(rig.inbox.qsize())]
        self.evening.now = now = rig.clock()
        self.conductor.keep_time()
        self._run_timer(now)
        for by_wire, items in ((False, rig.display.poll(now)), (True, rig.buttons.poll(now)), (False, posted)):
            self.evening.came_by_wire = by_wire
            for item in items:
                self._receive(item)
        if finished := self.jobs.finished(now):
            self.conductor.run(finished)
        self._follow_camera(now)
        self._report_problems()
        self.conductor.narrate()
        self._follow_up()
        rig.buzzer.tick(now)
        rig.speaker.tick(now)
        rig.watchdog.feed(now)
        try:
            self._draw(now)
        except Exception as error:
            if self.conductor.page.name != recovery.STUCK:
                self.view = None  # Half drawn, so draw it again even if it has not changed.
            self.conductor.recover(error)

    def _run_timer(self, now: float) -> None:
        timer, due = self.conductor.page.timer, self.conductor.due
        if timer is None or due is None or now < due:
            return
        if not (timer.waits_for_speech and self.rig.speaker.busy and now < due + LONGEST_WAIT_FOR_SPEECH):
            self.conductor.time_out()
            self._follow_up()

    def _follow_camera(self, now: float) -> None:
        conductor, cameras, evening = self.conductor, self.rig.cameras, self.evening
        camera, page = _table_camera(cameras, evening.preferences, now), conductor.page
        is_idle = page.is_free and page.timer is None and page.name != which_camera.NAME
        if camera is not self._camera:
            evening.readers.camera = self._camera = camera
            conductor.withdraw(NO_CAMERA)
            conductor.notify(NEW_CAMERA if camera else "")
            if is_idle:  # It may offer only to enter words by hand.
                conductor.run(evening.resume)
        elif cameras.camera and not camera and is_idle:
            conductor.withdraw(NO_CAMERA)
            conductor.run(partial(which_camera.ask_about_camera, evening, cameras.source, cameras.camera))

    def _receive(self, item: Gesture | Touch | Exposed | Quit | Call | None) -> None:
        match item:
            case None:
                return
            case Quit():
                self.running = False
            case Exposed():
                self._theme = ""
            case Touch():
                self._receive(self._meaning_of(item))
            case Drag():
                self.conductor.drag(item)
            case Call():
                self.bridge.answer(item, self.conductor)
            case _ if self.conductor.accepts(item):
                self.rig.speaker.hush()
                self.rig.buzzer.hush()
                self.conductor.handle(item)
        self._follow_up()

    def _meaning_of(self, touch: Touch) -> Gesture | None:
        """A finger belongs to the target that it came down on, wherever it goes from there."""
        if touch.contact is Contact.DOWN:
            self._touched = next((each for each in self.drawn.targets if each[0].collidepoint(touch.x, touch.y)), None)
        if self._touched is None:
            return None
        area, target = self._touched
        if isinstance(target, Grid):
            row, col = (touch.y - area.y) / area.h * target.rows, (touch.x - area.x) / area.w * target.cols
            return Drag(touch.contact, row, col)
        return target if touch.contact is Contact.DOWN else None

    def _follow_up(self) -> None:
        """Carry out what the last step asked for. It has been saved by now."""
        rig = self.rig
        volume = self.evening.preferences.sound_and_screen.volume
        if rig.speaker.volume != volume:
            rig.speaker.set_volume(volume)
        for effect in self.conductor.take_effects():
            match effect:
                case Cue():
                    rig.buzzer.play(effect, self.evening.now)
                    rig.speaker.play(effect)
                case Say(text, aloud=True):
                    rig.speaker.say(text)
                case Prepare(lines):
                    rig.speaker.prepare(lines)
                    continue  # Nobody sees or hears it.
                case Leave(shut_down=True):
                    self.conductor.notify(system.shut_down())
                case Leave():
                    self.running = False
            self.on_effect(effect)
        rig.speaker.make_room(self.conductor.page.needs_room)
        self.evening.readers.ahead.expect(self.conductor.page.reads_next)
        self.jobs.follow(self.conductor.page.job, self.evening.now)

    def _report_problems(self) -> None:
        """Each is told once, when it begins."""
        problems = self.rig.problems() | {self.evening.store.database.repair}
        for problem in sorted(problems - self._problems):
            self.conductor.notify(problem)
        self._problems = problems
        # Reading ahead may meet a hung camera and restart it, so that it works by the time anybody looks.
        camera_problem = self.rig.camera.problem if self.rig.camera else ""
        if camera_problem != self._camera_problem:
            self.conductor.withdraw(self._camera_problem)
            self._camera_problem = camera_problem

    def _draw(self, now: float) -> None:
        view, theme = self.conductor.view(self.jobs.progress), self.evening.preferences.sound_and_screen.theme
        changed = view is not self.view and view != self.view
        self.bridge.publish(self.conductor, changed=changed, progress=self.jobs.progress)
        if not (changed or theme != self._theme or (self.drawn.moving and now - self._drawn_at >= FRAME_SECONDS)):
            return
        if self.view is None or (view.panel, view.figure) != (self.view.panel, self.view.figure):
            self._appeared = now
        self.view, self._theme, self._drawn_at = view, theme, now
        self.drawn = screens.draw(self.rig.display.canvas, view, age=now - self._appeared, theme=theme)
        self.rig.display.present()


def _table_camera(cameras: CameraFinder, preferences: Preferences, now: float) -> Camera | None:
    """None while there is no camera, or only one that has yet to be asked about."""
    cameras.look(now, [source for source, sees_table in preferences.cameras.items() if not sees_table])
    return None if cameras.may_face_people and cameras.source not in preferences.cameras else cameras.camera


@contextmanager
def open_app(
    home: Home,
    settings: Settings,
    clock: Callable[[], float],
    *,
    settings_problems: tuple[str, ...] = (),
    phones: bool = False,
    pins: Factory | None = None,
) -> Iterator[App]:
    """The whole device, ready to run. Raises AlreadyRunningError or DisplayError."""
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(Database.open(home.games, system.Watchdog().held_off))))
        rig = Rig(settings, clock, pins, stack)
        jobs = stack.enter_context(closing(Jobs(rig.wake)))
        bridge = stack.enter_context(closing(PhoneBridge(settings.phones, rig.inbox.put)))
        family = read_family_words(home.family_words)
        lexicon = Lexicon(family)
        configured = SoundAndScreen(settings.sound.volume, settings.display.theme, settings.sound.talk)
        preferences = Preferences(store, KITS, configured)
        camera = _table_camera(rig.cameras, preferences, clock())
        evening = Evening(
            kits=KITS,
            store=store,
            lexicon=lexicon,
            readers=Readers(camera, lexicon, Album(home.photos, settings.storage.keep_photos_mb)),
            announcer=Announcer(lexicon, lambda: preferences.talk),
            preferences=preferences,
            phones=Phones(store, bridge, rig.hotspot),
            appliance=rig.appliance(home, settings_problems),
            current_page=root.current_page,
            folder=home.folder,
            now=clock(),
        )
        stack.callback(evening.readers.ahead.close)
        conductor = Conductor(evening)
        for notice in (*settings_problems, *(f"{home.family_words.name}: {each}" for each in family.problems[:1])):
            conductor.notify(notice)
        if rig.camera is None and settings.camera.source.lower() == "auto" and not preferences.cameras:
            conductor.notify(NO_CAMERA)
        if phones or (evening.phones.seats and evening.match):  # Phones come back to their game after a restart.
            conductor.notify(evening.phones.start())
        elif evening.phones.seats or rig.hotspot.wanted:
            with suppress(StoreError):
                evening.phones.stop()
        yield App(rig, conductor, jobs, bridge)
