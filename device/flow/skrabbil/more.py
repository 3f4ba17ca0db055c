"""Skrabbil's menu: challenges, corrections, meanings and homophones."""

from functools import partial

from device.flow.menus.options import end_item, in_game_items
from device.flow.page import Action, Page
from device.flow.setup import SKRABBIL
from device.flow.skrabbil.challenging import who_challenges
from device.flow.skrabbil.figures import board_of
from device.flow.skrabbil.outcomes import which_were_got
from device.flow.skrabbil.tiles import Draft, add_tiles, review
from device.flow.spelling import TextEntry
from device.flow.table import Table
from device.flow.views import Message, Mood
from device.flow.widgets import Item, menu, tell
from engine.errors import RuleError
from engine.skrabbil import game as skrabbil
from engine.skrabbil.state import Mode, Outcome
from engine.words.sounds import sounds_same


def more(table: Table) -> Page:
    game = table.skrabbil
    here, last = partial(more, table), len(game.turns) - 1
    items = []
    if game.turns and (turn := game.turns[last]).tiles:
        correct = partial(_correct_tiles, table, last)
        if game.challengers:
            items.append(
                Item("Challenge", partial(who_challenges, table, correct), f"{game.players[turn.placer]}'s play")
            )
        items.append(Item("Correct the tiles", correct, turn.werds[0].text))
        if turn.settled and not turn.void:
            items += _meaning_items(table, last)
    if not game.open_turn:
        items.append(Item("Enter tiles by hand", partial(add_tiles, Draft.next_turn(table))))
    items.append(Item("Do two words sound the same?", partial(_first_word, table, here)))
    if any(turn.tiles for turn in game.turns):
        items.append(Item("Correct any turn", partial(_turns, table, here)))
    if not game.open_turn:
        items.append(end_item(SKRABBIL, partial(end_game, table), here))
    return menu("skrabbil menu", SKRABBIL, [*items, *in_game_items(table, here)], table.resume, figure=board_of(game))


def end_game(table: Table) -> Page:
    table.record(skrabbil.end(table.skrabbil))
    return table.resume()


def _correct_tiles(table: Table, index: int) -> Page:
    return review(Draft.correcting(table, index))


def _turns(table: Table, back: Action) -> Page:
    game = table.skrabbil
    items = [
        Item(
            f"{index + 1}. {turn.werds[0].text}",
            partial(_turn, table, index, partial(_turns, table, back)),
            f"{game.players[turn.placer]}, {'a real word' if turn.void else turn.outcome}",
            turn.points,
            figure=board_of(game, index),
        )
        for index, turn in enumerate(game.turns)
        if turn.tiles
    ]
    return menu("turns", SKRABBIL, items[::-1], back, prompt="Which turn?")


def _turn(table: Table, index: int, back: Action) -> Page:
    game = table.skrabbil
    turn = game.turns[index]

    def set_outcome(outcome: Outcome, got: frozenset[int] = frozenset()) -> Page:
        table.record(skrabbil.correct_outcome(game, index, outcome, got))
        table.say(f"Turn {index + 1} was {outcome}.")
        return table.resume()

    def overrule() -> Page:
        table.record(skrabbil.overrule(game, index))
        table.say("Overruled.")
        return table.resume()

    items = [Item("Correct the tiles", partial(_correct_tiles, table, index))]
    if turn is not game.open_turn:
        others = (outcome for outcome in (Outcome.GUESSED, Outcome.MISSED) if outcome is not turn.outcome)
        items += [Item(f"It was {outcome}", partial(set_outcome, outcome)) for outcome in others]
        if game.mode is Mode.AYNHARKKY:
            items.append(
                Item("It was stolen", partial(which_were_got, game, index, partial(set_outcome, Outcome.STOLEN), back))
            )
        items += _meaning_items(table, index)
    if turn.challenge:
        items.append(Item("Overrule the challenge", overrule, "not a real word" if turn.void else "a real word"))
    prompt = f"Turn {index + 1}, by {game.players[turn.placer]}"
    return menu("turn", SKRABBIL, items, back, prompt=prompt, figure=board_of(game, index))


def _meaning_items(table: Table, index: int) -> list[Item]:
    def ask(at: int, werd: str) -> Page:
        def told(meaning: str) -> Page:
            if meaning:
                table.record(skrabbil.explain(table.skrabbil, index, at, meaning))
                table.say("It is in the Dikshunary.")
            return table.resume()

        return TextEntry(table, "Dikshunary", f"{werd} means", told, table.resume).page()

    werds = enumerate(table.skrabbil.turns[index].werds)
    return [Item(f"What {werd.text} means", partial(ask, at, werd.text), werd.meaning.lower()) for at, werd in werds]


def compare_sounds(table: Table, first: str, second: str) -> Message:
    game = table.skrabbil
    if game.challengers and {first, second} & {werd.text for werd in game.turns[-1].werds}:
        raise RuleError("That is spelled like a werd just played. Only a challenge can look it up.")
    match sounds_same(table.lexicon, first, second):
        case True:
            return Message("They sound the same", ("The guess counts.",), Mood.GOOD)
        case False:
            return Message("They sound different", ("The guess does not count.",), Mood.BAD)
        case _:
            return Message("I am not sure", ("The placer decides.",), Mood.ASKING)


def _first_word(table: Table, back: Action) -> Page:
    title = "Sound the same?"

    def compare(first: str, second: str) -> Page:
        if not second:
            return back()
        message = compare_sounds(table, first, second)
        table.say(f"{message.headline}.")
        return tell("sounds", title, message, table.resume)

    def second_word(first: str) -> Page:
        # The first word is not shown again: it may be the placer's secret, with a steal still to come.
        return (
            TextEntry(table, title, "The word that was guessed", partial(compare, first), back).page()
            if first
            else back()
        )

    return TextEntry(table, title, "The word that was meant", second_word, back).page()
