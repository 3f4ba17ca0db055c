"""Reads handwritten lists, on a whole table or in a close-up. The networks load when a `ListReader` is made.

docs/reading-lists.md gives the steps from a photo to each sheet's lines, and docs/handwriting.md those from a line to
its words.
"""

from vision.handwriting.crops import is_word_crop
from vision.handwriting.drawing import annotate
from vision.handwriting.prior import Prior
from vision.handwriting.reader import ListReader, WrittenLine

__all__ = ["ListReader", "Prior", "WrittenLine", "annotate", "is_word_crop"]
