"""Turns a sheet's lines into answers. Which of them are headings depends on the category, and on whose sheet it is."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from device.games.confabulation.reader.headings import HEADING_LINES, is_heading, title_of
from device.games.confabulation.reader.names import AS_A_RIVAL, names_in
from vision.handwriting import WrittenLine
from vision.reading import Aside, WrittenWord


@dataclass(frozen=True)
class Written:
    """What is new on one sheet."""

    lines: Sequence[WrittenLine]
    category: str
    fitting: Container[str]
    """The letters of the answers that are known to fit the category."""

    def name_line(self, players: Sequence[str], *, exactly: bool) -> WrittenLine | None:
        """A name heads a list if it is on the top row, or under nothing but other headings.

        On a sheet that is used again it must be `exactly` a name: MAY at the top of a new column is no scrawled MARK.
        """
        first_answer = next((at for at, line in enumerate(self.lines) if self._is_answer(line)), HEADING_LINES)
        heads = [line for at, line in enumerate(self.lines) if line.on_top_row or at <= first_answer]
        likeness = [max(names_in(line, players).values(), default=0) for line in heads]
        best = max(likeness, default=0)
        return heads[likeness.index(best)] if best > (AS_A_RIVAL if exactly else 0) else None

    def unclear_first_line(self) -> WrittenLine | None:
        """One word that reads as nothing that fits. Where everyone else signed their list, it is a scrawled name."""
        words = _kept(self.lines[0]) if self.lines else []
        is_unclear = len(words) == 1 and not words[0].sure and words[0].text.replace(" ", "") not in self.fitting
        return self.lines[0] if is_unclear else None

    def answers(self, name: str, name_line: WrittenLine | None) -> tuple[WrittenWord, ...]:
        answers: list[WrittenWord] = []
        for line in self.lines:
            at_top = line is name_line or len({each.line for each in answers if not each.aside}) < HEADING_LINES
            heading = self._is_heading(line, name, at_top=at_top) or (line is name_line and len(_kept(line)) == 1)
            for word in line.words:
                is_name = line is name_line and word.text == title_of(name)
                answers.append(replace(word, aside=word.aside or Aside.HEADING) if heading or is_name else word)
        return tuple(answers)

    def _is_answer(self, line: WrittenLine) -> bool:
        return bool(_kept(line)) and not self._is_heading(line, "", at_top=True)

    def _is_heading(self, line: WrittenLine, name: str, *, at_top: bool) -> bool:
        if not (words := _kept(line)):
            return False
        return line.is_labelled or is_heading(
            words,
            name,
            self.category,
            at_top=at_top,
            plain=line.plain,
            underlined=line.underlined,
            answers=self.fitting,
        )


def _kept(line: WrittenLine) -> list[WrittenWord]:
    return [word for word in line.words if not word.aside]
