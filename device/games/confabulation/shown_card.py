"""A printed category card, shown to the camera and then played in order or by the die (ruling C8)."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from device.flow.page import Choice, Page, Upload
from device.flow.phrases import count, sentence
from device.flow.views import Answers, Mood, Picture, Row
from device.flow.widgets import Item, menu, working
from device.games.confabulation.category_names import type_category, with_capitals
from device.games.confabulation.hands import cannot_read
from device.games.confabulation.photographing import table_reader
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation.choosing import from_card
from engine.confabulation.state import Category, Source

TITLE = "The category card"
WANTED = "a category card"


@dataclass(frozen=True)
class _Line:
    text: str
    sure: bool = True
    rivals: tuple[str, ...] = ()
    crop: Picture | None = None


@dataclass(frozen=True)
class ShownCard:
    match: ConfabulationMatch
    choose: Callable[[Category], Page]
    lines: tuple[_Line, ...] = ()

    @property
    def upload(self) -> Upload:
        return Upload(WANTED, self.read)

    def read(self, upload: bytes | None = None) -> Page:
        match = self.match

        def work(_: object) -> tuple[_Line, ...]:
            from device.games.confabulation.reader.category_card import read_category_card

            card = read_category_card(match.readers.photo(upload), match.readers.reader(table_reader).list_reader)
            as_shown = partial(with_capitals, match.lexicon)
            return tuple(
                _Line(as_shown(item.text), item.sure, tuple(map(as_shown, item.rivals)), Picture(item.crop))
                for item in card.items
            )

        failed = partial(cannot_read, match, WANTED, self.read)
        return replace(working(TITLE, "Reading the card", work, self._with, match.resume, failed), needs_room=True)

    def mend(self, card: tuple[str, ...]) -> Page:
        """For a misreading that is noticed only when its turn comes."""
        return replace(self, lines=tuple(map(_Line, card)))._changes()

    def _with(self, lines: tuple[_Line, ...]) -> Page:
        return replace(self, lines=lines)._page()

    def _page(self) -> Page:
        doubts = sum(not line.sure for line in self.lines)
        rows = tuple(
            Row(sentence(line.text), mood=Mood.PLAIN if line.sure else Mood.ASKING, ink=line.crop)
            for line in self.lines
        )
        note = f"Check {count(doubts, 'marked line')}." if doubts else ""
        return Page(
            "card read",
            TITLE,
            Answers("Is this your card?", rows, note=note),
            no=Choice("Change", self._changes),
            more=Choice("Roll the die", partial(self._play, Source.DIE)),
            yes=Choice("Play in order", partial(self._play, Source.IN_ORDER)),
            says="Is this your card?",
            rows=tuple(Choice(row.label, partial(self._line, at)) for at, row in enumerate(rows)),
            upload=self.upload,
            shows_scores=False,
        )

    def _play(self, source: Source) -> Page:
        match, card = self.match, tuple(dict.fromkeys(line.text for line in self.lines))
        played = [round_.category.text for round_ in match.game.rounds if round_.category.text in card]
        return self.choose(from_card(card, source, match.chance, played))

    def _changes(self) -> Page:
        """The likeliest mend of each doubtful line comes ready made."""
        items = [
            Item(f"It says: {rival}", partial(self._set, at, rival), f"line {at + 1}", figure=line.crop)
            for at, line in enumerate(self.lines)
            if not line.sure
            for rival in line.rivals[:1]
        ]
        items += [
            Item(sentence(line.text), partial(self._line, at), verb="Change", figure=line.crop)
            for at, line in enumerate(self.lines)
        ]
        if self.match.readers.has_camera:
            items.append(Item("Look again", self.read))
        items.append(Item("Play without this card", self.match.resume))
        return menu("card menu", TITLE, items, self._page)

    def _line(self, at: int) -> Page:
        line, here = self.lines[at], partial(self._line, at)
        entry = type_category(self.match, TITLE, f"Line {at + 1} of the card", partial(self._set, at), here)
        items = [Item(sentence(rival), partial(self._set, at, rival)) for rival in line.rivals]
        items.append(Item("Spell it", replace(entry, figure=lambda _: line.crop).page))
        if self.lines[1:]:
            items.append(Item("Leave it out", partial(self._with, self.lines[:at] + self.lines[at + 1 :])))
        return menu("card line", TITLE, items, self._page, prompt=sentence(line.text), figure=line.crop)

    def _set(self, at: int, text: str) -> Page:
        """The first reading stays on offer, in case this was a slip."""
        line = self.lines[at]
        mended = _Line(text, True, tuple(other for other in (line.text, *line.rivals) if other != text), line.crop)
        return self._with((*self.lines[:at], mended, *self.lines[at + 1 :]))
