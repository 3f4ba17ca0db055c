"""Entering things on three buttons: each press keeps a third of what is left."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from string import ascii_uppercase
from typing import TypeVar

from device.flow.evening import Evening
from device.flow.inputs import BACKSPACE
from device.flow.page import Action, Choice, Page
from device.flow.views import DONE, Figure, Speller
from engine.errors import WordError
from engine.words.text import clean_word, plain_capitals

T = TypeVar("T")

_SYMBOL_NAMES = {DONE: "Done", "?": "Blank"}


def narrow(
    options: Sequence[T],
    name_of: Callable[[T], str],
    show: Callable[[Sequence[Sequence[T]]], Page],
    chosen: Callable[[T], Page],
    back: Action,
) -> Page:
    """`show` makes the page for three groups, and this gives it its buttons. Holding NO goes back one press."""
    if len(options) == 1:
        return chosen(options[0])
    cuts = [math.ceil(len(options) * third / 3) for third in range(4)]
    groups = [options[cuts[third] : cuts[third + 1]] for third in range(3)]
    here = partial(narrow, options, name_of, show, chosen, back)

    def keep(group: Sequence[T]) -> Choice | None:
        if not group:
            return None
        return Choice(
            _span([name_of(option) for option in group]),
            partial(narrow, group, name_of, show, chosen, here),
            repeats=True,
            device_only=True,
        )

    return replace(show(groups), no=keep(groups[0]), more=keep(groups[1]), yes=keep(groups[2]), undo=back)


def _span(names: Sequence[str]) -> str:
    if len(names) > 1 and names[-1] in _SYMBOL_NAMES.values():
        return f"{_span(names[:-1])}, {names[-1]}"
    return names[0] if len(names) == 1 else f"{names[0]} to {names[-1]}"


def _speller(prompt: str, text: str, groups: Sequence[Sequence[str]], hint: str) -> Speller:
    first, second, third = map("".join, groups)
    return Speller(prompt, text, (first, second, third), hint)


def _symbol_name(symbol: str) -> str:
    return _SYMBOL_NAMES.get(symbol, symbol)


def pick_letter(
    title: str, prompt: str, chosen: Callable[[str], Page], back: Action, *, figure: Figure | None, blank: bool = False
) -> Page:
    """One letter in three presses; "?" is a blank."""
    symbols = ascii_uppercase + "?" * blank

    def typed(character: str) -> Page | None:
        if character == BACKSPACE:
            return back()
        letter = plain_capitals(character)
        return chosen(letter) if letter in tuple(symbols) else None

    def from_phone(text: str) -> Page:
        letter = plain_capitals(text.strip())
        if letter not in tuple(symbols):
            raise WordError("Type one letter, from A to Z.")
        return chosen(letter)

    def show(groups: Sequence[Sequence[str]]) -> Page:
        return Page(
            "letter",
            title,
            _speller(prompt, "", groups, "Hold NO to go back"),
            figure=figure,
            on_key=typed,
            on_text=from_phone,
        )

    return narrow(symbols, _symbol_name, show, chosen, back)


@dataclass(frozen=True)
class TextEntry:
    """A word or a name, from the buttons, the screen or a keyboard."""

    evening: Evening
    title: str
    prompt: str
    done: Callable[[str], Page]
    back: Action
    longest: int = 20
    free: bool = False
    """A keyboard may give any character, as for a name. Otherwise the text is capitals only."""
    figure: Callable[[str], Figure | None] = lambda _: None

    def page(self, text: str = "") -> Page:
        symbols = ascii_uppercase + DONE
        erase = partial(self._add, text, BACKSPACE)

        def show(groups: Sequence[Sequence[str]], hint: str = "Hold NO to rub out, or to go back") -> Page:
            panel = _speller(self.prompt, text, groups, hint)
            on_key = partial(self._typed, text)
            return Page("spell", self.title, panel, figure=self.figure(text), on_key=on_key, on_text=self._from_phone)

        if not self.evening.typing:
            return narrow(symbols, _symbol_name, show, partial(self._add, text), erase)
        # Enter is YES, so for someone at a keyboard YES has to finish the text.
        return replace(
            show([symbols[:9], symbols[9:18], symbols[18:]], "Type, then press Enter"),
            no=Choice("Back", self.back),
            more=Choice("Use the buttons", partial(self._use_buttons, text), device_only=True),
            yes=Choice("Done", partial(self.done, text), device_only=True),
            undo=erase,
        )

    def _use_buttons(self, text: str) -> Page:
        self.evening.typing = False
        return self.page(text)

    def _typed(self, text: str, character: str) -> Page:
        self.evening.typing = True
        return self._add(text, character)

    def _from_phone(self, text: str) -> Page:
        text = text.strip()
        if text and not self.free:
            text = clean_word(text)
        if len(text) > self.longest:
            raise WordError(f"That is too long: the most here is {self.longest} letters.")
        return self.done(text)

    def _add(self, text: str, character: str) -> Page:
        if character == DONE:
            return self.done(text)
        if character == BACKSPACE:
            return self.page(text[:-1]) if text else self.back()
        if not self.free:
            character = "".join(letter for letter in plain_capitals(character) if letter in ascii_uppercase)
        return self.page((text + character)[: self.longest])
