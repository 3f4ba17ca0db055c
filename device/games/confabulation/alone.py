"""Someone alone plays their dealt hand on the device's own screen, with touch, or a mouse and keyboard."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from device.flow.inputs import BACKSPACE, Drag
from device.flow.page import Choice, Page
from device.flow.views import Clock
from device.games.confabulation.mat import Laid, Mat, spread
from device.games.confabulation.mat_figure import MatFigure
from device.games.confabulation.notepad import notepads, save_notepad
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
    words = notepads(match, len(match.game.rounds) - 1)[round_.playing[0]].words
    if len(word) > 1:
        yes = Choice("Add the word", partial(_add, match), repeats=True, device_only=True)
    else:
        yes = Choice("Turn the card", lambda: _show(match, mat.turned()), repeats=True, device_only=True)
    spread_out = mat.laid(spread(len(mat.hand), mat.rows, mat.cols))
    return replace(
        page,
        yes=yes,
        figure=MatFigure(mat, clock, word, words),
        rows=(Choice("Spread out", partial(_show, match, spread_out), device_only=True),),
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
    """Typing takes over from whatever was lit."""
    word = _word(match)
    letters = "".join(each for each in plain_capitals(character) if "A" <= each <= "Z" or (word and each == " "))
    match.scratch.typed = word[:-1] if character == BACKSPACE else (word + letters)[:LONGEST_TYPED]
    return _show(match, replace(_mat(match), path=(), finger=None))


def _add(match: ConfabulationMatch) -> Page:
    _write(match, _word(match))
    match.scratch.typed = ""
    return _show(match, replace(_mat(match), path=(), finger=None))


def _write(match: ConfabulationMatch, word: str) -> None:
    index, player = len(match.game.rounds) - 1, match.game.rounds[-1].playing[0]
    save_notepad(match, index, player, notepads(match, index)[player].adding(clean_answer(word)))
