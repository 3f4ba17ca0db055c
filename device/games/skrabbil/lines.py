"""What the host says in Skrabbil. No line may depend on whether an unchallenged werd is a real word."""

from collections.abc import Iterator

from device.flow.phrases import count, listed
from device.games.crossword.photographing import ABOUT_THE_BOARD
from engine.skrabbil.decorum import sounds_rude
from engine.skrabbil.state import WRONG_CHALLENGE, Mode, Outcome, Skrabbil, Turn

HANDSHAKE = "Shake hands, and congratulate them on being bad at spelling."
ACCUSATION = "I think you're accidentally good at spelling."
ACCUSED = "you stand accused of being good at spelling."
APOLOGIES = ("An apology would be in order.", "Do consider apologising.", "This is the moment to say sorry.")
FOUND_OUT = ("Somebody went to school.", "Shameful. Every letter in its place.", "Do try to spell worse.")

# Five of each, so that no player of two, three or four always gets the same one. Some turns need no comment.
WHEN_GUESSED = ("Spot on!", "Atrocious. Well done!", "", "Great minds!", "")
WHEN_MISSED = ("Too clever by half.", "", "Lost in translation.", "", "A mystery to us all.")
WHEN_STOLEN = ("Daylight robbery!", "Stop, thief!", "", "Finders keepers!", "")
WAS_THAT = ("Was that:", "My guess:", "Surely:", "Could it be:", "I make that:")


def exclaimed(werd: str) -> str:
    """In small letters, which a synthesiser pronounces where it would spell out capitals."""
    return "" if sounds_rude(werd) else f"{werd.capitalize()}!"


def worth(turn: Turn) -> str:
    return f"{count(len(turn.werds), 'werd')}, {count(turn.points, 'point')}."


def result(game: Skrabbil, turn: Turn) -> str:
    """What the play itself has scored."""
    if turn.void or turn.outcome is Outcome.MISSED:
        return "No points."
    to_whom = f"Stolen by {game.players[game.thief(turn)]}!" if turn.outcome is Outcome.STOLEN else _scorers(game, turn)
    return f"{count(turn.scored, 'point')}. {to_whom}"


def penalty(game: Skrabbil, challenger: int) -> str:
    side = game.sides[game.side_of(challenger)]
    return f"{listed(side)} {'loses' if len(side) == 1 else 'lose'} {WRONG_CHALLENGE}."


def after_correction(before: Skrabbil, game: Skrabbil, index: int) -> str:
    """What the turn now scores, and any challenge that has gone the other way."""
    turn, was = game.turns[index], before.turns[index]
    said = [f"Corrected: turn {index + 1}."]
    if turn.void != was.void:
        said.append("Spelled correctly!" if turn.void else "Properly misspelled!")
    if turn.settled:  # Otherwise the guess's own page says what the play is worth.
        said.append(result(game, turn))
    if turn.challenger is not None and turn.void != was.void:
        refund = f"{game.players[turn.challenger]} was right, and gets {WRONG_CHALLENGE} back."
        said.append(refund if turn.void else penalty(game, turn.challenger))
    return " ".join(said)


def in_a_game(game: Skrabbil) -> Iterator[str]:
    """What is likely to be said sooner or later."""
    yield from (f"{name}'s turn." for name in game.players)
    yield from (f"{count(werds, 'werd')}," for werds in range(1, 5))
    yield from (*WHEN_GUESSED, *WHEN_MISSED, *WAS_THAT, "No points.", "It is in the Dikshunary.")
    for placer, name in enumerate(game.players):
        yield from (f"Over to {name}.", _scorers(game, Turn(placer, Outcome.GUESSED)), f"{name} skips.", f"{name},")
        if game.mode is Mode.AYNHARKKY:
            yield from (f"Don't tell! {name} can steal:", f"Stolen by {name}!", *WHEN_STOLEN)
    yield from ("Is it:", ACCUSED, "Spelled correctly!", "Properly misspelled!", *APOLOGIES, *FOUND_OUT, HANDSHAKE)
    yield from (*ABOUT_THE_BOARD, "Meaning: Corrected: The play stands. Is the game over?")
    for player, name in enumerate(game.players):
        yield from (f"{name}'s turn scores nothing.", penalty(game, player), f"{name} swaps tiles.")


def _scorers(game: Skrabbil, turn: Turn) -> str:
    return f"To {listed([game.players[each] for each in (turn.placer, game.guesser(turn)) if each is not None])}."
