"""Reads a handwritten list, or a crop of one word. The networks load when a `ListReader` is made."""

from vision.handwriting.crops import is_word_crop
from vision.handwriting.drawing import annotate
from vision.handwriting.prior import Prior
from vision.handwriting.reader import ListReader, WrittenLine

__all__ = ["ListReader", "Prior", "WrittenLine", "annotate", "is_word_crop"]
