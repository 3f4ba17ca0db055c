"""Skrabbil's menu: challenges, corrections, meanings and homophones."""

from collections.abc import Callable, Iterator
from functools import partial

from device.flow.match import resting
from device.flow.moves import Move, menu_items
from device.flow.page import Action, Choice, Page
from device.flow.views import Mood, Panel
from device.flow.widgets import Item, end_item, menu
from device.games.crossword.moves import correct_move
from device.games.crossword.tiles import add_tiles, review
from device.games.skrabbil import challenging
from device.games.skrabbil.figures import board_of, turn_items
from device.games.skrabbil.homophones import homophones_item
from device.games.skrabbil.meanings import meaning_items
from device.games.skrabbil.plays import announce_correction, correction, next_play, swap
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.skrabbil import game as skrabbil
from engine.skrabbil.state import Mode, Outcome


def moves(match: SkrabbilMatch) -> Iterator[Move]:
    game = match.game
    if game.challengers:
        yield challenging.move(match, correction(match, len(game.turns) - 1))
    if not game.over:
        latest = game.turns[-1].werds[0].text if game.turns and game.turns[-1].tiles else ""
        yield correct_move(game.players, [dict(turn.tiles) for turn in game.turns], partial(correction, match), latest)


def more(match: SkrabbilMatch) -> Page:
    game, here = match.game, partial(more, match)
    items = menu_items(moves(match))
    if game.turns and game.turns[-1].settled and not game.turns[-1].void:
        items += meaning_items(match, len(game.turns) - 1)
    if not game.open_turn:
        items.append(Item("Enter tiles by hand", partial(add_tiles, next_play(match))))
        if game.rules.swap_tiles:
            items.append(Item("Swap tiles", partial(swap, match), f"as {game.players[game.next_placer]}'s turn"))
    items.append(homophones_item(match, here))
    if any(turn.tiles for turn in game.turns):
        items.append(Item("Correct any turn", partial(_turns, match, here)))
    if not game.open_turn:
        items.append(end_item(match.title, partial(end_game, match), here))
    return menu("skrabbil menu", match.title, [*items, *match.device_items(here)], match.resume, figure=board_of(game))


def asking(match: SkrabbilMatch, name: str, panel: Panel, no: Choice, yes: Choice | None, says: str = "") -> Page:
    """A page where the game waits for an answer, beside the board, with the menu on MORE."""
    game = match.game
    to_menu = Choice("Challenge or more" if game.open_turn and game.challengers else "More", partial(more, match))
    return resting(match, Page(name, match.title, panel, no, to_menu, yes, board_of(game), says))


def end_game(match: SkrabbilMatch) -> Page:
    return match.rule(skrabbil.end(match.game), "End the game?")


def _turns(match: SkrabbilMatch, back: Action) -> Page:
    items = turn_items(match.game, lambda index: _turn(match, index, partial(_turns, match, back)))
    return menu("turns", match.title, items[::-1], back, prompt="Which turn?")


def _turn(match: SkrabbilMatch, index: int, back: Action) -> Page:
    game = match.game
    turn = game.turns[index]
    announce = partial(announce_correction, match, game, index)

    def set_outcome(outcome: Outcome, got: frozenset[int] = frozenset()) -> Page:
        question = f"Was {game.players[turn.placer]}'s {turn.werds[0].text} {outcome}?"
        return match.rule(skrabbil.correct_outcome(game, index, outcome, got), question, announce)

    items = [Item("Correct the tiles", partial(review, correction(match, index)))]
    if turn is not game.open_turn:
        others = (outcome for outcome in (Outcome.GUESSED, Outcome.MISSED) if outcome is not turn.outcome)
        items += [Item(f"It was {outcome}", partial(set_outcome, outcome)) for outcome in others]
        if game.mode is Mode.AYNHARKKY:
            stolen = partial(set_outcome, Outcome.STOLEN)
            items.append(Item("It was stolen", partial(which_were_got, match, index, stolen, back)))
        items += meaning_items(match, index)
    if turn.challenge:
        overrule = partial(challenging.overrule, match, index, announce)
        items.append(Item("Overrule the challenge", overrule, "not a real word" if turn.void else "a real word"))
    prompt = f"Turn {index + 1}, by {game.players[turn.placer]}"
    return menu("turn", match.title, items, back, prompt=prompt, figure=board_of(game, index))


def which_were_got(match: SkrabbilMatch, index: int, done: Callable[[frozenset[int]], Page], back: Action) -> Page:
    """The werds that the first guesser got, which decide what a steal is worth."""
    game, turn = match.game, match.game.turns[index]
    guesser = game.guesser(turn)
    if len(turn.werds) == 1 or guesser is None:
        return done(frozenset())

    def ask(got: frozenset[int]) -> Page:
        if got and len(got) == len(turn.werds) - 1:
            return done(got)
        items = [Item("That is all" if got else "None of them", partial(done, got))]
        for at, werd in enumerate(turn.werds):
            detail, mood = ("guessed", Mood.GOOD) if at in got else ("", Mood.PLAIN)
            items.append(Item(werd.text, partial(ask, got ^ {at}), detail, werd.points, mood))
        prompt = f"Which did {game.players[guesser]} get first?"
        return menu("which were got", match.title, items, back, prompt=prompt, figure=board_of(game, index))

    return ask(frozenset())
