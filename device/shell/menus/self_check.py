"""The self-check. What no program can sense, a builder is asked to try."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from device.flow.cues import Cue
from device.flow.inputs import Button
from device.flow.page import Action, Choice, Page, Timer
from device.flow.views import Message, Mood
from device.flow.widgets import Item, menu, tell, working
from device.shell.appliance import SECONDS_TO_PRESS, Diagnosis
from device.shell.evening import Evening

TITLE = "Self-check"
_LOOKS = {"ok": ("OK", Mood.GOOD), "untested": ("untested", Mood.PLAIN), "FAULT": ("needs mending", Mood.BAD)}


def self_check(evening: Evening, back: Action) -> Page:
    def report(findings: Sequence[Diagnosis]) -> Page:
        return _Report(evening, findings, back).page()

    evening.announcer.sound(Cue.GO)
    evening.announcer.say("You should hear the buzzer, and me.", asked_for=True)
    return working(TITLE, "Checking each part", lambda _: evening.appliance.self_check(), report, back)


class _Report:
    def __init__(self, evening: Evening, findings: Sequence[Diagnosis], back: Action) -> None:
        self._evening, self._back = evening, back
        self._findings = {finding.part: finding for finding in findings}
        # Only a part that began untested has something for a builder to try, but that may be tried again and again.
        trials: dict[str, Action] = {"buttons": partial(self._ask_for_press, {}), "buzzer": self._ask_if_heard}
        untested = {each.part for each in findings if each.label == "untested"}
        self._trials = {part: trial for part, trial in trials.items() if part in untested}

    def page(self, selected: int = 0) -> Page:
        items = []
        for part, finding in self._findings.items():
            detail, mood = _LOOKS[finding.label]
            untried = finding.label == "untested" and part in self._trials
            action = self._trials[part] if untried else partial(self._details, finding)
            items.append(Item(part.capitalize(), action, detail, mood=mood, verb="Test" if untried else "Details"))
        return menu("self-check", TITLE, items, self._back, selected=selected)

    def _row_of(self, part: str) -> Action:
        return partial(self.page, list(self._findings).index(part))

    def _details(self, finding: Diagnosis) -> Page:
        self._findings[finding.part] = finding
        message = Message(finding.part.capitalize(), (finding.advice or "It works.",), _LOOKS[finding.label][1])
        page = tell("check", TITLE, message, self._row_of(finding.part))
        trial = self._trials.get(finding.part)
        return replace(page, more=Choice("Test again", trial)) if trial else page

    def _ask_for_press(self, so_far: Mapping[Button, Button | None]) -> Page:
        """Given the button that each request so far came in as. The timer moves on from one that does not work."""
        evening = self._evening
        if len(so_far) == len(Button):
            return self._details(evening.appliance.judge_presses(so_far))
        wanted = list(Button)[len(so_far)]

        def answer(pressed: Button | None) -> Page:
            pressed = pressed if evening.came_by_wire else None  # A touch or a key shows nothing about the wiring.
            evening.announcer.sound(pressed and Cue.RIGHT)
            return self._ask_for_press({**so_far, wanted: pressed})

        no, more, yes = (
            Choice("This one" if each is wanted else "Not this", partial(answer, each), repeats=True, device_only=True)
            for each in Button
        )
        lines = ("The real button, not the screen.", f"If nothing happens, I move on in {SECONDS_TO_PRESS} seconds.")
        return Page(
            "press a button",
            TITLE,
            Message(f"Press {wanted.name}", lines, Mood.ASKING),
            no,
            more,
            yes,
            timer=Timer(SECONDS_TO_PRESS, partial(answer, None)),
            on_phones=Message("The buttons are being tested"),
        )

    def _ask_if_heard(self) -> Page:
        def answer(*, heard: bool) -> Page:
            return self._details(self._evening.appliance.judge_buzzer(heard))

        return Page(
            "hear the buzzer",
            TITLE,
            Message("Did the buzzer sound?", ("Listen to the buzzer itself, not the speaker.",), Mood.ASKING),
            no=Choice("No", partial(answer, heard=False)),
            more=Choice("Sound it again", self._ask_if_heard),
            yes=Choice("Yes", partial(answer, heard=True)),
            cue=Cue.GO,
            undo=self._row_of("buzzer"),
        )
