"""Drawn category cards of many designs, and our own deck's, on a table under the stand and close to a phone.

python -m tools.benchmarks.category_cards
"""

import io
import re
import textwrap
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import TypeVar

import click
import cv2
import numpy as np
import pypdfium2
from numpy.random import Generator
from PIL import Image as Pillow
from PIL import ImageDraw, ImageFont

from device.deck.cards import CATEGORY_CARD, category_card_pages
from device.deck.pen import Pen
from device.fonts import Face, font_path
from device.games.confabulation.reader.category_card import read_category_card
from device.games.confabulation.reader.lists import open_list_reader
from engine.words.categories.judge import category_cards
from engine.words.lexicon import Lexicon
from tools.training.camera import blur, clouds
from vision.reading import Image, UnreadableError

Option = TypeVar("Option")

PIXELS_PER_MM, UNDER_STAND = 10, 2304 / 780
DIE = "die"
MARKERS = "", "{}.", "{}", "({})", "•", "-", DIE
TITLES = "", "CATEGORIES", "Confabulation", "Word Party"
FACES: tuple[Face, ...] = "regular", "bold", "display"
COLOURS = ((245, 245, 240), (30, 30, 30)), ((90, 40, 30), (235, 235, 235)), ((140, 215, 240), (30, 30, 140))
"""Of a card and its print."""
TABLES = (60, 95, 135), (225, 228, 230), (50, 80, 35)


@dataclass(frozen=True)
class Design:
    marker: str = "{}."
    title: str = ""
    footer: str = ""
    face: Face = "regular"
    colours: tuple[tuple[int, int, int], tuple[int, int, int]] = COLOURS[0]
    capitals: bool = False
    centred: bool = False
    letters: int = 40
    """To a line. Longer categories wrap."""
    columns: int = 1


def drawn_card(categories: Sequence[str], design: Design) -> Image:
    """In 13 point type."""
    (paper, ink), size, per_column = design.colours, 46, -(-len(categories) // design.columns)
    fonts = [ImageFont.truetype(font_path(design.face), share * size) for share in (1, 1.45, 0.5)]
    texts = [textwrap.wrap(each.upper() if design.capitals else each, design.letters) for each in categories]
    pitch = 230 + max(fonts[0].getlength(line) for lines in texts for line in lines)
    width, bottom = max(630, round(design.columns * pitch)), 0
    card = Pillow.new("RGB", (width, 1400), paper)
    draw = ImageDraw.Draw(card)
    draw.text((width / 2, 75), design.title, ink, fonts[1], "mm")
    for place, lines in enumerate(texts):
        x = 150 + place // per_column * pitch
        y = 180 + sum(28 + 54 * len(each) for each in texts[place - place % per_column : place])
        if design.marker == DIE:
            draw.rounded_rectangle((x - 85, y - 25, x - 35, y + 25), 8, outline=ink, width=3)
            for pip in range(place + 1):
                draw.circle((x - 71 + 22 * (pip % 2), y - 14 + 14 * (pip // 2)), 5, ink)
        else:
            draw.text((x - 25, y), design.marker.format(place + 1), ink, fonts[0], "rm")
        for row, line in enumerate(lines):
            at, anchor = (width / 2, "mm") if design.centred else (x, "lm")
            draw.text((at, y + 54 * row), line, ink, fonts[0], anchor)
        bottom = max(bottom, y + 54 * len(lines))
    draw.text((width / 2, bottom + 30), design.footer, ink, fonts[2], "mm")
    return np.array(card)[: bottom + 80]


def deck_card(categories: Sequence[str]) -> Image:
    """As `wordwarden deck` prints it."""
    pdf = io.BytesIO()
    pen = Pen(pdf, "a4", "")
    category_card_pages(pen, [categories])
    pen.finish()
    page = pypdfium2.PdfDocument(pdf.getvalue())[0].render(scale=PIXELS_PER_MM * 25.4 / 72).to_numpy()
    left, top = (round(PIXELS_PER_MM * (side - block) / 2) for side, block in ((pen.width, 180), (pen.height, 240)))
    width, height = (round(PIXELS_PER_MM * side) for side in CATEGORY_CARD)
    return np.array(page[top : top + height, left : left + width, :3])


def photographed(rng: Generator, card: Image, *, close: bool = False) -> Image:
    """At any turn: life size under the stand, or filling much of a phone's picture and seen at a slant."""
    size = np.array((1200, 1600) if close else (2304, 1296))
    scale = rng.uniform(700, 950) / max(card.shape) if close else UNDER_STAND / PIXELS_PER_MM
    small = cv2.resize(card, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * np.array(small.shape[1::-1], np.float32)
    turn = cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), 1)[:, :2]
    placed = (corners - corners.mean(axis=0)) @ turn + rng.normal(0, 25 if close else 1, (4, 2))
    placed += size * (0.5 if close else rng.uniform(0.22, 0.78, 2))
    photo = np.full((*size[::-1], 3), TABLES[rng.integers(len(TABLES))], np.uint8)
    onto = cv2.getPerspectiveTransform(corners, placed.astype(np.float32))
    cv2.warpPerspective(small, onto, size.tolist(), photo, borderMode=cv2.BORDER_TRANSPARENT)
    light = cv2.convertScaleAbs(0.85 + 0.06 * clouds(rng, photo.shape, 3, 4), alpha=255)
    return blur(rng, cv2.multiply(photo, cv2.merge([light] * 3), scale=1 / 255), 0.6)


def cards(rng: Generator) -> Iterator[tuple[Image, list[str], Design | None]]:
    """Every fourth is of our own deck, and every third is a close-up."""

    def one_of(options: Sequence[Option]) -> Option:
        return options[int(rng.integers(len(options)))]

    for number in count():
        categories = [title[0].upper() + title[1:] for title in one_of(category_cards())]
        marker, letters = one_of(MARKERS), one_of((16, 22, 40))
        design = Design(
            marker,
            one_of(TITLES),
            one_of(("", "Acme Games Ltd")),
            one_of(FACES),
            one_of(COLOURS),
            capitals=rng.random() < 0.3,
            centred=not marker and rng.random() < 0.5,
            letters=letters,
            columns=2 if marker and letters == 16 and rng.random() < 0.4 else 1,
        )
        card = drawn_card(categories, design) if number % 4 else deck_card(categories)
        yield photographed(rng, card, close=not number % 3), categories, design if number % 4 else None


def letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


@click.command(help=__doc__)
@click.option("--cards", "total", default=60, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(total: int, seed: int) -> None:
    reader, right, counted, silent, seconds = open_list_reader(Lexicon()), 0, 0, 0, 0.0
    for photo, categories, design in islice(cards(np.random.default_rng(seed)), total):
        start = time.process_time()
        try:
            items = read_category_card(photo, reader).items
        except UnreadableError:
            items = ()
        seconds += time.process_time() - start
        wanted, seen = list(map(letters, categories)), [letters(item.text) for item in items]
        right += sum(one == other for one, other in zip(wanted, seen, strict=False))
        counted += len(seen) == len(wanted)
        silent += sum(item.sure and letters(item.text) not in wanted for item in items)
        if seen != wanted:
            click.echo(f"{design or 'Our deck'}\n  printed {categories}\n  read {[item.text for item in items]}")
    click.echo(f"{right} of {6 * total} categories right, and {silent} wrong yet sure")
    click.echo(f"{counted} of {total} cards with the right count, in {seconds / total:.2f} s of CPU each")


if __name__ == "__main__":
    main()
