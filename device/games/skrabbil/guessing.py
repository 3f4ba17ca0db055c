"""The guess and the steal. Nothing here may depend on whether a werd is a real word, or say one before the verdict."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from device.flow.cues import Cue
from device.flow.page import Action, Choice, Page
from device.flow.phrases import count
from device.flow.widgets import working
from device.games.crossword.figure import words_panel
from device.games.skrabbil import lines
from device.games.skrabbil.meanings import candidates, thinking_ahead
from device.games.skrabbil.more import asking, more, which_were_got
from device.games.skrabbil.reveal import reveal
from device.games.skrabbil.scratch import SkrabbilMatch
from device.games.skrabbil.seals import sealed_words
from engine.skrabbil import game as skrabbil
from engine.skrabbil.events import Judged
from engine.skrabbil.state import Mode, Outcome, Turn


def guessing(match: SkrabbilMatch) -> Page:
    game, turn = match.game, match.game.turns[-1]
    if turn.outcome is Outcome.STEALING:
        return thinking_ahead(match, turn, _steal(match, turn))
    if (guesser := game.guesser(turn)) is None:
        return replace(_think(match, turn), says=lines.worth(turn))
    name = game.players[guesser]
    panel = words_panel(turn.werds, game.board, f"Can {name} guess {'it' if len(turn.werds) == 1 else 'them all'}?")
    missed = Choice("Missed", partial(_missed, match, turn))
    guessed = Choice("Guessed", lambda: _verdict(match, skrabbil.guess_all(game, sealed_words(match, turn))))
    page = asking(match, "guess", panel, missed, guessed, f"{lines.worth(turn)} Over to {name}.")
    return thinking_ahead(match, turn, page)


def _missed(match: SkrabbilMatch, turn: Turn) -> Page:
    game = match.game
    if game.mode is not Mode.AYNHARKKY:
        return _verdict(match, skrabbil.miss(game, meanings=sealed_words(match, turn)))

    def to_the_thief(got: frozenset[int]) -> Page:
        return _judge(match, skrabbil.miss(game, got), missed)

    def missed() -> Page:
        match.announcer.sound(Cue.WRONG)
        return match.resume()

    return which_were_got(match, len(game.turns) - 1, to_the_thief, match.resume)


def _steal(match: SkrabbilMatch, turn: Turn) -> Page:
    game, thief = match.game, match.game.players[match.game.thief(turn)]

    def decide(*, stolen: bool) -> Page:
        return _verdict(match, skrabbil.steal(game, stolen=stolen, meanings=sealed_words(match, turn)))

    panel = words_panel(turn.unguessed, game.board, f"{thief} can steal for {turn.steal_points}.")
    no, yes = Choice("No steal", partial(decide, stolen=False)), Choice("Stolen", partial(decide, stolen=True))
    says = f"Don't tell! {thief} can steal: {count(turn.steal_points, 'point')}."
    return replace(asking(match, "steal", panel, no, yes, says), title="Don't tell!")


def _think(match: SkrabbilMatch, turn: Turn) -> Page:
    """The device guesses from the letters alone, and never offers a werd's own spelling, real word or not."""

    def think(_: object) -> list[list[str]]:
        return [candidates(match, turn, werd.text)[: match.game.rules.device_tries] for werd in turn.werds]

    return working(match.title, "Let me think", think, partial(_device_guess, match, turn, ()), partial(more, match))


def _device_guess(match: SkrabbilMatch, turn: Turn, right: tuple[str, ...], guesses: Sequence[Sequence[str]]) -> Page:
    """`right` holds the words guessed so far, and `guesses` what is left to try for each remaining werd."""
    game = match.game
    if not guesses:
        return _verdict(match, skrabbil.guess_all(game, right))
    if not guesses[0]:
        meanings = [*right, *sealed_words(match, turn)[len(right) :]]
        return _verdict(match, skrabbil.miss(game, range(len(right)), meanings))
    word, *others = guesses[0]
    panel = words_panel([turn.werds[len(right)]], game.board, f"Is it {word}?")
    no = Choice("No, try again" if others else "No", partial(_device_guess, match, turn, right, [others, *guesses[1:]]))
    yes = Choice("Yes", partial(_device_guess, match, turn, (*right, word), guesses[1:]))
    next_lines = (lines.exclaimed(turn.werds[0].text), f"{word.lower()}.", *(f"{each.lower()}?" for each in others))
    return replace(asking(match, "device guess", panel, no, yes, f"Is it: {word.lower()}?"), next_lines=next_lines)


def _judge(match: SkrabbilMatch, event: Judged, then: Action) -> Page:
    """The placer judges (ruling K14). A host who answers for them cannot do so in their own favour."""
    game, turn = match.game, match.game.turns[-1]
    if match.actor == game.players[turn.placer]:
        match.record(event)
        return then()
    winner = {Outcome.GUESSED: game.guesser(turn), Outcome.STOLEN: game.thief(turn)}.get(event.outcome)
    outcome = Outcome.MISSED if event.outcome is Outcome.STEALING else event.outcome
    question = f"Was {game.players[turn.placer]}'s play {outcome}?"
    return match.rule(event, question, then, table_only=winner is not None and match.actor == game.players[winner])


def _verdict(match: SkrabbilMatch, event: Judged) -> Page:
    return _judge(match, event, partial(reveal, match, match.game.totals))
