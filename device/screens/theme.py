"""The two looks: ivory tiles on green baize, and white and yellow on black."""

from dataclasses import dataclass

Colour = tuple[int, int, int]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
YELLOW: Colour = (255, 226, 0)


@dataclass(frozen=True, eq=False)
class Theme:
    cloth: Colour
    cloth_edge: Colour
    rail: Colour
    """The wooden rack that holds the buttons."""
    well: Colour
    """A recess in the cloth, for a row or a plate."""
    well_edge: Colour
    ink: Colour
    quiet_ink: Colour
    accent: Colour
    good: Colour
    bad: Colour
    tile: Colour
    tile_ink: Colour
    quiet_tile_ink: Colour
    keys: tuple[Colour, Colour, Colour]
    """NO, MORE and YES."""
    marker: Colour
    """The line around whatever is being asked about."""
    thread: Colour
    """A word's path through the cards."""
    square: Colour
    premiums: tuple[Colour, Colour, Colour, Colour]
    """Double letter, triple letter, double word and triple word."""


THEMES = {
    "table": Theme(
        cloth=(27, 88, 72),
        cloth_edge=(12, 50, 43),
        rail=(78, 48, 30),
        well=(10, 42, 37),
        well_edge=(44, 104, 88),
        ink=(253, 247, 230),
        quiet_ink=(190, 216, 200),
        accent=(250, 198, 84),
        good=(132, 214, 150),
        bad=(247, 140, 116),
        tile=(248, 236, 204),
        tile_ink=(40, 29, 22),
        quiet_tile_ink=(98, 76, 52),
        keys=((243, 156, 132), (248, 236, 204), (150, 216, 156)),
        marker=(96, 232, 255),
        thread=(168, 52, 42),
        square=(28, 76, 65),
        premiums=((48, 108, 122), (36, 92, 150), (128, 86, 82), (158, 60, 50)),
    ),
    "contrast": Theme(
        cloth=BLACK,
        cloth_edge=BLACK,
        rail=BLACK,
        well=BLACK,
        well_edge=(200, 200, 200),
        ink=WHITE,
        quiet_ink=WHITE,
        accent=YELLOW,
        good=(110, 255, 150),
        bad=(255, 150, 140),
        tile=WHITE,
        tile_ink=BLACK,
        quiet_tile_ink=BLACK,
        keys=(WHITE, WHITE, YELLOW),
        marker=(0, 240, 255),
        thread=(0, 44, 170),
        square=(48, 48, 48),
        premiums=((0, 66, 96), (0, 44, 150), (96, 36, 70), (136, 0, 0)),
    ),
}


def mix(start: Colour, end: Colour, part: float) -> Colour:
    red, green, blue = (round(a + (b - a) * part) for a, b in zip(start, end, strict=True))
    return red, green, blue
