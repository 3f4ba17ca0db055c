"""What the host says in Classic. Nothing here depends on whether a word is real."""

from collections.abc import Iterator, Sequence

from device.flow.lines import change_of_lead, vary
from device.flow.phrases import count
from device.games.classic.scratch import ClassicMatch
from engine.classic.state import Classic

BIG_SCORE = 40
ALL_SEVEN = "All seven tiles!"
TAKE_THEM_OFF = "The withdrawn tiles still have to come off."
_PRAISE = ("What a play!", "That will hurt.", "Nicely placed.")


def announce_play(match: ClassicMatch, totals_before: Sequence[int]) -> None:
    game, announcer = match.game, match.announcer
    turn = game.turns[-1]
    announcer.say(f"{announcer.sayable(turn.words[0].text, 'That word')}, {count(turn.points, 'point')}.")
    if turn.uses_whole_rack:
        announcer.say(ALL_SEVEN)
    elif turn.points >= BIG_SCORE:
        announcer.remark(vary(game, *_PRAISE))
    announcer.remark(change_of_lead(totals_before, game))


def whose_turn(game: Classic) -> str:
    losses = (f"{game.players[turn.player]} misses this turn. " for turn in game.turns_being_lost)
    return f"{''.join(losses)}{game.players[game.next_player]}'s turn."


def likely(game: Classic) -> Iterator[str]:
    yield from (f"{name}'s turn." for name in game.players)
    yield from (ALL_SEVEN, *_PRAISE)
    yield from (f"{name} {did}." for did in ("passes", "swaps", "misses this turn") for name in game.players)
