"""Hints to glibc's allocator, which keeps more memory than a Pi can spare. On other systems they do nothing."""

import ctypes
from contextlib import suppress

M_MMAP_THRESHOLD = -3  # from malloc.h
LARGE_BLOCK = 1 << 20  # bytes


def give_back_memory() -> None:
    """Return to the system what has been freed."""
    with suppress(OSError, AttributeError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)


def keep_large_blocks_apart() -> None:
    """Otherwise glibc learns to serve them from its heap, where the gaps between them add to the peak."""
    with suppress(OSError, AttributeError, TypeError):
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)
