"""What a werd meant: the device's guess once the guessing is over, and spelling it out for the Dikshunary."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from device.flow.completions import starting_with
from device.flow.lines import vary
from device.flow.match import resting
from device.flow.page import Choice, Job, Page, Timer
from device.flow.spelling import TextEntry
from device.flow.views import Message, Mood
from device.flow.widgets import Item
from device.games.skrabbil import lines
from device.games.skrabbil.figures import board_of
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.skrabbil import game as skrabbil
from engine.skrabbil.state import Mode, Turn
from engine.words.guessing.guesser import guess
from engine.words.lexicon import Lexicon

CANDIDATES = 20
OFFERED = 3
OFFER_SECONDS = 6.0  # Less than the next player needs to lay their tiles.
SHORTEST_OFFERED = 3  # A two-letter cross-werd is not worth a question.


def candidates(match: SkrabbilMatch, turn: Turn, werd: str) -> list[str]:
    """Best first. None is one of the turn's werds, since that would show it to be a real word."""
    found = match.scratch.guesses.get(werd) or guess(match.lexicon, werd, CANDIDATES)
    return [word for word in found if all(word != each.text for each in turn.werds)]


def thinking_ahead(match: SkrabbilMatch, turn: Turn, page: Page) -> Page:
    """While people guess, so does the device, and the voice gets ready for whichever way it goes."""
    werds = [werd.text for werd in turn.werds]
    page = replace(page, next_lines=tuple(f"{werd.text.capitalize()}!" for werd in turn.unguessed[:1]))
    if not set(werds) <= set(match.scratch.guesses):

        def keep(guesses: dict[str, list[str]]) -> Page:
            match.scratch.guesses = guesses
            return match.resume()

        return replace(page, job=Job(lambda _: _think(match.lexicon, werds), keep, lambda _: page))
    offered = (f"{word.lower()}?" for word in candidates(match, turn, werds[0])[:1])
    return replace(page, next_lines=(*page.next_lines, *offered))


def _think(lexicon: Lexicon, werds: Sequence[str]) -> dict[str, list[str]]:
    lines.exclaimed(werds[0])  # Its first use reads the whole word list.
    return {werd: guess(lexicon, werd, CANDIDATES) for werd in werds}


def offer_meanings(match: SkrabbilMatch, more: Choice, first: int = 0) -> Page:
    """The punchline, for each werd just played that has no meaning. Left alone, it gives way to the next turn."""
    game = match.game
    turn = game.turns[-1]
    for at, werd in list(enumerate(turn.werds))[first:]:
        if not werd.meaning and (at == 0 or len(werd.text) >= SHORTEST_OFFERED):
            refused = game.rules.device_tries if game.mode is Mode.DEVICE_GUESSES and at == len(turn.got) else 0
            return _offer(match, more, at, candidates(match, turn, werd.text)[refused : refused + OFFERED])
    return match.resume()


def _offer(match: SkrabbilMatch, more: Choice, at: int, words: Sequence[str]) -> Page:
    game, onward = match.game, partial(offer_meanings, match, more, at + 1)
    index, (word, *others) = len(game.turns) - 1, words

    def agree() -> Page:
        _record(match, index, at, word)
        return onward()

    next_up = f"Or leave it: {game.players[game.next_placer]} is next."
    page = Page(
        "meaning",
        match.title,
        Message(f"{game.turns[index].werds[at].text}... {word.lower()}?", (next_up,), Mood.ASKING),
        no=Choice(f"No, {others[0].lower()}?", partial(_offer, match, more, at, others))
        if others
        else Choice("No, spell it", partial(spell_meaning, match, index, at)),
        more=more,
        yes=Choice("That's it", agree),
        figure=board_of(game),
        remark=f"{vary(game, *lines.WAS_THAT)} {word.lower()}?" if len(words) == OFFERED else "",
        timer=Timer(OFFER_SECONDS, match.resume, waits_for_speech=True),
        also_asks=(game.players[game.turns[index].placer],),
    )
    return resting(match, page)


def meaning_items(match: SkrabbilMatch, index: int) -> list[Item]:
    return [
        Item(f"What {werd.text} means", partial(spell_meaning, match, index, at), werd.meaning.lower())
        for at, werd in enumerate(match.game.turns[index].werds)
    ]


def spell_meaning(match: SkrabbilMatch, index: int, at: int) -> Page:
    turn = match.game.turns[index]
    werd = turn.werds[at].text

    def told(meaning: str) -> Page:
        _record(match, index, at, meaning)
        return match.resume()

    suggest = starting_with(partial(candidates, match, turn, werd))
    page = TextEntry(match.keyboard, "Dikshunary", f"{werd} means", told, match.resume, suggest=suggest).page()
    return replace(page, also_asks=(match.game.players[turn.placer],))


def _record(match: SkrabbilMatch, index: int, at: int, meaning: str) -> None:
    match.record(skrabbil.explain(match.game, index, at, meaning))
    match.say("It is in the Dikshunary.")
