"""The board, the tiles and the scoring that the crossword games share."""
