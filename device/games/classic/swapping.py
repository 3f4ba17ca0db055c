"""Asking how many tiles were swapped, which the game's record needs."""

from collections.abc import Callable
from dataclasses import replace

from device.flow.narrowing import narrow, span
from device.flow.page import Action, Page
from device.flow.views import Message, Mood
from device.games.classic.figures import board_of
from device.games.classic.scratch import ClassicMatch
from engine.crossword.scoring import RACK
from engine.errors import RuleError


def how_many_swapped(match: ClassicMatch, chosen: Callable[[int], Page], back: Action) -> Page:
    bag = match.game.tile_count.bag
    advice = [f"By my count the bag has {bag}, and a swap needs {RACK}."] if bag < RACK else []
    panel = Message("Swap how many?", (*advice, "Hold NO to go back."), Mood.ASKING)
    numbers = [str(tiles) for tiles in range(1, RACK + 1)]

    def typed(text: str) -> Page | None:
        return chosen(int(text)) if text in numbers else None

    def from_phone(text: str) -> Page:
        if page := typed(text.strip()):
            return page
        raise RuleError(f"Type a number from 1 to {RACK}.")

    page = Page("swap", match.title, panel, figure=board_of(match.game), on_key=typed, on_text=from_phone)
    page = replace(page, on_phones=replace(panel, lines=tuple(advice)))
    return narrow(numbers, span, lambda _: page, lambda number: chosen(int(number)), back)
