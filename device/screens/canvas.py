"""What every part of a screen draws on. It keeps a record of the text and the touch targets."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from device.flow.inputs import Gesture
from device.fonts import Face
from device.screens import lettering, shapes
from device.screens.lettering import CAP_HEIGHT, Block
from device.screens.theme import Colour, Theme

Align = Literal["left", "centre", "right"]

MOST_SQUEEZE = 0.62
FINGER = 40
"""The fewest pixels across a touch target: 6 mm on a 3.5-inch screen, and 8 mm on a 7-inch one."""


@dataclass(frozen=True)
class Text:
    text: str
    rect: Rect
    """Around the ink."""
    box: Rect
    """The room it was given."""
    size: int
    """The font's em, in pixels."""


@dataclass(frozen=True)
class Grid:
    """A target on which things are dragged about."""

    rows: int
    cols: int


@dataclass
class Drawn:
    targets: list[tuple[Rect, Gesture | Grid]] = field(default_factory=list)
    """They never overlap."""
    texts: list[Text] = field(default_factory=list)
    """All but the tiles' values and the premium squares' lettering, which are left off when too small."""
    moving: bool = False
    """Draw again soon."""


class Inks(NamedTuple):
    """The colours of what is written on a plate."""

    name: Colour
    detail: Colour
    number: Colour


class CrampedError(Exception):
    """Something cannot be read in this arrangement, so a tighter one should be tried."""


class Canvas:
    def __init__(self, surface: Surface, theme: Theme, age: float, *, strict: bool) -> None:
        width, height = surface.get_size()
        self.surface = surface
        self.theme = theme
        self.age = max(0.0, age)
        self.strict = strict
        self.drawn = Drawn()
        self.scale = max(min(width / 800, height / 480), min(width / 600, height / 800))
        self.magnification = 1.0
        """Of type, and nothing else."""
        self.smallest_letter = max(8, self.px(10))
        """The smallest size for a capital that stands alone, as on a tile."""

    @property
    def smallest(self) -> int:
        """The smallest size for words."""
        return round(max(10, self.px(12)) * self.magnification)

    @contextmanager
    def unmagnified(self) -> Iterator[None]:
        magnification, self.magnification = self.magnification, 1.0
        yield
        self.magnification = magnification

    def px(self, length: float) -> int:
        """Pixels here for a length designed at 800x480."""
        return max(1, round(length * self.scale))

    def size(self, size: float) -> int:
        """Like px, for type: a small screen keeps more of the size, and all of the legibility."""
        return max(self.smallest, round(size * self.magnification * max(self.scale, (self.scale + 1) / 2.4)))

    def require(self, fits: bool) -> None:
        if self.strict and not fits:
            raise CrampedError

    def progress(self, start: float, seconds: float) -> float:
        """How far an animation has got, from 0 to 1. Until it ends, the picture is moving."""
        if self.age >= start + seconds:
            return 1.0
        self.drawn.moving = True
        return max(0.0, (self.age - start) / seconds)

    def eased(self, start: float, seconds: float) -> float:
        return (1 - math.cos(math.pi * self.progress(start, seconds))) / 2

    def target(self, rect: Rect, gesture: Gesture | Grid) -> None:
        self.drawn.targets.append((rect.copy(), gesture))

    def well(self, rect: Rect, edge: Colour | None = None) -> None:
        """A recess in the cloth. An edge of another colour is also thicker."""
        line = self.px(2 if edge else 1)
        shapes.rounded(self.surface, rect, edge or self.theme.well_edge, self.px(8))
        shapes.rounded(self.surface, rect.inflate(-2 * line, -2 * line), self.theme.well, self.px(8) - line)

    def plate(self, rect: Rect, *, chosen: bool, edge: Colour | None = None) -> Inks:
        """What a row or a score lies on: a tile if it is chosen, and otherwise a well."""
        theme = self.theme
        if chosen:
            self.slab(rect, theme.tile)
            return Inks(theme.tile_ink, theme.quiet_tile_ink, theme.tile_ink)
        self.well(rect, edge)
        return Inks(theme.ink, theme.quiet_ink, theme.accent)

    def slab(self, rect: Rect, colour: Colour) -> Rect:
        return shapes.slab(self.surface, rect, colour, self.px(8), self.px(3))

    def bar(self, rect: Rect, part: float, colour: Colour) -> None:
        self.well(rect)
        if part > 0:
            filled = Rect(rect.topleft, (max(rect.h, round(rect.w * min(1.0, part))), rect.h))
            shapes.rounded(self.surface, filled, colour, rect.h)

    def fit(self, text: str, face: Face, largest: int, width: int, height: int) -> Block:
        return lettering.fit(text, face, largest, self.smallest, width, height)

    def fit_name(self, name: str, largest: int, box: Rect) -> Block:
        """A name that would have to be split may be squeezed instead."""
        block = self.fit(name, "bold", largest, *box.size)
        if block.size >= self.smallest and not block.splits_a_word:
            return block
        return self.fit(name, "bold", min(largest, self.size(14)), int(box.w / MOST_SQUEEZE), box.h)

    def text(self, text: str, box: Rect, face: Face, largest: int, colour: Colour, align: Align = "left") -> None:
        """Wraps and shrinks the text to fit the box."""
        self.write(self.fit(text, face, largest, box.w, box.h), box, colour, align)

    def fit_heading(self, text: str, box: Rect, size: float) -> Block:
        """It gets a quarter of the box at most, unless it could not be read in that."""
        least = lettering.wrap(text, "display", self.size(16), box.w).height
        return self.fit(text, "display", self.size(size), box.w, min(box.h // 2, max(least, box.h // 4)))

    def heading(self, text: str, rest: Rect, align: Align = "left", size: float = 32) -> None:
        """The large type that opens a panel. It takes its room from the top of `rest`."""
        if text:
            block = self.fit_heading(text, rest, size)
            self.write(block, shapes.cut_top(rest, block.height, self.px(8)), self.theme.ink, align)

    def footer(self, text: str, rest: Rect, face: Face, size: float, colour: Colour, tallest: int) -> None:
        """A centred note, which takes its room from the foot of `rest`."""
        block = self.fit(text, face, self.size(size), rest.w, tallest)
        if block.lines:
            self.write(block, shapes.cut_bottom(rest, block.height, self.px(4)), colour, "centre")

    def on_right(self, text: str, rest: Rect, face: Face, size: int, colour: Colour, gap: int) -> None:
        """Such as a row's points. It takes its room from the right of `rest`."""
        if text:
            self.text(text, shapes.cut_right(rest, lettering.width_of(text, face, size), gap), face, size, colour)

    def write(self, block: Block, box: Rect, colour: Colour, align: Align = "left") -> None:
        """Draws the block halfway down the box, squeezing any line that is too wide."""
        if not block.lines:
            return
        self.require(block.size >= self.smallest and block.height <= box.h and block.width * MOST_SQUEEZE <= box.w)
        if align == "centre":
            block = lettering.balanced(block)
        pitch = lettering.line_height(block.size)
        baseline = box.y + (box.h - block.height) // 2 + round((pitch + CAP_HEIGHT * block.size) / 2)
        inks = []
        for index, line in enumerate(block.lines):
            spare = box.w - lettering.width_of(line, block.face, block.size)
            left = box.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
            image, offset = lettering.rendered(line, block.face, block.size, colour)
            if image.get_width() > box.w:
                image = pygame.transform.smoothscale(image, (box.w, image.get_height()))
            inks.append(image.get_rect(topleft=(left, baseline + index * pitch)).move(offset).clamp(box))
            self.surface.blit(image, inks[-1])
        self.record(block.text, inks[0].unionall(inks[1:]), box, block.size)

    def symbol(self, text: str, box: Rect, face: Face, size: int, colour: Colour) -> Rect:
        """Centres a capital or a number, without recording it. Returns the ink's rectangle."""
        image, (_, rise) = lettering.rendered(text, face, size, colour)
        ink = image.get_rect(centerx=box.centerx, top=box.y + round((box.h + CAP_HEIGHT * size) / 2) + rise)
        self.surface.blit(image, ink)
        return ink

    def record(self, text: str, rect: Rect, box: Rect, size: int) -> None:
        self.require(size >= (self.smallest_letter if len(text) == 1 else self.smallest))
        self.drawn.texts.append(Text(text, rect.copy(), box.copy(), size))
