"""The pages that the crossword games share: from a photo, or from the buttons, to a play."""
