"""The page for wherever a game of Classic stands, its menu, and who may do what."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from device.flow.match import resting
from device.flow.moves import Move, menu_items
from device.flow.page import Choice, Page
from device.flow.views import Message, Panel
from device.flow.widgets import Item, menu
from device.games.classic import challenging, clocks, lines
from device.games.classic.corrections import choose_turn
from device.games.classic.ending import ending_now, how_did_it_end, rack_items, settling
from device.games.classic.figures import board_of
from device.games.classic.plays import correction, next_play, other_turns
from device.games.classic.scratch import ClassicMatch, own_list
from device.games.crossword.figure import words_panel
from device.games.crossword.moves import correct_move
from device.games.crossword.proposal import ProposedPlay
from device.games.crossword.turns import ask_about_second_play, how_to_play_tiles, taking_tiles
from engine.classic.own_list import FILE_NAME


def current(match: ClassicMatch) -> Page | None:
    if match.game.over:
        return None
    game, play, more = match.game, next_play(match), Choice("More", partial(_more, match))
    if ending := ending_now(match):
        return resting(match, settling(match, ending, more))
    if second_play := ask_about_second_play(play, match.scratch, more):
        return resting(match, second_play)
    if game.rules.minutes and match.scratch.paused:
        return resting(match, _paused(match, play, more))
    title = f"{game.tile_count.bag} in the bag"
    page = Page("placing", title, _panel(match, play), more=more, figure=board_of(game), says=lines.whose_turn(game))
    page = resting(match, taking_tiles(play, page))
    return clocks.ticking(match, page) if game.rules.minutes else page


def _panel(match: ClassicMatch, play: ProposedPlay) -> Panel:
    """The last play stays on show, for anyone who thinks of challenging it."""
    game = match.game
    last = game.turns[-1] if game.turns and game.turns[-1].standing_tiles else None
    if game.rules.minutes:
        return clocks.face(match, f"{game.players[last.player]}: {last.words[0].text}, {last.gain}" if last else "")
    if last:
        prompt = f"{play.placer}'s turn. {game.players[last.player]} scored {last.gain}."
        return words_panel(last.words, game.board, prompt)
    return Message(f"{play.placer}'s turn", (how_to_play_tiles(play), *_about_the_word_list(match)))


def _about_the_word_list(match: ClassicMatch) -> list[str]:
    """Told before the first play, if the family has a list of its own."""
    if match.game.board:
        return []
    own = own_list(match)
    if own.problem:
        return [f"{own.problem} I will use my own list."]
    return [f"I judge by {FILE_NAME}: {len(own.words):,} words."] if own.words else []


def _paused(match: ClassicMatch, play: ProposedPlay, more: Choice) -> Page:
    begun = any(match.scratch.seconds_used)
    headline = "The clocks are stopped" if begun else f"{match.game.rules.minutes} minutes each"
    return Page(
        "clocks stopped",
        match.title,
        Message(headline, (f"It is {play.placer}'s turn.", *_about_the_word_list(match))),
        more=more,
        yes=Choice("Carry on" if begun else "Start the clock", partial(clocks.set_paused, match, paused=False)),
        figure=board_of(match.game),
    )


def moves(match: ClassicMatch) -> Iterator[Move]:
    game = match.game
    if game.over:
        return
    if game.challengers:
        yield challenging.move(match, correction(match, len(game.turns) - 1))
    latest = game.turns[-1].words[0].text if game.turns and game.turns[-1].tiles else ""
    # The latest play can be corrected even if it was withdrawn, since its verdict shows it.
    shown = [*(turn.standing_tiles for turn in game.turns[:-1]), *(dict(turn.tiles) for turn in game.turns[-1:])]
    yield correct_move(game.players, shown, partial(correction, match), latest)


def _more(match: ClassicMatch) -> Page:
    game, here, ending = match.game, partial(_more, match), ending_now(match)
    items = menu_items(moves(match))
    # A swap or a pass is likelier than a correction, and a challenge cannot wait.
    at = int(bool(game.challengers))
    items[at:at] = rack_items(match, ending, here) if ending else other_turns(match, here)
    if game.turns:
        items.append(Item("Correct any turn", partial(choose_turn, match, here)))
    items.append(Item("How it ended" if ending else "End the game", partial(how_did_it_end, match, here)))
    page = menu("classic menu", match.title, [*items, *match.device_items(here)], match.resume, figure=board_of(game))
    return replace(page, on_the_clock=not ending)


def concerned(match: ClassicMatch) -> Sequence[str]:
    """Whoever's turn it is. At the end, everyone has a rack to speak for."""
    game = match.game
    return game.players if ending_now(match) else [game.players[game.next_player]]
