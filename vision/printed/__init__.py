"""Reads a printed list, such as a category card, with the networks that the handwriting reader has loaded.

`finding` gives the blocks of lines in a photo, `text` reads a line, and `items` makes a list of a block's lines.
"""

from vision.printed.items import PrintedItem
from vision.printed.reader import PrintedList, read_printed_list

__all__ = ["PrintedItem", "PrintedList", "read_printed_list"]
