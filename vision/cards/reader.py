"""From a photo to its cards: find letters, propose grids, read them, and keep the best that share no letter."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

import cv2
import numpy as np

from vision.cards.candidates import Candidate, look_again, read_grids
from vision.cards.grids import MISSING, propose_grids
from vision.cards.letters import cut_letter, turn_frame
from vision.cards.mirror import MIRRORED_FROM, in_mirrored_photo, mirror_evidence
from vision.cards.packing import best_packing
from vision.cards.spots import Spots, find_spots
from vision.glyphs import to_glyph
from vision.lattice import Mask, cell_sides, corners, outline, project
from vision.network import load_network
from vision.reading import CardReading, CardsReading, Glyph, Image, Outline

SIZES = range(2, 21)
CLOSE_UP_PIXELS = 128

# Checked on the rendered photos of tools/training/cards/trials.py.
WHOLE_FULLNESS = 0.7
PARTIAL_FULLNESS = 0.4
"""The share of its cells in which a grid needs spots. Whole cards claim theirs first; covered cards get the rest."""
SURE = 0.9
MIN_CLARITY = 0.6
"""The least mean chance of a grid's best readings."""
CLEAR_LEAD = 5
"""How far a card's score must lead the same grid moved along by a row or a column."""
ORNAMENTS = frozenset("IOXY")
"""What stripes, rings, crosses and sprigs on a cloth are read as."""
MAX_FRAGMENT_MISFIT = 0.07


def load_card_networks() -> None:
    for name in ("finder.onnx", "classifier.onnx"):
        load_network("vision.cards", name)


def read_cards(photo: Image, size: int = 3) -> CardsReading:
    """Every `size` by `size` grid of letters in the photo, from the top left. There may be none."""
    if size not in SIZES:
        raise ValueError(f"A grid has {SIZES[0]} to {SIZES[-1]} letters a side, not {size}.")
    grey = photo if photo.ndim == 2 else cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY)
    spots, candidates, chosen = _first_look(grey, size)
    if mirror_evidence(chosen, grey) < MIRRORED_FROM:
        return _read(photo, grey, size, spots, candidates, chosen)
    photo, grey = cv2.flip(photo, 1), cv2.flip(grey, 1)
    return in_mirrored_photo(_read(photo, grey, size, *_first_look(grey, size)), photo.shape[1])


def _first_look(grey: Image, size: int) -> tuple[Spots, list[Candidate], list[Candidate]]:
    """The letters' places, every grid among them, and the best of those grids."""
    spots = find_spots(grey)
    candidates = read_grids(propose_grids(spots, size, WHOLE_FULLNESS), spots, grey)
    return spots, candidates, _best_apart(candidates)


def _read(
    photo: Image, grey: Image, size: int, spots: Spots, candidates: Sequence[Candidate], chosen: Sequence[Candidate]
) -> CardsReading:
    whole, partial = [], []
    for first_look in chosen:
        card = look_again(first_look, grey)
        if _is_whole(card) and not _could_shift(first_look, candidates, chosen):
            whole.append(card)
        else:
            partial.append(card)
    explained = [*chosen, *filter(_is_ornament, candidates)]
    leftovers = spots.without([spot for each in explained for spot in each.grid.members])
    partial += _best_apart(read_grids(propose_grids(leftovers, size, PARTIAL_FULLNESS), leftovers, grey))
    return CardsReading(
        tuple(_reading(photo, card) for card in _in_reading_order(whole)),
        tuple(_visible_part(card) for card in partial if _is_card_fragment(card, whole)),
    )


def _best_apart(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Of the grids that hold clear letters, the best set in which no letter is shared."""
    lettered = [each for each in candidates if not _is_ornament(each) and _is_clear(each)]
    packing = best_packing([each.grid.members for each in lettered], [each.score for each in lettered])
    return [lettered[index] for index in packing]


def _is_ornament(card: Candidate) -> bool:
    letters = {ascii_uppercase[letter] for letter in card.chances[card.legible].sum(axis=2).argmax(axis=1)}
    return len(letters) < 2 or letters <= ORNAMENTS


def _is_clear(card: Candidate) -> bool:
    return bool(card.chances[card.legible].sum(axis=2).max(axis=1).mean() > MIN_CLARITY)


def _is_whole(card: Candidate) -> bool:
    """A grid larger than a card may have an illegible cell or so, which is then asked about."""
    return bool((~card.legible).sum() <= len(card.legible) // 12)


def _could_shift(card: Candidate, candidates: Sequence[Candidate], chosen: Sequence[Candidate]) -> bool:
    """Is this part of a larger grid, or lined up on another card so that its edge cannot be told?"""
    own = card.grid.members
    taken = frozenset[int]().union(*(other.grid.members for other in chosen if other is not card and _is_whole(other)))
    rivals = (each for each in candidates if each.score > card.score - CLEAR_LEAD and not each.grid.members & taken)
    return any(
        _is_whole(rival) and len(rival.grid.members - own) >= card.grid.size and rival.grid.members & own
        for rival in rivals
    )


def _is_card_fragment(part: Candidate, whole: Sequence[Candidate]) -> bool:
    """A few letters in neat rows could be chance, unless they are spaced like a card that is in view."""
    clear, size = int((_own_letters(part) & (part.presence > SURE)).sum()), part.grid.size
    if part.grid.misfit > MAX_FRAGMENT_MISFIT:
        return False
    pitch = cell_sides(part.grid.homography, size)[1]
    has_twin = any(0.7 < cell_sides(card.grid.homography, size)[1] / pitch < 1.4 for card in whole)
    return clear >= size**2 * (0.4 if has_twin else 0.65)


def _own_letters(part: Candidate) -> Mask:
    """A letter in a cell that has no spot may belong to the card on top."""
    return np.asarray(part.legible & (part.grid.spots.ravel() != MISSING))


def _visible_part(card: Candidate) -> Outline:
    rows, columns = np.divmod(np.flatnonzero(_own_letters(card)), card.grid.size)
    box = corners(1) * (np.ptp(columns) + 1, np.ptp(rows) + 1) + (columns.min(), rows.min())
    return tuple((float(x), float(y)) for x, y in project(card.grid.homography, box))


def _in_reading_order(cards: Sequence[Candidate]) -> list[Candidate]:
    """Row by row, where a row is the cards that lie level with its highest one."""
    waiting = sorted(cards, key=lambda card: card.frames[:, 0, 1].mean())
    ordered: list[Candidate] = []
    while waiting:
        foot = np.max(outline(waiting[0].grid.homography, waiting[0].grid.size), axis=0)[1]
        row = [card for card in waiting if card is waiting[0] or card.frames[:, 0, 1].mean() < foot]
        ordered += sorted(row, key=lambda card: card.frames[:, 0, 0].mean())
        waiting = waiting[len(row) :]
    return ordered


def _reading(photo: Image, card: Candidate) -> CardReading:
    """Upright if the letters share a turn, and otherwise as it lies in the photo."""
    size, turns = card.grid.size, card.shared_turn or 0
    cells = np.rot90(np.arange(size * size).reshape(size, size), turns)
    glyphs = tuple(tuple(_glyph(photo, card, cell) for cell in row) for row in cells.tolist())
    return CardReading(glyphs, outline(card.grid.turn(turns).homography, size))


def _glyph(photo: Image, card: Candidate, cell: int) -> Glyph:
    belief = card.beliefs[cell]
    glyph = to_glyph(belief.sum(axis=1) * max(card.presence[cell], 0.01), ascii_uppercase, SURE)
    if glyph.sure:
        return glyph
    turns = card.shared_turn if card.shared_turn is not None else belief[ascii_uppercase.index(glyph.letter)].argmax()
    return replace(glyph, crop=cut_letter(photo, turn_frame(card.frames[cell], int(turns)), CLOSE_UP_PIXELS))
