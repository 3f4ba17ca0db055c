"""Spelling on three buttons, and moving about a menu."""

from string import ascii_uppercase

import pytest

from device.flow.completions import starting_with
from device.flow.inputs import Button
from device.flow.keys import Keys, Whole
from device.flow.spelling import TextEntry
from device.flow.views import DONE
from tools.benchmarks.typing_presses import TASKS, presses_for

LAWS = ["LEGISLATURE", "LEGISLATOR", "LAW", "LEGISLATION", "LEGAL AID", "VOTE"]
SYMBOLS = ascii_uppercase + " " + DONE


def spelled(device, text, suggestions=(), **options):
    """What the entry was given, and in how many presses."""
    given = []

    def done(text):
        given.append(text)
        return device.evening.resume()

    suggest = starting_with(lambda: suggestions)
    entry = TextEntry(
        device.evening.keyboard, "Title", "Prompt", done, device.evening.resume, 60, suggest=suggest, **options
    )
    device.app.conductor.run(entry.page)
    before = device.presses
    device.spell(text)
    return *given, device.presses - before


def presses_for_each(keys, options=None, presses=0):
    if options is not None and len(options) <= 1:
        return dict.fromkeys(options, presses)
    groups = keys.split(keys.options if options is None else options)
    return {key: cost for group in groups for key, cost in presses_for_each(keys, group, presses + 1).items()}


def test_with_nothing_to_suggest_a_letter_takes_three_presses(switch_on):
    assert spelled(switch_on(), "QUIZ") == ("QUIZ", 15)


def test_a_suggestion_finishes_the_text(switch_on):
    device = switch_on()
    assert spelled(device, "LAW", LAWS) == ("LAW", 2)
    assert spelled(device, "VOTE", LAWS) == ("VOTE", 5)
    assert spelled(device, "LEGISLATION", LAWS) == ("LEGISLATION", 7)
    long_ones = ["Things that you would find in a kitchen", "Things that are bigger than a house", "Zoë's toys"]
    assert spelled(device, "Zoë's toys", long_ones) == ("Zoë's toys", 2)


def test_what_is_not_suggested_can_still_be_spelled(switch_on):
    device = switch_on()
    assert spelled(device, "LEG", LAWS)[0] == "LEG"
    assert spelled(device, "LEGAL TENDER", LAWS, spaces=True)[0] == "LEGAL TENDER"


@pytest.mark.parametrize("text", ["", "L", "LEGISLAT", "LEGAL", "X"])
@pytest.mark.parametrize("suggestions", [LAWS, [f"L{a}{b}" for a in "AEI" for b in ascii_uppercase]])
def test_every_key_is_in_reach_whatever_is_suggested(text, suggestions):
    costs = presses_for_each(Keys(SYMBOLS, text, starting_with(lambda: suggestions)(text)))
    assert {key for key in costs if not isinstance(key, Whole)} == set(SYMBOLS)
    assert max(costs.values()) <= 6


@pytest.mark.soak
@pytest.mark.parametrize(("task", "most"), [(task, most) for task, most in TASKS.values() if most])
def test_everyday_typing_takes_few_presses(task, most):
    assert presses_for(task) <= most


def test_holding_more_goes_back_up_a_menu_and_round_its_end(switch_on):
    device = switch_on()
    device.press("Menu", "Next", "Next")
    assert device.view.goes_up
    for row in (1, 0, len(device.rows) - 1):
        device.hold(Button.MORE)
        assert device.view.panel.selected == row
