"""What is remembered of a game without replaying it: who played, how it went, and its words."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.games import rulebook_of
from engine.highlights import Coinage
from engine.players import leaders
from engine.rulebook import Game, Rulings


@dataclass(frozen=True)
class Side:
    players: tuple[str, ...]
    points: int
    won: bool

    @property
    def name(self) -> str:
        return " & ".join(self.players)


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
    rulebook = rulebook_of(game)
    return Summary(rulebook.title, game.over, sides, rulebook.in_points(game), tuple(rulebook.coinages(game)))


def rulings_in(game: Game | None) -> Rulings:
    return {} if game is None else rulebook_of(game).rulings(game)


@dataclass(frozen=True)
class Record:
    """One player's history at one of the games."""

    played: int
    won: int
    best: int | None


def top_score(title: str, summaries: Iterable[Summary]) -> int | None:
    """The most points that anyone has finished one of these games with."""
    finished = (each for each in summaries if each.finished and each.in_points and each.title == title)
    return max((side.points for summary in finished for side in summary.sides), default=None)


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
