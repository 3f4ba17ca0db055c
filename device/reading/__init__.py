"""Where photos meet the game: the readers, given the words, the deck and the board that they need."""
