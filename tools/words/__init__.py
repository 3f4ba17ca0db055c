"""Builds the word data in engine/words/data: `python -m tools.words.build`."""
