"""Writes a game as a GCG record that Quackle and Woogles can read.

Both want a rack on each turn's line. The device never sees one, so the tiles that the player went on to use stand in.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from engine.classic.state import Classic, Kind, Turn
from engine.crossword.bag import BLANK, in_order, unplayed
from engine.crossword.board import COLUMNS, Tile

Entry = tuple[int, str, str, str]
"""The player, their rack, what they did, and its points with their sign."""


def as_gcg(game: Classic) -> str:
    nicknames = _nicknames(game.players)
    lines = ["#character-encoding UTF-8"]
    lines += [f"#player{seat + 1} {nicknames[seat]} {name}" for seat, name in enumerate(game.players)]
    totals = [0] * len(game.players)
    turns = (entry for at in range(len(game.turns)) for entry in _entries(game, at))
    for player, rack, move, points in (*turns, *_ending(game)):
        totals[player] += int(points)
        lines.append(f">{nicknames[player]}: {rack} {move} {points} {totals[player]}")
    if tuple(totals) != game.totals:
        lines.append(f"#note {_true_ending(game)}")
    return "\n".join(lines) + "\n"


def _nicknames(players: Sequence[str]) -> list[str]:
    """A nickname is one word, and no two may be alike."""
    words = [re.sub(r"\W+", "_", name).strip("_") for name in players]
    if all(words) and len(set(words)) == len(words):
        return words
    return [f"{word or 'player'}_{seat}" for seat, word in enumerate(words, start=1)]


def _entries(game: Classic, at: int) -> Iterator[Entry]:
    turn = game.turns[at]
    if turn.kind is not Kind.PLAY:
        yield turn.player, _likely_rack(game, turn.player, at, turn.swapped), f"-{turn.swapped or ''}", "+0"
        return
    rack = _tiles_of(turn)
    yield turn.player, rack, _placement(turn), f"+{turn.points}"
    if turn.withdrawn:
        yield turn.player, rack, "--", f"-{turn.points}"
    elif turn.challenge and turn.challenge.bonus:
        yield turn.player, _likely_rack(game, turn.player, at + 1), "(challenge)", f"+{turn.challenge.bonus}"


def _tiles_of(turn: Turn) -> str:
    return in_order(BLANK if tile.blank else tile.letter for _, tile in turn.tiles)


def _likely_rack(game: Classic, player: int, at: int, least: int = 0) -> str:
    """What the player next plays or is left with, made up to `least` tiles, or one, from those not yet on the board."""
    plays = (_tiles_of(turn) for turn in game.turns[at:] if turn.player == player and turn.tiles)
    rack = next(plays, game.settlements[player].rack if game.over else "")
    others = Counter(unplayed(game.board_before(at), held=rack)).most_common()
    # Blanks come last, for a set that has more tiles than it should.
    spares = "".join(letter * copies for letter, copies in others) + BLANK * max(least, 1)
    return in_order((rack + spares)[: max(len(rack), least, 1)])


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
    """The programs read no loss for a rack. Between two players, it is added to the gain, which keeps the margin."""
    left = in_order("".join(each.rack for each in game.settlements))
    if game.went_out is not None and left:
        gain = game.settlements[game.went_out].rack_points
        yield game.went_out, "", f"({left})", f"+{2 * gain if len(game.players) == 2 else gain}"
    for player, each in enumerate(game.settlements):
        if each.time_points:
            yield player, _likely_rack(game, player, len(game.turns)), "(time)", str(each.time_points)


def _true_ending(game: Classic) -> str:
    losses = (
        f"{name} loses {-each.rack_points} for {each.rack}. "
        for name, each in zip(game.players, game.settlements, strict=True)
        if each.rack_points < 0
    )
    scores = (f"{name} {total}" for name, total in zip(game.players, game.totals, strict=True))
    return f"{''.join(losses)}Final scores: {', '.join(scores)}."
