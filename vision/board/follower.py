"""Follows a game, a photo per turn."""

from collections import deque
from collections.abc import Mapping
from functools import partial

import numpy as np

from vision.board import evidence, quality, reader
from vision.board.colours import tile_odds_by_colour
from vision.board.evidence import FAVOURITE
from vision.board.grid import NEAR_ENOUGH
from vision.board.layout import FACES, SIZE, occupied
from vision.board.likeness import like_old_tiles
from vision.board.memory import Frame
from vision.board.orientation import orient
from vision.board.squares import Look, look, tile_plane
from vision.board.tracker import Tracker
from vision.lattice import Mask, drift, is_mirrored, mirrored, turned
from vision.network import Floats
from vision.reading import BLANK, EMPTY, Glyph, Image, Square, TurnReading

SECOND_LOOKS = 3
FRAMES_KEPT = 4
"""Confirmed photos, so that there is still one to compare with after a few turns are undone."""
PLAINLY = 0.98
"""The confidence at which an old square is taken to show something else."""
IN_FULL_VIEW = 0.2
"""An old square that is more hidden than this is not checked."""
STRAY_REACH = 2
"""Squares: how far an old tile may have been knocked."""
BOARD_COLOURED = -1.0
"""Log odds by colour, below which a square is taken to look like the empty ones of its kind."""


class BoardFollower:
    """Reads each photo against the tiles that the game says are on the board. Keep one for each game."""

    def __init__(self) -> None:
        self._tracker = Tracker()
        self._grids: tuple[Floats, Floats] | None = None
        """In the last photo read, upright: the board's squares, and the same raised to the tiles' faces."""
        self._latest: Look | None = None
        self._frames: deque[Frame] = deque(maxlen=FRAMES_KEPT)

    def read(self, photo: Image, known: Mapping[Square, str]) -> TurnReading:
        """What is new. `known` is the authority on the old tiles, and on which way is up."""
        self._latest = None
        grid, seen = self._upright(photo, known)
        advice = quality.check_view(photo, grid, seen.picture)
        previous = self._frame_before(known)
        weigh, open_squares = partial(_weigh, known=known, previous=previous), ~occupied(known) & ~reader.covered(seen)
        seen, chances = reader.settle(photo, seen, weigh, open_squares, SECOND_LOOKS)
        placed = reader.to_glyphs(photo, seen, chances, open_squares, advice)
        displaced = _displaced(seen, chances, known, previous)
        placed = _without_strays(placed, {square: known[square] for square in displaced})
        self._grids, self._latest = (grid, tile_plane(seen)), seen
        glyphs = {square: Glyph(letter, 1, sure=True) for square, letter in known.items()} | placed
        board = reader.to_reading(glyphs, seen, grid, advice)
        return TurnReading(board, placed, displaced, covered=bool(reader.covered(seen).any()))

    def confirm(self, tiles: Mapping[Square, str]) -> None:
        """The last photo read shows exactly these tiles. Does nothing if that photo was refused."""
        if self._latest is not None:
            self._frames.append(Frame(self._latest, dict(tiles)))

    def _frame_before(self, known: Mapping[Square, str]) -> Frame | None:
        """The latest confirmed photo that the game still agrees with. Those of undone turns are passed over."""
        return next((frame for frame in reversed(self._frames) if frame.tiles.keys() <= known.keys()), None)

    def _upright(self, photo: Image, known: Mapping[Square, str]) -> tuple[Floats, Look]:
        """The grid and its squares, the right way up. While nothing moves, this takes one look."""
        grid = self._tracker.find(photo)
        expected = grid
        if self._grids:
            before, tiles = self._grids
            grid = mirrored(grid, SIZE) if is_mirrored(before, SIZE) else grid
            grid = min((turned(grid, SIZE, turns) for turns in range(4)), key=lambda way: drift(before, way, SIZE))
            leaning_as_before = drift(before, grid, SIZE) < NEAR_ENOUGH
            expected = grid @ np.linalg.inv(before) @ tiles if leaning_as_before else grid
        return orient(photo, grid, look(photo, expected), known)


def _weigh(seen: Look, known: Mapping[Square, str], previous: Frame | None) -> Floats:
    """The chances of each face on each square, given this photo and the game so far."""
    old = occupied(known)
    changes, changed = previous.changes(seen) if previous else (0, occupied(()))
    chances = _chances(seen, seen.scores + like_old_tiles(seen, known) + changes, old)
    return _ask_about_changes(seen, _ask_about_conflicts(seen, chances, old), changed & ~old, old)


def _chances(seen: Look, scores: Floats, old: Mask) -> Floats:
    return reader.weigh(seen, scores + evidence.one_line(scores, old), old)


def _ask_about_conflicts(seen: Look, chances: Floats, old: Mask) -> Floats:
    """Earlier turns may hold a wrong correction, so their evidence never overturns a letter without a question.

    A clear letter stays the first choice. A faint one may be put down to the board's print, with no question.
    """
    best = chances.argmax(axis=2)
    overturned = seen.shows_letter & ~old & (best != seen.scores.argmax(axis=2))
    if not overturned.any():
        return chances
    untaught = _chances(seen, seen.scores, old)
    clear = untaught[..., 2:].max(axis=2) >= reader.SURE_FROM
    conflict = overturned & (best != untaught.argmax(axis=2)) & (clear | (best > evidence.BLANK_FACE))
    share = np.where(clear, FAVOURITE, 1 - FAVOURITE)[..., None]
    first, taught = np.eye(len(FACES))[untaught.argmax(axis=2)], chances
    return np.where(conflict[..., None], share * first + (1 - share) * taught, chances)


def _ask_about_changes(seen: Look, chances: Floats, changed: Mask, old: Mask) -> Floats:
    """A square beside the tiles that has plainly changed, and shows no letter, may hold a blank of an unknown kind.

    A new tile's shadow changes its neighbours too, but leaves them the colour of the board.
    """
    empty = chances[..., 0]
    unexplained = changed & (empty > FAVOURITE) & evidence.beside(old | (empty < evidence.LIKELY))
    unexplained &= tile_odds_by_colour(seen, unexplained) > BOARD_COLOURED
    in_doubt = FAVOURITE * chances + (1 - FAVOURITE) * np.eye(len(FACES))[evidence.BLANK_FACE]
    return np.where(unexplained[..., None], in_doubt, chances)


def _displaced(seen: Look, chances: Floats, known: Mapping[Square, str], previous: Frame | None) -> tuple[Square, ...]:
    """Old squares that plainly show something else, unless that is just how their tile was always misread."""
    displaced = []
    faces = chances.argmax(axis=2)
    for square, letter in sorted(known.items()):
        face = int(faces[square])
        if FACES[face] == letter:
            continue
        hidden = max(seen.hidden[square], seen.hidden_around[square]) > IN_FULL_VIEW
        if chances[square][face] < PLAINLY or hidden:
            continue
        if previous and square in previous.tiles:
            moved = previous.seen.chances[square][face] < 1 - PLAINLY
        else:
            moved = FACES[face] == EMPTY and letter != BLANK
        if moved:
            displaced.append(square)
    return tuple(displaced)


def _without_strays(placed: Mapping[Square, Glyph], displaced: Mapping[Square, str]) -> dict[Square, Glyph]:
    """An old tile that was knocked onto a square nearby has not been played again."""
    kept = dict(placed)
    for home, letter in displaced.items():
        alike = [square for square, glyph in kept.items() if glyph.letter == letter]
        distances = {square: np.abs(np.subtract(square, home)).sum() for square in alike}
        if alike and min(distances.values()) <= STRAY_REACH:
            del kept[min(alike, key=distances.__getitem__)]
    return kept
