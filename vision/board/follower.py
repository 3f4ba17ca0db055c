"""Follows a game, a photo per turn."""

from collections.abc import Mapping

import numpy as np

from vision.board import evidence, quality, reader
from vision.board.grid import NEAR_ENOUGH
from vision.board.layout import FACES, SIZE
from vision.board.memory import Frame, TileMemory, occupied
from vision.board.squares import Look, look, look_closer, tile_plane, turn_upright
from vision.board.tracker import Tracker
from vision.lattice import Mask, drift, turned
from vision.network import Floats, softmax
from vision.reading import BLANK, EMPTY, Glyph, Image, Square, TurnReading

SECOND_LOOKS = 3
PLAINLY = 0.98
"""The confidence at which an old square is taken to show something else."""
STRAY_REACH = 2
"""Squares: how far an old tile may have been knocked."""


class BoardFollower:
    """Reads each photo against the tiles that the game says are on the board. Keep one for each game."""

    def __init__(self) -> None:
        self._tracker = Tracker()
        self._grids: tuple[Floats, Floats] | None = None
        """In the last photo read, upright: the board's squares, and the same raised to the tiles' faces."""
        self._latest: Look | None = None
        self._previous: Frame | None = None
        self._memory = TileMemory()

    def read(self, photo: Image, known: Mapping[Square, str]) -> TurnReading:
        """What is new. `known` is the authority on the old tiles, and on which way is up."""
        self._latest = None
        grid, seen = self._upright(photo, known)
        advice = quality.check_view(photo, grid, seen.picture)
        hidden, old = reader.covered(seen), occupied(known)
        open_squares = ~old & ~hidden
        scores = self._weigh(seen, old)
        if doubtful := reader.least_certain(scores, open_squares)[:SECOND_LOOKS]:
            seen = look_closer(photo, seen, doubtful)
            scores = self._weigh(seen, old)
        placed = reader.to_glyphs(photo, seen, scores, open_squares)
        if not hidden.any():
            reader.check_legible(placed, advice)
        displaced = self._displaced(seen, softmax(scores), known)
        placed = _without_strays(placed, {square: known[square] for square in displaced})
        self._grids, self._latest = (grid, tile_plane(seen)), seen
        glyphs = {square: Glyph(letter, 1, sure=True) for square, letter in known.items()} | placed
        board = reader.to_reading(glyphs, grid, quality.COVERED if hidden.any() else advice)
        return TurnReading(board, placed, displaced, covered=bool(hidden.any()))

    def confirm(self, tiles: Mapping[Square, str]) -> None:
        """The last photo read shows exactly these tiles. Does nothing if that photo was refused."""
        seen = self._latest
        if seen is None:
            return
        self._memory.learn(seen, tiles)
        self._previous = Frame(seen, dict(tiles))

    def _upright(self, photo: Image, known: Mapping[Square, str]) -> tuple[Floats, Look]:
        """The grid and its squares, the right way up. While nothing moves, this takes one look."""
        grid = self._tracker.find(photo)
        expected = grid
        if self._grids:
            before, tiles = self._grids
            grid = min((turned(grid, SIZE, turns) for turns in range(4)), key=lambda way: drift(before, way, SIZE))
            leaning_as_before = drift(before, grid, SIZE) < NEAR_ENOUGH
            expected = grid @ np.linalg.inv(before) @ tiles if leaning_as_before else grid
        quarters, seen = turn_upright(photo, look(photo, expected), lambda view: _way_up(view, known))
        return turned(grid, SIZE, quarters), seen

    def _weigh(self, seen: Look, old: Mask) -> Floats:
        scores = seen.scores + self._memory.recall(seen, ~old)
        if self._previous:
            scores += self._previous.changes(seen)
        return reader.weigh(seen, scores + evidence.one_line(scores, old), old)

    def _displaced(self, seen: Look, chances: Floats, known: Mapping[Square, str]) -> tuple[Square, ...]:
        """Old squares that plainly show something else, unless that is just how their tile was always misread."""
        displaced = []
        for square, letter in sorted(known.items()):
            face = int(chances[square].argmax())
            if FACES[face] == letter or chances[square][face] < PLAINLY or seen.hidden[square] > 0.2:
                continue
            if self._previous and square in self._previous.tiles:
                moved = self._previous.seen.chances[square][face] < 1 - PLAINLY
            else:
                moved = FACES[face] == EMPTY and letter != BLANK
            if moved:
                displaced.append(square)
        return tuple(displaced)


def _way_up(seen: Look, known: Mapping[Square, str]) -> int:
    """Quarter turns that put the known tiles in their places. The letters break a tie, and then staying put does."""
    support = seen.votes / max(seen.votes.sum(), 1) + np.multiply(reader.STAY_PUT, 0.2)
    rows, columns = np.array(list(known), int).reshape(-1, 2).T
    faces = [FACES.find(letter) for letter in known.values()]
    for quarters in range(4):
        view = np.rot90(seen.chances, quarters)
        support[quarters] += ((1 - view[rows, columns, 0]) / 2 + view[rows, columns, faces]).sum()
    return int(support.argmax())


def _without_strays(placed: Mapping[Square, Glyph], displaced: Mapping[Square, str]) -> dict[Square, Glyph]:
    """An old tile that was knocked onto a square nearby has not been played again."""
    kept = dict(placed)
    for home, letter in displaced.items():
        alike = [square for square, glyph in kept.items() if glyph.letter == letter]
        distances = {square: np.abs(np.subtract(square, home)).sum() for square in alike}
        if alike and min(distances.values()) <= STRAY_REACH:
            del kept[min(alike, key=distances.__getitem__)]
    return kept
