"""The pages for when storage, or the program itself, has failed."""

from device.flow.page import Action, Choice, Page
from device.flow.views import Message, Mood
from device.shell.evening import Evening

STUCK = "stuck"


def not_saved(evening: Evening, problem: str, again: Action) -> Page:
    """A move could not be saved, so it has not happened. `again` repeats it."""

    def play_on_unsaved() -> Page:
        evening.store.database.stop_saving()
        return again()

    return Page(
        "not saved",
        "Storage",
        Message("That could not be saved", (problem, "Everything before this move is safe."), Mood.BAD),
        no=Choice("Back", evening.resume),
        more=Choice("Play on unsaved", play_on_unsaved),
        yes=Choice("Try again", again),
        on_the_clock=False,
    )


def stuck(evening: Evening) -> Page:
    """For a page that keeps failing. It asks nothing of the game, so it can always be shown."""
    match = evening.match
    safe = "Every move so far is saved. A game that you put away is under Past games."
    lines = (safe, "The log has the details.") if match else ("The log has the details.",)
    return Page(
        STUCK,
        "Wordwarden",
        Message("Something keeps going wrong", lines, Mood.BAD),
        no=Choice("Undo the last move", match.undo) if match else None,
        more=Choice("Put this game away", evening.put_away, host_only=True) if match else None,
        yes=Choice("Try again", match.start_afresh if match else evening.resume),
        shows_scores=False,
    )
