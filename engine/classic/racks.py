"""Who holds the tiles that are left at the end, as far as the count can tell."""

from collections.abc import Mapping

from engine.classic.state import Classic
from engine.crossword.bag import unplayed
from engine.crossword.scoring import RACK


def propose_racks(game: Classic, went_out: int | None, told: Mapping[int, str]) -> dict[int, str]:
    """The racks that were told, and the last one if it follows from them. A player left out must be asked."""
    racks = {**told} if went_out is None else {**told, went_out: ""}
    unknown = [player for player in range(len(game.players)) if player not in racks]
    left = unplayed(game.board, "".join(racks.values()))
    bag_is_empty = went_out is not None or not game.tile_count.bag
    if len(unknown) == 1 and bag_is_empty and len(left) <= RACK:
        racks[unknown[0]] = left
    return racks
