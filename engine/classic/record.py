"""Writes a game as a GCG record. The device never sees a rack, so the tiles played stand for it."""

import re
from collections.abc import Iterator, Sequence

from engine.classic.state import Classic, Kind, Turn
from engine.crossword.bag import BLANK, in_order
from engine.crossword.board import COLUMNS, Tile

Entry = tuple[int, str, str, str]
"""The player, their rack, what they did, and its points with their sign."""


def as_gcg(game: Classic) -> str:
    nicknames = _nicknames(game.players)
    lines = ["#character-encoding UTF-8"]
    lines += [f"#player{seat + 1} {nicknames[seat]} {name}" for seat, name in enumerate(game.players)]
    totals = [0] * len(game.players)
    for player, rack, move, points in [*(entry for turn in game.turns for entry in _entries(turn)), *_ending(game)]:
        totals[player] += int(points)
        lines.append(f">{nicknames[player]}: {rack} {move} {points} {totals[player]}")
    return "\n".join(lines) + "\n"


def _nicknames(players: Sequence[str]) -> list[str]:
    """A nickname is one word, and no two may be alike."""
    words = [re.sub(r"\W+", "_", name).strip("_") for name in players]
    if all(words) and len(set(words)) == len(words):
        return words
    return [f"{word or 'player'}_{seat}" for seat, word in enumerate(words, start=1)]


def _entries(turn: Turn) -> Iterator[Entry]:
    if turn.kind is not Kind.PLAY:
        yield turn.player, "", f"-{turn.swapped or ''}", "+0"
        return
    rack = in_order(BLANK if tile.blank else tile.letter for _, tile in turn.tiles)
    yield turn.player, rack, _placement(turn), f"+{turn.points}"
    if turn.withdrawn:
        yield turn.player, rack, "--", f"-{turn.points}"
    elif turn.challenge and turn.challenge.bonus:
        yield turn.player, "", "(challenge)", f"+{turn.challenge.bonus}"


def _placement(turn: Turn) -> str:
    """Such as "8D QU.z": the row comes first for a word across."""
    squares, placed = turn.words[0].squares, dict(turn.tiles)
    row, column = squares[0][0] + 1, COLUMNS[squares[0][1]]
    start = f"{row}{column}" if squares[0][0] == squares[1][0] else f"{column}{row}"
    return f"{start} {''.join(_letter(placed.get(square)) for square in squares)}"


def _letter(tile: Tile | None) -> str:
    if tile is None:
        return "."
    return tile.letter.lower() if tile.blank else tile.letter


def _ending(game: Classic) -> Iterator[Entry]:
    left = in_order("".join(each.rack for each in game.settlements))
    if game.went_out is not None and left:
        yield game.went_out, "", f"({left})", f"+{game.settlements[game.went_out].rack_points}"
    for player, each in enumerate(game.settlements):
        if each.rack:
            yield player, each.rack, f"({each.rack})", f"-{-each.rack_points}"
        if each.time_points:
            yield player, each.rack, "(time)", str(each.time_points)
