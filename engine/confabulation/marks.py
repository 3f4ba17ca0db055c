"""Which of a list's proposals deserve a look, and in what order."""

from dataclasses import dataclass, replace

from engine.confabulation.scoring import SHORTEST, Check, Entry, counted, longest_of, score_entries
from engine.confabulation.state import Round

LEAST_RISK = 0.1
"""A reading is marked if its points are at least this likely to be wrong."""
LEAST_CHANCE = 0.03
"""A rival that is less likely than this adds nothing to the stake."""


@dataclass(frozen=True)
class Mark:
    entry: int
    stake: int
    """The points that hang on it or, when the longest word wins, the letters."""


def marks(round_: Round, player: int) -> list[Mark]:
    """Biggest stake first. A doubt that cannot change the score has none."""
    entries = [line.entry for line in round_.scored[player]]
    settled = [entry for entry in entries if not _is_in_doubt(entry)]

    def worth(*added: Entry) -> int:
        lines = score_entries([*settled, *added], round_.cancelled(player))
        return longest_of(lines) if round_.rules.longest_word_wins else sum(line.points for line in lines)

    without = worth()

    def stake(entry: Entry) -> int:
        now = worth(entry)
        outcomes = [without, worth(_allowed(entry))] if _is_proposal(entry) else []
        if _is_trimmed(entry):
            outcomes.append(worth(round_.as_ruled(entry.counted_whole())))
        if entry.reading and not entry.reading.sure:
            rivals = [(worth(round_.as_ruled(rival)), rival.chance) for rival in entry.reading.rivals]
            risk = 1 - entry.chance - sum(chance for other, chance in rivals if other == now)
            differing = [other for other, chance in rivals if other != now and chance >= LEAST_CHANCE]
            if entry.aside or risk >= LEAST_RISK:
                outcomes += differing or [without, worth(_allowed(entry))]
        return max((abs(outcome - now) for outcome in outcomes), default=0)

    def is_open(entry: Entry) -> bool:
        """There is nothing to ask about a typed word that a dealt hand cannot spell (C19)."""
        cards = entry.finding(Check.CARDS)
        return not (round_.dealt_to(player) and cards and cards.passed is False and entry.reading is None)

    found = [Mark(at, stake(entry)) for at, entry in enumerate(entries) if _is_in_doubt(entry) and is_open(entry)]
    found.sort(key=lambda mark: (-mark.stake, entries[mark.entry].chance))
    return [mark for mark in found if mark.stake]


def _is_in_doubt(entry: Entry) -> bool:
    return _is_proposal(entry) or _is_trimmed(entry) or bool(entry.reading and not entry.reading.sure)


def _is_trimmed(entry: Entry) -> bool:
    """Only a part of the phrase counts, and the table may want all of it to."""
    return entry.whole is not None and not entry.aside and not _is_struck(entry)


def _is_struck(entry: Entry) -> bool:
    return any(finding.by_table and finding.passed is False for finding in entry.findings)


def _is_proposal(entry: Entry) -> bool:
    """The device has doubted or refused it, and the table has not had its say."""
    if _is_struck(entry):
        return False
    if entry.aside:
        return entry.reading is None  # A phone's late word.
    return bool(entry.fault or entry.doubt)


def _allowed(entry: Entry) -> Entry:
    """At its best. Ink that could not be read may be any word, so it is taken for a short one."""
    if entry.reading and not entry.reading.sure and entry.length < SHORTEST:
        return counted(SHORTEST)
    return replace(entry, findings=(), aside="")
