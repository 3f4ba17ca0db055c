"""What became of a turn, in words."""

from dataclasses import replace

from engine.skrabbil.state import WRONG_CHALLENGE, Outcome, Skrabbil, Turn


def account(game: Skrabbil, turn: Turn) -> str:
    """Such as "stolen by Cara; Bob challenged in vain". It tells only what the table knows."""
    challenger = turn.challenge.challenger if turn.challenge else None
    if turn.void:
        return "spelled correctly" + ("" if challenger is None else f", caught by {game.players[challenger]}")
    outcome = _outcome(game, turn)
    return outcome if challenger is None else f"{outcome}; {game.players[challenger]} challenged in vain"


def ledger(game: Skrabbil, turn: Turn) -> list[tuple[int, int]]:
    """Each side that won or lost points, and how many. A wrong challenge has an entry of its own."""
    if turn.void:
        return []
    entries = [(side, points) for side, points in enumerate(game.gains(replace(turn, challenge=None))) if points]
    if turn.challenge and turn.challenge.challenger is not None:
        entries.append((game.side_of(turn.challenge.challenger), -WRONG_CHALLENGE))
    return entries


def _outcome(game: Skrabbil, turn: Turn) -> str:
    if turn.outcome is Outcome.STOLEN:
        part = ", ".join(werd.text for werd in turn.unguessed) + " " if turn.got else ""
        return f"{part}stolen by {game.players[game.thief(turn)]}"
    if turn.outcome is Outcome.SWAPPED:
        return "swapped tiles"
    return str(turn.outcome) if turn.settled else "not yet guessed"
