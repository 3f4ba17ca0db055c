"""What is remembered of a game without replaying it: who played, how it went, and its words."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from engine.confabulation.scoring import Check, Line
from engine.confabulation.state import Confabulation
from engine.log import Game, title_of
from engine.players import leaders
from engine.skrabbil.state import Outcome, Skrabbil
from engine.words.categories import category_key

Rulings = Mapping[tuple[str, str], bool]
"""Whether a word fits, by category key and singular."""


@dataclass(frozen=True)
class Side:
    players: tuple[str, ...]
    points: int
    won: bool

    @property
    def name(self) -> str:
        return " & ".join(self.players)


@dataclass(frozen=True)
class Coinage:
    """An entry in the family Dikshunary."""

    werd: str
    author: str
    points: int
    meaning: str
    guessed: bool


@dataclass(frozen=True)
class Summary:
    title: str
    finished: bool
    sides: tuple[Side, ...]
    in_points: bool = True
    """False when the totals count rounds won."""
    coinages: tuple[Coinage, ...] = ()


def summarise(game: Game) -> Summary:
    totals = game.totals
    winners = leaders(totals) if game.over else ()
    sides = tuple(Side(players, totals[at], at in winners) for at, players in enumerate(game.sides))
    if isinstance(game, Skrabbil):
        return Summary(title_of(game), game.over, sides, coinages=tuple(coinages(game)))
    return Summary(title_of(game), game.over, sides, in_points=not game.rules.longest_word_wins)


def coinages(game: Skrabbil) -> Iterator[Coinage]:
    """Every werd whose guessing is over. A real word that nobody caught stays in, so as not to give it away."""
    for turn in game.turns:
        if turn.settled and not turn.void:
            guessed = turn.outcome is not Outcome.MISSED
            for werd in turn.werds:
                yield Coinage(werd.text, game.players[turn.placer], werd.points, werd.meaning, guessed)


def scoring_words(game: Confabulation) -> Iterator[tuple[str, Line]]:
    """Each word that scored, with its player's name."""
    for round_ in game.rounds:
        for player, name in enumerate(game.players):
            yield from ((name, line) for line in game.lines(round_, player) if line.points and line.entry.word)


def rulings_in(game: Game | None) -> Rulings:
    if not isinstance(game, Confabulation):
        return {}
    return {
        (category_key(round_.category.text), entry.scores_as): bool(finding.passed)
        for round_ in game.rounds
        if round_.category.judged_as
        for sheet in filter(None, round_.sheets)
        for entry in sheet.entries
        for finding in entry.findings
        if finding.check is Check.CATEGORY and finding.by_table and finding.passed is not None and entry.word
    }


@dataclass(frozen=True)
class Record:
    """One player's history at one of the games."""

    played: int
    won: int
    best: int | None


def record_of(player: str, title: str, summaries: Iterable[Summary]) -> Record:
    """Finished games only. A game played alone can set a best, but is not a win."""
    games = [
        (summary, side)
        for summary in summaries
        if summary.finished and summary.title == title
        for side in summary.sides
        if player in side.players
    ]
    won = sum(side.won and len(summary.sides) > 1 for summary, side in games)
    return Record(len(games), won, max((side.points for summary, side in games if summary.in_points), default=None))
