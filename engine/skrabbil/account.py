"""What became of a turn, in words."""

from engine.skrabbil.state import Outcome, Skrabbil, Turn


def account(game: Skrabbil, turn: Turn) -> str:
    """Such as "stolen by Cara; Bob challenged in vain". It tells only what the table knows."""
    challenger = turn.challenge.challenger if turn.challenge else None
    if turn.void:
        return "spelled correctly" + ("" if challenger is None else f", caught by {game.players[challenger]}")
    outcome = _outcome(game, turn)
    return outcome if challenger is None else f"{outcome}; {game.players[challenger]} challenged in vain"


def _outcome(game: Skrabbil, turn: Turn) -> str:
    if turn.outcome is Outcome.STOLEN:
        part = ", ".join(werd.text for werd in turn.unguessed) + " " if turn.got else ""
        return f"{part}stolen by {game.players[game.thief(turn)]}"
    if turn.outcome is Outcome.SWAPPED:
        return "swapped tiles"
    return str(turn.outcome) if turn.settled else "not yet guessed"
