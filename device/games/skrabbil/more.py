"""Skrabbil's menu: challenges, corrections, meanings and homophones."""

from collections.abc import Iterator
from functools import partial

from device.flow.moves import Move, menu_items
from device.flow.page import Action, Page
from device.flow.widgets import Item, end_item, menu
from device.games.crossword.correcting import correct_move
from device.games.crossword.tiles import add_tiles, review
from device.games.skrabbil import challenging
from device.games.skrabbil.figures import board_of
from device.games.skrabbil.homophones import homophones_item
from device.games.skrabbil.looking_back import turn_items
from device.games.skrabbil.meanings import meaning_items
from device.games.skrabbil.outcomes import which_were_got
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


def end_game(match: SkrabbilMatch) -> Page:
    return match.rule(skrabbil.end(match.game), "End the game?")


def _correct_tiles(match: SkrabbilMatch, index: int) -> Page:
    return review(correction(match, index))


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

    items = [Item("Correct the tiles", partial(_correct_tiles, match, index))]
    if turn is not game.open_turn:
        others = (outcome for outcome in (Outcome.GUESSED, Outcome.MISSED) if outcome is not turn.outcome)
        items += [Item(f"It was {outcome}", partial(set_outcome, outcome)) for outcome in others]
        if game.mode is Mode.AYNHARKKY:
            items.append(
                Item("It was stolen", partial(which_were_got, match, index, partial(set_outcome, Outcome.STOLEN), back))
            )
        items += meaning_items(match, index)
    if turn.challenge:
        overrule = partial(challenging.overrule, match, index, announce)
        items.append(Item("Overrule the challenge", overrule, "not a real word" if turn.void else "a real word"))
    prompt = f"Turn {index + 1}, by {game.players[turn.placer]}"
    return menu("turn", match.title, items, back, prompt=prompt, figure=board_of(game, index))
