"""Classic: the ordinary crossword game, with real words."""
