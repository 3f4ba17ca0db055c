"""A headline and its paragraphs. A short message is centred like a poster; a long one reads like a page."""

from dataclasses import dataclass

from pygame import Rect

from device.flow.views import Message, Mood
from device.screens import lettering
from device.screens.canvas import Align, Canvas
from device.screens.lettering import Block
from device.screens.panels.ceremony import draw_confetti, draw_emblem
from device.screens.shapes import centred, cut_left, cut_top

POSTER_CHARACTERS = 130


@dataclass(frozen=True)
class _Setting:
    emblem: int
    """The side of the mood's drawing, or 0."""
    above: bool
    """The emblem is over the headline, not beside it."""
    headline: Block
    paragraphs: list[Block]
    gap: int

    @property
    def head_height(self) -> int:
        if self.above and self.emblem:
            return self.emblem + self.gap + self.headline.height
        return max(self.emblem, self.headline.height)

    @property
    def height(self) -> int:
        return self.head_height + sum(self.gap + paragraph.height for paragraph in self.paragraphs)


def draw_message(canvas: Canvas, message: Message, box: Rect) -> None:
    theme = canvas.theme
    if message.mood is Mood.TRIUMPH:
        draw_confetti(canvas, box)
    box = centred(box, min(box.w, canvas.px(720)), box.h)
    setting = _best_setting(canvas, message, box)
    canvas.require(setting.height <= box.h)
    align: Align = "centre" if setting.above else "left"
    indent = setting.emblem + setting.gap if setting.emblem and not setting.above else 0
    widest = max([indent + setting.headline.width, *(paragraph.width for paragraph in setting.paragraphs)])
    width = box.w if setting.above or box.w < canvas.px(560) else min(box.w, widest + 2)
    rest = centred(box, width, min(box.h, setting.height))
    head = cut_top(rest, setting.head_height, setting.gap)
    if setting.emblem:
        cut = cut_top if setting.above else cut_left
        draw_emblem(canvas, message.mood, cut(head, setting.emblem, setting.gap))
    canvas.write(setting.headline, head, theme.accent if message.mood is Mood.TRIUMPH else theme.ink, align)
    for paragraph in setting.paragraphs:
        canvas.write(paragraph, cut_top(rest, paragraph.height, setting.gap), theme.ink, align)


def _best_setting(canvas: Canvas, message: Message, box: Rect) -> _Setting:
    if sum(map(len, message.lines)) <= POSTER_CHARACTERS and len(message.lines) <= 3:
        for body in lettering.sizes(canvas.size(30), canvas.size(19)):
            setting = _set(canvas, message, box, body, above=True)
            if setting.height <= box.h * 0.9:
                return setting
    for body in lettering.sizes(canvas.size(27), lettering.TINIEST):
        setting = _set(canvas, message, box, body, above=False)
        if setting.height <= box.h:
            break
    return setting


def _set(canvas: Canvas, message: Message, box: Rect, body: int, *, above: bool) -> _Setting:
    """Everything follows from the size of the body text."""
    squashed = body <= canvas.smallest
    gap = round(body * (0.25 if squashed else 0.5))
    size = round(body * (2.1 if above else 1.2 if squashed else 1.55))
    if message.mood is Mood.PLAIN:
        emblem = 0
    elif above:
        emblem = round(body * (4.2 if message.mood in (Mood.SUSPENSE, Mood.TRIUMPH) else 2.9))
    else:
        emblem = round(size * 1.2)
    if above:
        box = box.inflate(-canvas.px(16), 0)
    width = box.w - (emblem + gap if emblem and not above else 0)
    headline = canvas.fit(message.headline, "display", size, width, round(2.6 * size))
    body = min(body, max(canvas.size(16), round(headline.size * 0.8))) if headline.lines else body
    paragraphs = [_paragraph(canvas, line, body, box) for line in message.lines if line.strip()]
    return _Setting(emblem, above, headline, paragraphs, gap)


def _paragraph(canvas: Canvas, text: str, size: int, box: Rect) -> Block:
    """One that holds a web address shrinks to keep it whole."""
    block = lettering.wrap(text, "regular", size, box.w)
    if block.splits_a_word and size > canvas.smallest:
        block = canvas.fit(text, "regular", size, box.w, block.height)
    return block
