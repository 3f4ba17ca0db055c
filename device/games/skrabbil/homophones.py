"""Whether a guess sounds like the word that was meant."""

from collections.abc import Sequence
from functools import partial

from device.flow.completions import starting_with
from device.flow.page import Action, Page
from device.flow.spelling import TextEntry
from device.flow.views import Message, Mood
from device.flow.widgets import Item, menu, tell
from device.games.skrabbil.meanings import CANDIDATES, candidates
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.errors import RuleError
from engine.skrabbil.state import Mode, Outcome
from engine.words.guessing.guesser import guess
from engine.words.sounds import sounds_same

TITLE = "Sound the same?"


def homophones_item(match: SkrabbilMatch, back: Action) -> Item:
    game, turn = match.game, match.game.open_turn
    steal_to_come = turn and game.mode is Mode.AYNHARKKY and turn.outcome is Outcome.GUESSING
    warning = f"{game.players[game.thief(turn)]}, look away" if turn and steal_to_come else ""
    return Item("Do two words sound the same?", partial(_which_werd, match, back), warning)


def compare_sounds(match: SkrabbilMatch, first: str, second: str) -> Page:
    verdict = _verdict(match, first, second)
    match.say(f"{verdict.headline}.")
    return tell("sounds", TITLE, verdict, match.resume)


def _which_werd(match: SkrabbilMatch, back: Action) -> Page:
    """Likely words are shown for one werd only, since the others may be still to guess."""
    werds = [werd.text for turn in match.game.turns[-1:] for werd in turn.werds]
    if len(werds) <= 1:
        return _ask(match, back, werds, *werds)
    items = [Item(werd, partial(_ask, match, back, werds, werd)) for werd in werds]
    return menu("which werd", TITLE, items, back, prompt="For which werd?")


def _ask(match: SkrabbilMatch, back: Action, played: Sequence[str], werd: str = "") -> Page:
    likely = candidates(match, match.game.turns[-1], werd) if werd else []

    def second_word(meant: str) -> Page:
        def alike() -> list[str]:
            words = [*likely, *guess(match.lexicon, meant, CANDIDATES)]
            others = [word for word in words if word != meant and word not in played]
            return sorted(others, key=lambda word: not sounds_same(match.lexicon, meant, word))

        # The first word is not shown again: it may be the placer's secret, with a steal still to come.
        compare, suggest = partial(compare_sounds, match, meant), starting_with(alike)
        return TextEntry(match.keyboard, TITLE, "The word that was guessed", compare, back, suggest=suggest).page()

    suggest = starting_with(lambda: likely)
    return TextEntry(match.keyboard, TITLE, "The word that was meant", second_word, back, suggest=suggest).page()


def _verdict(match: SkrabbilMatch, first: str, second: str) -> Message:
    game = match.game
    if game.challengers and {first, second} & {werd.text for werd in game.turns[-1].werds}:
        raise RuleError("That is spelled like a werd just played. Only a challenge can look it up.")
    match sounds_same(match.lexicon, first, second):
        case True:
            return Message("They sound the same", ("The guess counts.",), Mood.GOOD)
        case False:
            return Message("They sound different", ("The guess does not count.",), Mood.BAD)
        case _:
            return Message("I am not sure", ("The placer decides.",), Mood.ASKING)
