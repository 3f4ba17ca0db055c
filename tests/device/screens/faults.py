"""Finds text that a player could not read."""

from itertools import combinations

import pygame


def text_faults(drawn, size):
    """Names each clipped, overlapping or unreadably small text on a settled screen of this size."""
    screen = pygame.Rect((0, 0), size)
    readable = max(10, round(12 * min(screen.w / 800, screen.h / 480)))
    faults = []
    for text in drawn.texts:
        if not screen.contains(text.rect):
            faults.append(f"{text.text!r} runs off the screen: {text.rect}")
        elif not text.box.contains(text.rect):
            faults.append(f"{text.text!r} overflows its box: {text.rect} in {text.box}")
        # A capital alone on a tile reads at a smaller size than words do.
        if text.size < (readable * 0.8 if len(text.text) == 1 else readable):
            faults.append(f"{text.text!r} is too small: {text.size} px")
    faults += [f"{a.text!r} overlaps {b.text!r}" for a, b in combinations(drawn.texts, 2) if a.rect.colliderect(b.rect)]
    return faults
