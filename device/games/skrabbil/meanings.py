"""What a werd meant: the device's guesses, and spelling it out for the Dikshunary."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from device.flow.completions import starting_with
from device.flow.page import Job, Page
from device.flow.spelling import TextEntry
from device.flow.widgets import Item
from device.games.skrabbil import lines
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.skrabbil import game as skrabbil
from engine.skrabbil.state import Turn
from engine.words.guessing.guesser import guess
from engine.words.lexicon import Lexicon

CANDIDATES = 20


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


def meaning_items(match: SkrabbilMatch, index: int) -> list[Item]:
    return [
        Item(f"What {werd.text} means", partial(spell_meaning, match, index, at), werd.meaning.lower())
        for at, werd in enumerate(match.game.turns[index].werds)
    ]


def spell_meaning(match: SkrabbilMatch, index: int, at: int) -> Page:
    turn = match.game.turns[index]
    werd = turn.werds[at].text

    def told(meaning: str) -> Page:
        record_meaning(match, index, at, meaning)
        return match.resume()

    suggest = starting_with(partial(candidates, match, turn, werd))
    page = TextEntry(match.keyboard, "Dikshunary", f"{werd} means", told, match.resume, suggest=suggest).page()
    return replace(page, also_asks=(match.game.players[turn.placer],))


def record_meaning(match: SkrabbilMatch, index: int, at: int, meaning: str) -> None:
    match.record(skrabbil.explain(match.game, index, at, meaning))
    match.say("It is in the Dikshunary.")
