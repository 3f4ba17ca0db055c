"""Skrabbil's menu: challenges, corrections, meanings and homophones."""

from functools import partial

from device.flow.menus.options import end_item, in_game_items
from device.flow.page import Action, Page
from device.flow.spelling import TextEntry
from device.flow.views import Message, Mood
from device.flow.widgets import Item, menu, tell
from device.games.crossword.tiles import add_tiles, review
from device.games.skrabbil.challenging import who_challenges
from device.games.skrabbil.figures import board_of
from device.games.skrabbil.outcomes import which_were_got
from device.games.skrabbil.plays import correction, next_play
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.errors import RuleError
from engine.skrabbil import game as skrabbil
from engine.skrabbil.state import Mode, Outcome
from engine.words.sounds import sounds_same

SOUNDS_TITLE = "Sound the same?"


def more(match: SkrabbilMatch) -> Page:
    game = match.game
    here, last = partial(more, match), len(game.turns) - 1
    items = []
    if game.turns and (turn := game.turns[last]).tiles:
        correct = partial(_correct_tiles, match, last)
        if game.challengers:
            items.append(
                Item("Challenge", partial(who_challenges, match, correct), f"{game.players[turn.placer]}'s play")
            )
        items.append(Item("Correct the tiles", correct, turn.werds[0].text))
        if turn.settled and not turn.void:
            items += _meaning_items(match, last)
    if not game.open_turn:
        items.append(Item("Enter tiles by hand", partial(add_tiles, next_play(match))))
    items.append(Item("Do two words sound the same?", partial(_first_word, match, here)))
    if any(turn.tiles for turn in game.turns):
        items.append(Item("Correct any turn", partial(_turns, match, here)))
    if not game.open_turn:
        items.append(end_item(match.kit.title, partial(end_game, match), here))
    return menu(
        "skrabbil menu", match.kit.title, [*items, *in_game_items(match, here)], match.resume, figure=board_of(game)
    )


def end_game(match: SkrabbilMatch) -> Page:
    return match.make(skrabbil.end(match.game))


def _correct_tiles(match: SkrabbilMatch, index: int) -> Page:
    return review(correction(match, index))


def _turns(match: SkrabbilMatch, back: Action) -> Page:
    game = match.game
    items = [
        Item(
            f"{index + 1}. {turn.werds[0].text}",
            partial(_turn, match, index, partial(_turns, match, back)),
            f"{game.players[turn.placer]}, {'a real word' if turn.void else turn.outcome}",
            turn.points,
            figure=board_of(game, index),
        )
        for index, turn in enumerate(game.turns)
        if turn.tiles
    ]
    return menu("turns", match.kit.title, items[::-1], back, prompt="Which turn?")


def _turn(match: SkrabbilMatch, index: int, back: Action) -> Page:
    game = match.game
    turn = game.turns[index]

    def set_outcome(outcome: Outcome, got: frozenset[int] = frozenset()) -> Page:
        match.record(skrabbil.correct_outcome(game, index, outcome, got))
        match.say(f"Turn {index + 1} was {outcome}.")
        return match.resume()

    def overrule() -> Page:
        match.record(skrabbil.overrule(game, index))
        match.say("Overruled.")
        return match.resume()

    items = [Item("Correct the tiles", partial(_correct_tiles, match, index))]
    if turn is not game.open_turn:
        others = (outcome for outcome in (Outcome.GUESSED, Outcome.MISSED) if outcome is not turn.outcome)
        items += [Item(f"It was {outcome}", partial(set_outcome, outcome)) for outcome in others]
        if game.mode is Mode.AYNHARKKY:
            items.append(
                Item("It was stolen", partial(which_were_got, match, index, partial(set_outcome, Outcome.STOLEN), back))
            )
        items += _meaning_items(match, index)
    if turn.challenge:
        items.append(Item("Overrule the challenge", overrule, "not a real word" if turn.void else "a real word"))
    prompt = f"Turn {index + 1}, by {game.players[turn.placer]}"
    return menu("turn", match.kit.title, items, back, prompt=prompt, figure=board_of(game, index))


def _meaning_items(match: SkrabbilMatch, index: int) -> list[Item]:
    def ask(at: int, werd: str) -> Page:
        def told(meaning: str) -> Page:
            if meaning:
                match.record(skrabbil.explain(match.game, index, at, meaning))
                match.say("It is in the Dikshunary.")
            return match.resume()

        return TextEntry(match.evening, "Dikshunary", f"{werd} means", told, match.resume).page()

    werds = enumerate(match.game.turns[index].werds)
    return [Item(f"What {werd.text} means", partial(ask, at, werd.text), werd.meaning.lower()) for at, werd in werds]


def compare_sounds(match: SkrabbilMatch, first: str, second: str) -> Page:
    verdict = _verdict_on_sounds(match, first, second)
    match.say(f"{verdict.headline}.")
    return tell("sounds", SOUNDS_TITLE, verdict, match.resume)


def _verdict_on_sounds(match: SkrabbilMatch, first: str, second: str) -> Message:
    game = match.game
    if game.challengers and {first, second} & {werd.text for werd in game.turns[-1].werds}:
        raise RuleError("That is spelled like a werd just played. Only a challenge can look it up.")
    match sounds_same(match.evening.lexicon, first, second):
        case True:
            return Message("They sound the same", ("The guess counts.",), Mood.GOOD)
        case False:
            return Message("They sound different", ("The guess does not count.",), Mood.BAD)
        case _:
            return Message("I am not sure", ("The placer decides.",), Mood.ASKING)


def _first_word(match: SkrabbilMatch, back: Action) -> Page:
    def compare(first: str, second: str) -> Page:
        return compare_sounds(match, first, second) if second else back()

    def second_word(first: str) -> Page:
        # The first word is not shown again: it may be the placer's secret, with a steal still to come.
        return (
            TextEntry(match.evening, SOUNDS_TITLE, "The word that was guessed", partial(compare, first), back).page()
            if first
            else back()
        )

    return TextEntry(match.evening, SOUNDS_TITLE, "The word that was meant", second_word, back).page()
