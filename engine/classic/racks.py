"""Who holds the tiles that are left at the end, as far as the count can tell."""

from collections import Counter
from collections.abc import Mapping

from engine.classic.state import Classic
from engine.crossword.bag import BLANK, unplayed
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


def doubt_about(game: Classic, rack: str, other_racks: str) -> str:
    """Why the count disagrees with this rack, if it does."""
    if len(rack) > RACK:
        return f"That is {len(rack)} tiles, and a rack holds {RACK}."
    left = Counter(unplayed(game.board, other_racks))
    for tile in Counter(rack) - left:
        name = "blank" if tile == BLANK else tile
        return f"By my count {f'only {left[tile]}' if left[tile] else 'no'} {name} can be left."
    return ""
