"""A camera that draws what it would see. Its photos go through the real readers."""

from device.flow.table import Table
from device.hardware.camera import shrink
from device.practice import script
from engine.confabulation.state import Confabulation
from engine.crossword.board import Tiles, as_rows, placement_problem
from engine.skrabbil.state import Skrabbil
from vision.reading import Image


class PracticeCamera:
    problem = ""
    live = False

    def __init__(self, table: Table) -> None:
        self._table = table

    def capture(self) -> Image:
        from device.practice.pictures import board_photo, list_photo

        game = self._table.game
        if isinstance(game, Confabulation):
            seat = self._table.showing % len(script.LISTS)
            return list_photo(script.LISTS[seat], seat, cards=script.HANDS[seat])
        board: Tiles = game.board if isinstance(game, Skrabbil) else {}
        play = next((tiles for tiles in script.PLAYS if not placement_problem(board, tiles)), {})
        rows = as_rows({**board, **play})
        return board_photo(["".join("?" if letter.islower() else letter for letter in row) for row in rows])

    def preview(self) -> Image:
        return shrink(self.capture())

    def close(self) -> None:
        pass
