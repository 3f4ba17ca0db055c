"""The page for wherever a game of Classic stands."""

from functools import partial

from device.flow.match import resting
from device.flow.page import Choice, Page
from device.flow.views import Message, Panel
from device.games.classic import clocks, lines
from device.games.classic.ending import ending_now, settling
from device.games.classic.figures import board_of
from device.games.classic.more import more
from device.games.classic.plays import next_play
from device.games.classic.scratch import ClassicMatch, own_list
from device.games.crossword.proposal import ProposedPlay, words_panel
from device.games.crossword.turns import ask_about_second_play, how_to_play_tiles, taking_tiles
from engine.classic.own_list import FILE_NAME


def current(match: ClassicMatch) -> Page | None:
    if match.game.over:
        return None
    game, play, menu = match.game, next_play(match), Choice("More", partial(more, match))
    if ending := ending_now(match):
        return resting(match, settling(match, ending, menu))
    if second_play := ask_about_second_play(play, match.scratch, menu):
        return resting(match, second_play)
    if game.rules.minutes and match.scratch.paused:
        return resting(match, _paused(match, play, menu))
    title = f"{game.tile_count.bag} in the bag"
    page = Page("placing", title, _panel(match, play), more=menu, figure=board_of(game), says=lines.whose_turn(game))
    page = resting(match, taking_tiles(play, page))
    return clocks.ticking(match, page) if game.rules.minutes else page


def _panel(match: ClassicMatch, play: ProposedPlay) -> Panel:
    """The last play stays on show, for anyone who thinks of challenging it."""
    game = match.game
    last = game.turns[-1] if game.turns and game.turns[-1].standing_tiles else None
    if game.rules.minutes:
        return clocks.face(match, f"{game.players[last.player]}: {last.words[0].text}, {last.gain}" if last else "")
    if last:
        return words_panel(
            last.words, game.board, f"{play.placer}'s turn. {game.players[last.player]} scored {last.gain}."
        )
    return Message(f"{play.placer}'s turn", (how_to_play_tiles(play), *_about_the_word_list(match)))


def _about_the_word_list(match: ClassicMatch) -> list[str]:
    """Told before the first play, if the family has a list of its own."""
    if match.game.board:
        return []
    own = own_list(match)
    if own.problem:
        return [f"{own.problem} I will use my own list."]
    return [f"I judge by {FILE_NAME}: {len(own.words):,} words."] if own.words else []


def _paused(match: ClassicMatch, play: ProposedPlay, menu: Choice) -> Page:
    begun = any(match.scratch.seconds_used)
    headline = "The clocks are stopped" if begun else f"{match.game.rules.minutes} minutes each"
    return Page(
        "clocks stopped",
        match.title,
        Message(headline, (f"It is {play.placer}'s turn.", *_about_the_word_list(match))),
        more=menu,
        yes=Choice("Carry on" if begun else "Start the clock", partial(clocks.set_paused, match, paused=False)),
        figure=board_of(match.game),
    )
