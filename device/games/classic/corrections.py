"""Looking through the turns, and correcting any of them."""

from dataclasses import replace
from functools import partial

from device.flow.page import Action, Page
from device.flow.phrases import count
from device.flow.widgets import Item, menu
from device.games.classic.figures import board_as_played, turn_row
from device.games.classic.scratch import ClassicMatch, glossary
from device.games.classic.swapping import how_many_swapped
from device.games.crossword.proposal import ProposedPlay
from device.games.crossword.tiles import add_tiles, review
from engine.classic import game as classic
from engine.classic.state import Classic, Kind


def correction(match: ClassicMatch, index: int) -> ProposedPlay:
    game = match.game

    def accept(play: ProposedPlay) -> Page:
        match.record(classic.correct_tiles(match.game, index, play.tiles, glossary(match)))
        return _announce(match, index)

    return ProposedPlay(
        match=match,
        placer=game.players[game.turns[index].player],
        board=game.board_before(index),
        seven_tile_bonus=True,
        accept=accept,
        no_new_tiles=lambda _: match.resume(),
        tiles=dict(game.turns[index].tiles),
    )


def overrule(match: ClassicMatch, index: int, then: Action) -> Page:
    turn = match.game.turns[index]
    play = f"{match.game.players[turn.player]}'s {turn.words[0].text}"
    question = f"Let {play} stand?" if turn.withdrawn else f"Take {play} off?"
    return match.rule(classic.overrule(match.game, index, glossary(match)), question, then, table_only=True)


def turn_item(game: Classic, index: int, action: Action) -> Item:
    row = turn_row(game, game.turns[index])
    return Item(f"{index + 1}. {row.label}", action, row.detail, row.points, figure=board_as_played(game, index))


def choose_turn(match: ClassicMatch, back: Action) -> Page:
    game, here = match.game, partial(choose_turn, match, back)
    items = [turn_item(game, index, partial(_turn, match, index, here)) for index in range(len(game.turns))]
    return replace(menu("turns", match.title, items[::-1], back, prompt="Which turn?"), on_the_clock=False)


def look_back(game: Classic, back: Action) -> Page:
    """A past game, from its last turn to its first."""
    items = [replace(turn_item(game, index, back), verb="Done") for index in reversed(range(len(game.turns)))]
    return menu("past turns", "Past games", items or [Item("No turn was taken", back, verb="Done")], back)


def _turn(match: ClassicMatch, index: int, back: Action) -> Page:
    game, here = match.game, partial(_turn, match, index, back)
    turn = game.turns[index]

    announce = partial(_announce, match, index)

    def no_play(swapped: int) -> Page:
        question = f"Was turn {index + 1}, by {game.players[turn.player]}, a {'swap' if swapped else 'pass'}?"
        return match.rule(classic.correct_to_no_play(game, index, swapped, glossary(match)), question, announce)

    if turn.kind is Kind.PLAY:
        items = [Item("Correct the tiles", partial(review, correction(match, index)))]
    else:
        items = [Item("It was a play", partial(add_tiles, correction(match, index), here))]
    if turn.challenge:
        result = "it stands" if turn.withdrawn else "it comes off"
        items.append(Item("Overrule the challenge", partial(overrule, match, index, announce), result))
    items.append(Item("It was a swap", partial(how_many_swapped, match, no_play, here)))
    if turn.kind is not Kind.PASS:
        items.append(Item("It was a pass", partial(no_play, 0)))
    prompt = f"Turn {index + 1}, by {game.players[turn.player]}"
    return menu("turn", match.title, items, back, prompt=prompt, figure=board_as_played(game, index))


def _announce(match: ClassicMatch, index: int) -> Page:
    turn, number = match.game.turns[index], index + 1
    result = "comes off" if turn.withdrawn else f"now scores {count(turn.gain, 'point')}"
    match.say(f"Corrected. Turn {number} {result}.")
    return match.resume()
