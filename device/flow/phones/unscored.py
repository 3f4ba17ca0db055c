"""Words that exist only in a phone's seat, and asking before they are thrown away."""

from functools import partial

from device.flow.evening import Evening
from device.flow.page import Action, Choice, Page
from device.flow.phrases import listed
from device.flow.widgets import confirm


def asking_first(evening: Evening, label: str, action: Action, back: Action) -> Action:
    """For an action, called `label`, that leaves behind whatever phones have typed."""
    return partial(_ask, evening, label, action, back)


def _ask(evening: Evening, label: str, action: Action, back: Action) -> Page:
    match = evening.match
    names = match.kit.only_on_phones(match) if match else ()
    if not names:
        return action()
    detail = f"What {listed(names)} typed by phone is not in the game yet, and would be lost."
    return confirm("unscored", label, "Lose those words?", detail, Choice("Lose them", action), back)
