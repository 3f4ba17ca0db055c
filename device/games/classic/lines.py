"""What the host says in Classic. Nothing here depends on whether a word is real."""

from collections.abc import Iterator, Sequence

from device.flow.lines import change_of_lead, vary
from device.flow.phrases import count
from device.games.classic.clocks import WARNINGS
from device.games.classic.leftovers import STILL_THERE
from device.games.classic.scratch import ClassicMatch
from device.games.crossword.photographing import ABOUT_THE_BOARD
from engine.classic.state import Classic

BIG_SCORE = 40
ALL_SEVEN = "All seven tiles!"
TAKE_THEM_OFF = "The withdrawn tiles still have to come off."
_OPENINGS = (
    "Not a word! The play stands! No harm done. Corrected.",
    STILL_THERE,
    "Everyone has had two scoreless turns. Nobody went out. Are these the tiles left?",
)
_PRAISE = ("What a play!", "That will hurt.", "Nicely placed.")


def announce_play(match: ClassicMatch, totals_before: Sequence[int]) -> None:
    game, announcer = match.game, match.announcer
    turn = game.turns[-1]
    if turn.uses_whole_rack:
        announcer.say(ALL_SEVEN)
    # The word comes after what the voice has ready, so that it can be rendered meanwhile.
    word = announcer.sayable(turn.words[0].text, "")
    announcer.say(f"{game.players[turn.player]}, {count(turn.points, 'point')}. {word and f'{word}!'}".strip())
    if turn.points >= BIG_SCORE and not turn.uses_whole_rack:
        announcer.remark(vary(game, *_PRAISE))
    announcer.remark(change_of_lead(totals_before, game))


def whose_turn(game: Classic) -> str:
    losses = (f"{game.players[turn.player]} misses this turn. " for turn in game.turns_being_lost)
    return f"{''.join(losses)}{game.players[game.next_player]}'s turn."


def likely(game: Classic) -> Iterator[str]:
    yield from (f"{name}'s turn." for name in game.players)
    yield from (ALL_SEVEN, *_PRAISE, *ABOUT_THE_BOARD, TAKE_THEM_OFF, *_OPENINGS)
    yield from (f"{name}, take back the marked {tiles}." for tiles in ("tiles", "tile") for name in game.players)
    yield from (f"{name} {did}." for did in ("loses a turn", "is out of tiles") for name in game.players)
    yield from (f"{warning}." for warning in WARNINGS.values() if game.rules.minutes)
    yield from (f"{name} {did}." for did in ("passes", "swaps", "misses this turn") for name in game.players)
