"""The pieces of ink on a page, and how sure the reading of one is."""

from dataclasses import dataclass

from vision.handwriting.boxes import Box
from vision.handwriting.evidence import WordLook
from vision.handwriting.ranking import Ranking
from vision.reading import Aside

SHORTEST_ANSWER = 3
_SURE_OF_ANSWER = 0.9
"""The chance at which an answer needs no mark."""
_DISPUTED = 1.5
"""With an objection of this weight, the ink and the expected word disagree: the table must choose."""
_SURE_OF_INK, _SURE_OF_NEAT_INK, _SURE_OF_CAPITALS = (0.99, 2.0), (0.97, 3.0), (0.9, 0.5)
"""With no prior: the chance that a sure word needs, and its lead in log chance on the ink alone.

The recogniser leans towards real words where letters run together, which capitals seldom do.
"""


@dataclass(frozen=True)
class InkMark:
    """A word on the page or, with no ranking, a number, a bullet, punctuation or a printed label."""

    box: Box
    plain: str = ""
    """The recogniser's own characters, digits and punctuation included."""
    ranking: Ranking | None = None
    looks: tuple[WordLook, ...] = ()
    on_line: Box | None = None
    """The stretch of its line that a word was cut from. Its own box moves up and down with its letters."""
    in_capitals: bool = False
    aside: Aside | None = None
    struck: float = 0
    """The chance that it is crossed out."""
    suspect: bool = False
    """However well it reads, it may be crossed out, or be no whole answer."""
    underlined: bool = False
    is_bullet: bool = False
    is_label: bool = False

    @property
    def is_word(self) -> bool:
        return self.ranking is not None and not self.aside

    @property
    def parts_entries(self) -> bool:
        """The words on each side of it are two entries."""
        return self.is_label or self.plain in (",", ";")

    @property
    def is_sure_of_ink(self) -> bool:
        """The ink says exactly this, and it is a word."""
        if self.ranking is None or self.aside or self.suspect:
            return False
        ranking = self.ranking
        bounds = [_SURE_OF_CAPITALS if self.in_capitals else _SURE_OF_INK]
        if ranking.in_neat_hand:
            bounds.append(_SURE_OF_NEAT_INK)
        is_plain = any(ranking.chance >= chance and ranking.lead >= lead for chance, lead in bounds)
        return is_plain and ranking.known and ranking.text == ranking.literal

    @property
    def is_sure_answer(self) -> bool:
        """Nobody would write an answer too short to score, so such a reading has probably lost a letter."""
        if self.ranking is None or self.aside or self.suspect or self.ranking.objection > _DISPUTED:
            return False
        return self.ranking.chance >= _SURE_OF_ANSWER and len(self.ranking.text) >= SHORTEST_ANSWER
