"""Someone alone plays their dealt hand on the device's own screen, with touch, or a mouse and keyboard."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from device.flow.inputs import BACKSPACE, Drag
from device.flow.page import Choice, Page
from device.flow.views import Clock
from device.games.confabulation.mat import Laid, Mat, spread
from device.games.confabulation.mat_figure import KEYS, MatFigure
from device.games.confabulation.notepad import Notepad, notepads, save_notepad
from device.games.confabulation.scratch import ConfabulationMatch
from device.store import StoreError
from engine.confabulation.cards import Hand
from engine.errors import EngineError
from engine.words.text import clean_answer, plain_capitals

LONGEST_TYPED = 24
_NOTE = "cards on the screen"


def with_cards(match: ConfabulationMatch, page: Page, clock: Clock) -> Page:
    """The running clock's page, with the hand on it if it is for the screen."""
    round_ = match.game.rounds[-1]
    if len(round_.playing) > 1 or not round_.hands:
        return page
    mat, word = _mat(match), _word(match)
    if len(word) > 1:
        yes = Choice("Add the word", partial(_add, match), repeats=True, device_only=True)
    else:
        yes = Choice("Turn the card", lambda: _show(match, mat.turned()), repeats=True, device_only=True)
    actions = (_spread_out, _rub_out)
    return replace(
        page,
        yes=yes,
        figure=MatFigure(mat, clock, word, _notepad(match).words),
        rows=tuple(Choice(key, partial(act, match), device_only=True) for key, act in zip(KEYS, actions, strict=True)),
        on_drag=partial(_drag, match),
        on_key=partial(_key, match),
    )


def add_unfinished_word(match: ConfabulationMatch) -> None:
    """At the buzzer, a word that is spelled out counts though it has not been added."""
    if match.scratch.mat and len(word := _word(match)) > 1:
        with suppress(EngineError, StoreError):  # Nothing may hold up the buzzer.
            _write(match, word)
    match.scratch.mat, match.scratch.typed = None, ""


def _mat(match: ConfabulationMatch) -> Mat:
    if match.scratch.mat:
        return match.scratch.mat
    round_ = match.game.rounds[-1]
    hand = round_.dealt_to(round_.playing[0])
    rows, cols = (8, 11) if len(hand) <= 6 else (10, 15)
    saved = match.note(_NOTE, tuple[Hand, Laid])
    cards = saved[1] if saved and saved[0] == hand else spread(len(hand), rows, cols)
    return Mat(hand, rows, cols, round_.rules.overlap, cards)


def _word(match: ConfabulationMatch) -> str:
    return _mat(match).word + match.scratch.typed


def _show(match: ConfabulationMatch, mat: Mat) -> Page:
    if mat.cards != _mat(match).cards:
        with suppress(StoreError):  # Play must not stop for this. The next word reports the trouble.
            match.set_note(_NOTE, (mat.hand, mat.cards))
    match.scratch.mat = mat
    return match.resume()


def _drag(match: ConfabulationMatch, drag: Drag) -> Page:
    before = _mat(match)
    mat, word = before.dragged(drag)
    if word:
        _write(match, word)
    if mat.path != before.path:
        match.scratch.typed = ""
    return _show(match, mat)


def _key(match: ConfabulationMatch, character: str) -> Page:
    word = _word(match)
    letters = "".join(each for each in plain_capitals(character) if "A" <= each <= "Z" or (word and each == " "))
    return _typed(match, word[:-1] if character == BACKSPACE else (word + letters)[:LONGEST_TYPED])


def _add(match: ConfabulationMatch) -> Page:
    _write(match, _word(match))
    return _typed(match, "")


def _rub_out(match: ConfabulationMatch) -> Page:
    """The word in hand or, with none, the latest on the list."""
    notepad = _notepad(match)
    if notepad.words and not _word(match):
        _save(match, notepad.rubbing_out(notepad.words[-1]))
    return _typed(match, "")


def _spread_out(match: ConfabulationMatch) -> Page:
    mat = _mat(match)
    return _show(match, mat.laid(spread(len(mat.hand), mat.rows, mat.cols)))


def _typed(match: ConfabulationMatch, text: str) -> Page:
    """Typing takes over from whatever was lit."""
    match.scratch.typed = text
    return _show(match, replace(_mat(match), path=(), finger=None))


def _write(match: ConfabulationMatch, word: str) -> None:
    _save(match, _notepad(match).adding(clean_answer(word)))


def _notepad(match: ConfabulationMatch) -> Notepad:
    return notepads(match, len(match.game.rounds) - 1)[match.game.rounds[-1].playing[0]]


def _save(match: ConfabulationMatch, notepad: Notepad) -> None:
    save_notepad(match, len(match.game.rounds) - 1, match.game.rounds[-1].playing[0], notepad)
