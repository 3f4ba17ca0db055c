"""What anyone may do about a play that has been recorded: challenge it, or correct its tiles."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from device.flow.cues import Cue
from device.flow.match import resting
from device.flow.moves import Move, Square, closed
from device.flow.page import Action, Choice, Page
from device.flow.views import Message, Mood
from device.flow.widgets import Item, Scene, ceremony, menu
from device.games.crossword.figure import Board, words_panel
from device.games.crossword.proposal import ProposedPlay
from device.games.crossword.squares import checked
from device.games.crossword.tiles import review
from engine.crossword.board import Tile, Tiles
from engine.errors import RuleError

DRUM_ROLL_SECONDS = 2.0


def challenge_move(
    play: ProposedPlay,
    challenge: Callable[[int], Page],
    *,
    question: str,
    stake: str,
    matters_who: bool,
) -> Move:
    """`play` is the latest, ready to be corrected. A phone is shown the `question`, and both ways show the `stake`."""
    game, back, board = play.match.game, play.match.resume, play.figure()
    challengers = [game.players[player] for player in game.challengers]

    def check_letters(challenger: int) -> Page:
        """A misread tile must not decide a challenge."""
        return Page(
            "confirm letters",
            "Challenge",
            words_panel(play.words, {**play.board, **play.tiles}, f"Are these the letters? {stake}"),
            no=Choice("No challenge", back),
            more=Choice("Correct them", partial(review, play)),
            yes=Choice("Challenge", partial(challenge, challenger), device_only=True),  # A phone challenges as itself.
            figure=board,
            on_the_clock=False,
        )

    def ask_who() -> Page:
        items = [Item(game.players[player], partial(check_letters, player)) for player in game.challengers]
        page = menu("who challenges", play.title, items, back, prompt="Who challenges?", figure=board)
        return replace(page, on_the_clock=False)

    return Move(
        "challenge",
        "Challenge this play",
        challengers,
        lambda name, _: challenge(game.players.index(name)),
        {"words": ", ".join(word.text for word in play.words)},
        in_menu=ask_who if matters_who else partial(check_letters, game.challengers[0]),
        detail=f"{play.placer}'s play",
        lasts=True,
        confirm=f"{question} {stake}",
    )


def drum_roll(question: str, verdict: Action, *lines: str, remark: str = "") -> Page:
    panel = Message(question, lines, Mood.SUSPENSE)
    roll = Scene("drum roll", panel, DRUM_ROLL_SECONDS, cue=Cue.DRUM_ROLL, remark=remark)
    return ceremony("Challenge", [roll], verdict)


def verdict_page(play: ProposedPlay, message: Message, challenger: int | None, overrule: Action, board: Board) -> Page:
    """The message's mood is BAD if the play has fallen."""
    match = play.match
    page = Page(
        "challenge verdict",
        "Challenge",
        message,
        more=Choice("Overrule me", overrule),
        yes=Choice("Carry on", match.resume),
        cue=Cue.WRONG if message.mood is Mood.BAD else Cue.RIGHT,
        figure=board,
        also_asks=(play.placer,) if challenger is None else (play.placer, match.game.players[challenger]),
    )
    return resting(match, page)


class Retile(Square):
    letter: str
    """Empty to take the tile off."""
    blank: bool | None = None
    """Left out, the tile stays the kind that it is."""

    def replacing(self, old: Tile | None) -> Tile | None:
        letter = self.letter.strip().upper()
        if letter not in ("", *ascii_uppercase):
            raise RuleError("A tile is one letter, from A to Z.")
        blank = bool(old and old.blank) if self.blank is None else self.blank
        return Tile(letter, blank) if letter else None


def correct_move(
    players: Sequence[str], turns: Sequence[Tiles], correction: Callable[[int], ProposedPlay], latest_word: str
) -> Move:
    """Given the tiles of each turn that a screen may show, and the way to correct a turn.

    A phone taps any tile. The menu offers the latest turn's, if that turn made `latest_word`.
    """
    plays = [index for index, tiles in enumerate(turns) if tiles]
    if not (plays or latest_word):
        return closed("retile", "There is no play to correct yet.")

    def correct(_: str, retile: Retile) -> Page:
        """The square's own play or, for an empty square, the latest."""
        square = checked((retile.row, retile.col))
        index = next((index for index in plays if square in turns[index]), max(plays, default=len(turns) - 1))
        return correction(index).with_tile(square, retile.replacing(turns[index].get(square))).submit()

    in_menu = (lambda: replace(review(correction(len(turns) - 1)), on_the_clock=False)) if latest_word else None
    return Move("retile", "Correct the tiles", players, correct, takes=Retile, in_menu=in_menu, detail=latest_word)
