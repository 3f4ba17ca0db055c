"""The self-check. Each `check_` function reports on one part; the menu passes in the parts that the game holds open.

The camera, storage and word checks block, so the game runs them off the loop.
"""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing

from device.flow.cues import Cue
from device.flow.inputs import Button
from device.hardware import network
from device.hardware.buttons import Buttons, pin_numbers
from device.hardware.buzzer import Buzzer, missing_boot_line
from device.hardware.camera import CameraFinder
from device.hardware.display import Display, DisplayError
from device.hardware.hotspot import Hotspot
from device.hardware.pins import open_pin_factory
from device.hardware.speech import Speaker
from device.hardware.system import is_raspberry_pi
from device.home import Home
from device.reading.camera import Camera, CameraError
from device.settings import Settings, load_settings
from device.shell.appliance import SECONDS_TO_PRESS, Diagnosis
from device.store import inspect_store
from device.word_files import read_family_words, read_own_list
from engine.classic.own_list import FILE_NAME
from engine.words.categories.judge import judge_category
from engine.words.guessing.guesser import guess
from engine.words.lexicon import Lexicon
from engine.words.store import query

TEST_PHRASE = "Wordwarden can speak."
DARKEST_PICTURE = 12  # mean of 0-255
LEAST_FREE_MB = 50


Tell = Callable[[str], None]
"""Gives an instruction to a builder who is standing by."""


def _verdict(part: str, problem: str, found: str) -> Diagnosis:
    return Diagnosis(part, not problem, problem or found)


def check_camera(camera: Camera | None, settings: Settings) -> Diagnosis:
    """Looks at a preview, so that a folder of photos keeps its place."""
    if camera is None:
        if settings.camera.source.lower() == "none":
            return Diagnosis("camera", True, "Switched off in the settings.")
        advice = "switch off and check its ribbon" if is_raspberry_pi() else "plug one in or set camera.source"
        return Diagnosis("camera", False, f"No camera was found: {advice}. You can still enter words yourself.")
    try:
        dark = camera.preview().mean() < DARKEST_PICTURE
    except CameraError as error:
        return Diagnosis("camera", False, str(error), "" if camera.live else "The folder of photos gives no picture.")
    problem = "The picture is black: uncover the lens or add light." if dark else ""
    return _verdict("camera", problem, "It sends pictures.")


def check_buttons(problem: str, settings: Settings) -> Diagnosis:
    """A button that nobody presses looks just like one that is not there."""
    if problem:
        return Diagnosis("buttons", False, problem)
    if not is_raspberry_pi():
        return Diagnosis("buttons", True, "This is not a Raspberry Pi, so the arrow keys stand in.")
    pins = settings.buttons
    listening = f"NO, MORE and YES listen on GPIO {pins.no_pin}, {pins.more_pin} and {pins.yes_pin}."
    return Diagnosis("buttons", True, f"{listening} Only a press shows that one is wired.", tested=False)


def check_buzzer(problem: str, settings: Settings) -> Diagnosis:
    """Nothing can sense a buzzer, so the caller plays a cue and a person listens."""
    if settings.buzzer.kind == "none":
        return Diagnosis("buzzer", True, "Switched off in the settings.")
    if line := missing_boot_line(settings.buzzer):
        return Diagnosis("buzzer", False, f"It sounds until the game starts. Run the installer again, to set {line}.")
    if problem:
        return Diagnosis("buzzer", False, problem)
    if not is_raspberry_pi():
        return Diagnosis("buzzer", True, "This is not a Raspberry Pi, so the speaker stands in.")
    return Diagnosis("buzzer", True, f"I cannot hear it. If it did not beep, {_buzzer_advice(settings)}", tested=False)


def judge_presses(settings: Settings, pressed: Mapping[Button, Button | None]) -> Diagnosis:
    """Given what came in when a builder was asked for each button."""
    pins, faults = pin_numbers(settings.buttons), []
    for wanted, came in pressed.items():
        if came is None:
            faults.append(f"No press came from {wanted.name}: check its wires to GPIO {pins[wanted]} and to ground.")
        elif came is not wanted:
            faults.append(f"{wanted.name} came in on GPIO {pins[came]}: move its wire to GPIO {pins[wanted]}.")
    return _verdict("buttons", " ".join(faults), "You pressed NO, MORE and YES, and each one works.")


def judge_buzzer(settings: Settings, heard: bool) -> Diagnosis:
    return _verdict("buzzer", "" if heard else f"You did not hear it: {_buzzer_advice(settings)}", "You heard it.")


def _buzzer_advice(settings: Settings) -> str:
    return f"check its wiring to GPIO {settings.buzzer.pin}, and buzzer.kind."


def check_display(display: Display) -> Diagnosis:
    width, height = display.canvas.get_size()
    turned = f", turned {display.rotation} degrees" if display.rotation else ""
    vsync = ", with vsync" if display.vsync else ""
    return Diagnosis("display", True, f"{width}x{height}{turned}, through {display.driver}{vsync}.")


def check_speech(speaker: Speaker) -> Diagnosis:
    """Reports on the last phrase, so the caller says TEST_PHRASE first."""
    voice = speaker.voice
    advice = "If it did not speak, check the speaker and sound.card." if speaker.volume else "The volume is 0."
    if speaker.problem:
        return Diagnosis("speech", False, speaker.problem)
    kind = "natural" if voice.natural else "plain"
    named = f"The voice is {voice.name}. {voice.remark}".rstrip()
    return Diagnosis("speech", True, f"{named} {advice}", f"The voice is {kind}. {advice}")


def check_storage(home: Home) -> Diagnosis:
    existing = next(filter(os.path.exists, (home.folder, *home.folder.absolute().parents)))
    try:
        with tempfile.TemporaryFile(dir=existing):
            free_mb = shutil.disk_usage(existing).free >> 20
    except OSError as error:
        return Diagnosis("storage", False, f"Nothing can be saved in {existing} ({error.strerror}): check the card.")
    full = f"Only {free_mb} MB is free: delete some files, such as {home.photos}." if free_mb < LEAST_FREE_MB else ""
    return _verdict("storage", inspect_store(home.games) or full, f"{free_mb:,} MB free for {home.folder}.")


def check_words(home: Home) -> Diagnosis:
    if not _word_data_works():
        return Diagnosis("word data", False, "It is missing or damaged: install Wordwarden again.")
    family, own = read_family_words(home.family_words), read_own_list(home.folder)
    listed = f" {FILE_NAME}: {len(own.words):,} words." if own.words else ""
    counts = f"Family words: {len(family.added)} added, {len(family.banned)} banned.{listed}"
    problems = [f"{home.family_words.name}: {problem}" for problem in family.problems[:1]]
    problems += [own.problem] if own.problem else []
    if problems:
        mistakes = len(family.problems) + bool(own.problem)
        return Diagnosis("word data", False, " ".join([*problems, counts]), f"Mistakes: {mistakes}. {counts}")
    return Diagnosis("word data", True, f"Family words: {family.summary()}.{listed}", counts)


def check_network(hotspot: Hotspot) -> Diagnosis:
    """Only phones need one, so having none is no fault. A hotspot that could not start is."""
    if hotspot.available and network.wifi_is_blocked():
        advice = "Wi-Fi is blocked, so there is no hotspot: set its country with raspi-config."
        return Diagnosis("network", False, advice)
    links = network.links()
    kinds = ["Wi-Fi" if link.wireless else "Ethernet" for link in links]
    addresses = [f"{kind} {link.address}" for kind, link in zip(kinds, links, strict=True)]
    state = " The hotspot is on." if hotspot.login else " It can make a hotspot." if hotspot.available else ""
    if not links:
        return Diagnosis("network", True, f"None, and only phones need one.{state}")
    return Diagnosis("network", True, f"{', '.join(addresses)}.{state}", f"{', '.join(kinds)}.{state}")


def _word_data_works() -> bool:
    """Ask a question of each file."""
    lexicon = Lexicon()
    try:
        judge_category(lexicon, "things that a doctor carries", "STETHOSCOPE")
        return query("PRAGMA quick_check") == [("ok",)] and "NIGHT" in guess(lexicon, "NYTE")
    except Exception:  # SQLite, zip files and numpy each have their own errors for damage.
        return False


def check_files_and_network(home: Home, settings_problems: Sequence[str], hotspot: Hotspot) -> list[Diagnosis]:
    mistakes = len(settings_problems)
    settings = Diagnosis("settings", not mistakes, " ".join(settings_problems), f"Mistakes: {mistakes}.")
    return [check_storage(home), check_words(home), settings, check_network(hotspot)]


def check_all(home: Home, tell: Tell | None = None) -> list[Diagnosis]:
    """Open each part, try it and close it. The buzzer beeps and the speaker speaks.

    Given a way to `tell` a builder what to do, it also has them press each button and listen to the buzzer.
    """
    settings, problems = load_settings(home.settings)
    with closing(CameraFinder(settings)) as cameras:
        checks = [check_camera(cameras.camera, settings)]
    checks += _try_pins(settings, tell)
    try:
        with closing(Display(settings)) as display:
            display.present()
            checks.append(check_display(display))
    except DisplayError as error:
        checks.append(Diagnosis("display", False, str(error)))
    with closing(Speaker(settings)) as speaker:
        speaker.say(TEST_PHRASE)
        _play_out(speaker)
        checks.append(check_speech(speaker))
    return checks + check_files_and_network(home, problems, Hotspot(settings, time.monotonic))


def _try_pins(settings: Settings, tell: Tell | None) -> list[Diagnosis]:
    factory, problem = open_pin_factory()
    with (
        closing(factory),
        closing(Buttons(factory, settings, time.monotonic, wake=lambda: None)) as buttons,
        closing(Buzzer(factory, settings)) as buzzer,
    ):
        _beep(buzzer)
        pressing = check_buttons(problem or buttons.problem, settings)
        hearing = check_buzzer(problem or buzzer.problem, settings)
        if tell is None or pressing.tested:
            return [pressing, hearing]
        pressed = {}
        for wanted in Button:
            tell(f"Press {wanted.name}.")
            pressed[wanted] = _next_press(buttons)
            if pressed[wanted]:
                _beep(buzzer)
        pressing = judge_presses(settings, pressed)
        if pressing.ok and not hearing.tested:  # The buttons are how the builder answers.
            tell("Did each press beep? Press YES or NO.")
            if (answer := _next_press(buttons)) in (Button.YES, Button.NO):
                hearing = judge_buzzer(settings, answer is Button.YES)
        return [pressing, hearing]


def _next_press(buttons: Buttons) -> Button | None:
    deadline = time.monotonic() + SECONDS_TO_PRESS
    while (now := time.monotonic()) < deadline:
        if gestures := buttons.poll(now):
            return gestures[0].button
        time.sleep(0.01)
    return None


def _beep(buzzer: Buzzer) -> None:
    buzzer.play(Cue.RIGHT, time.monotonic())
    _play_out(buzzer)


def _play_out(player: Buzzer | Speaker) -> None:
    while player.busy:
        time.sleep(0.01)
        player.tick(time.monotonic())
