"""Reads a handwritten list, or a crop of one word. The networks load when a `ListReader` is made.

1. PP-OCRv6's detector finds the lines (`page`). A few are read each way, to find which is up (`facing`).
2. Peaks in the count of stroke crossings part touching lines, and find missed ones (`rows`).
3. PP-OCRv6's recogniser reads each line, and a small network finds crossings-out. A copy of the recogniser, tuned on
   drawn scrawl, rereads doubtful words (`lines`).
4. Beam searches propose any letters, the 60,000 commonest words, and the answers that a `Prior` expects. Each gets a
   chance from its ink and its prior (`ranking`).
5. An answer is sure at a chance of 0.92. Without a prior, a word needs 0.99 (0.9 in capitals) and must lead on the
   ink alone (`marks`).
"""

from vision.handwriting.crops import is_word_crop
from vision.handwriting.drawing import annotate
from vision.handwriting.prior import Prior
from vision.handwriting.reader import ListReader, WrittenLine

__all__ = ["ListReader", "Prior", "WrittenLine", "annotate", "is_word_crop"]
