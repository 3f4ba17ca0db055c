"""Entering letters and words on three buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from string import ascii_uppercase

from device.flow.completions import Suggest
from device.flow.inputs import BACKSPACE
from device.flow.keys import Key, Keys, Whole
from device.flow.narrowing import Groups, narrow, span, thirds
from device.flow.page import Action, Choice, Page
from device.flow.views import DONE, Figure, Speller
from engine.errors import WordError
from engine.words.text import clean_answer, clean_word, plain_capitals

_SYMBOL_NAMES = {DONE: "Done", "?": "Blank", " ": "Space"}


def _label(group: Sequence[Key]) -> str:
    if wholes := _wholes(group):
        return wholes[0] if len(wholes) == 1 else "One of these"
    symbols = _symbols(group)
    letters = [symbol for symbol in symbols if symbol not in _SYMBOL_NAMES]
    named = [_SYMBOL_NAMES[symbol] for symbol in symbols if symbol in _SYMBOL_NAMES]
    return ", ".join([span(letters), *named] if letters else named)


def _symbols(group: Sequence[Key]) -> str:
    return "".join(key for key in group if isinstance(key, str))


def _wholes(group: Sequence[Key]) -> tuple[str, ...]:
    return tuple(key.text for key in group if isinstance(key, Whole))


def _speller(prompt: str, text: str, groups: Groups[Key], hint: str) -> Speller:
    first, second, third = map(_symbols, groups)
    return Speller(prompt, text, (first, second, third), hint, tuple(map(_wholes, groups)))


def pick_letter(
    title: str, prompt: str, chosen: Callable[[str], Page], back: Action, *, figure: Figure | None, blank: bool = False
) -> Page:
    """One letter in three presses; "?" is a blank."""

    def show(groups: Groups[str]) -> Page:
        return Page("letter", title, _speller(prompt, "", groups, "Hold NO to go back"), figure=figure)

    return pick_symbol(ascii_uppercase + "?" * blank, show, chosen, back, "Type one letter, from A to Z.")


def pick_symbol(
    symbols: str, show: Callable[[Groups[str]], Page], chosen: Callable[[str], Page], back: Action, wanted: str
) -> Page:
    """From the buttons, a key or a phone. A phone that sends anything else is told what is `wanted`."""

    def typed(character: str) -> Page | None:
        symbol = plain_capitals(character)
        return chosen(symbol) if symbol in tuple(symbols) else back() if character == BACKSPACE else None

    def from_phone(text: str) -> Page:
        if page := typed(text.strip()):
            return page
        raise WordError(wanted)

    return narrow(symbols, _label, lambda groups: replace(show(groups), on_key=typed, on_text=from_phone), chosen, back)


@dataclass
class Keyboard:
    in_use: bool = False
    """The last text came from a keyboard or the screen, so the next probably will."""


@dataclass(frozen=True)
class TextEntry:
    """A word or a name, from the buttons, the screen or a keyboard."""

    keyboard: Keyboard
    title: str
    prompt: str
    done: Callable[[str], Page]
    back: Action
    longest: int = 20
    free: bool = False
    """A keyboard may give any character, as for a name. Otherwise the text is capitals only."""
    figure: Callable[[str], Figure | None] = lambda _: None
    suggest: Suggest = lambda _: ()
    """Choosing one of these finishes the text, just as it is given here."""
    spaces: bool = False
    """The buttons have a space bar."""
    from_phone: Callable[[str], Page] | None = None
    """Takes a phone's text just as it was typed, in place of `done`."""
    may_be_empty: bool = False
    """Otherwise, finishing with no text goes back."""

    def page(self, text: str = "") -> Page:
        after_a_word = self.spaces and text and not text.endswith(" ")
        symbols = ascii_uppercase + (" " if after_a_word else "") + DONE
        erase = partial(self._add, text, BACKSPACE)

        def show(groups: Groups[Key], hint: str = "Hold NO to rub out, or to go back") -> Page:
            panel = _speller(self.prompt, text, groups, hint)
            on_key, on_text = partial(self._typed, text), self.from_phone or self._from_phone
            return Page("spell", self.title, panel, figure=self.figure(text), on_key=on_key, on_text=on_text)

        if not self.keyboard.in_use:
            keys = Keys(symbols, text, self.suggest(text))
            return narrow(keys.options, _label, show, partial(self._chosen, text), erase, keys.split)
        # Enter is YES, so for someone at a keyboard YES has to finish the text.
        return replace(
            show(thirds(symbols), "Type, then press Enter"),
            no=Choice("Back", self.back),
            more=Choice("Use the buttons", partial(self._use_buttons, text), device_only=True),
            yes=Choice("Done", partial(self._add, text, DONE), device_only=True),
            undo=erase,
        )

    def _chosen(self, text: str, key: Key) -> Page:
        return self.done(key.text) if isinstance(key, Whole) else self._add(text, key)

    def _use_buttons(self, text: str) -> Page:
        self.keyboard.in_use = False
        return self.page(text)

    def _typed(self, text: str, character: str) -> Page:
        self.keyboard.in_use = True
        return self._add(text, character)

    def _from_phone(self, text: str) -> Page:
        text = text.strip()
        if text and not self.free:
            text = clean_answer(text) if self.spaces else clean_word(text)
        if len(text) > self.longest:
            raise WordError(f"That is too long: the most here is {self.longest} letters.")
        return self._finish(text)

    def _finish(self, text: str) -> Page:
        return self.done(text) if text or self.may_be_empty else self.back()

    def _add(self, text: str, character: str) -> Page:
        if character == DONE:
            return self._finish(text.strip())
        if character == BACKSPACE:
            return self.page(text[:-1]) if text else self.back()
        if not (self.free or (self.spaces and character == " ")):
            character = "".join(letter for letter in plain_capitals(character) if letter in ascii_uppercase)
        return self.page((text + character)[: self.longest])
