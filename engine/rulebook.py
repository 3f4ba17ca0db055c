"""What the engine needs to know of a game. Games share no base class: each fills in one `Rulebook`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import Field, dataclass
from typing import Any, ClassVar, Generic, Protocol, TypeVar, runtime_checkable

from engine.highlights import Award, Coinage, ScoredWord
from engine.words.lexicon import Lexicon

Rulings = Mapping[tuple[str, str], bool]
"""Whether a word fits, by category key and singular."""


class Game(Protocol):
    """A game as it stands."""

    @property
    def players(self) -> tuple[str, ...]: ...

    @property
    def rules(self) -> Any: ...

    @property
    def over(self) -> bool: ...

    @property
    def sides(self) -> tuple[tuple[str, ...], ...]:
        """Who shares a score."""

    @property
    def steps(self) -> tuple[tuple[int, ...], ...]:
        """Each side's gain, by round or turn."""

    @property
    def totals(self) -> tuple[int, ...]: ...


@runtime_checkable
class Started(Protocol):
    """A game's first event. Any later one that holds players' names has these fields too, so that renaming finds it."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def players(self) -> tuple[str, ...]: ...

    @property
    def rules(self) -> Any: ...


G = TypeVar("G", bound=Game)


@dataclass(frozen=True, kw_only=True, eq=False)
class Rulebook(Generic[G]):
    title: str
    players: range
    rules: type
    """The house rules: a dataclass whose defaults are the rulebook's."""
    game: type[G]
    """Made from the players and the house rules."""
    start: Callable[[Sequence[str], Any], Started]
    apply: Callable[[G, Any], G]
    events: Mapping[str, type]
    """By their names in saved games, which must never change, and which no other game may use."""
    opening_event: type
    """The event that opens a round or a turn."""
    scored_words: Callable[[G], Iterable[ScoredWord]]
    was_played: Callable[[G], bool]
    """Ending a game in which nothing was played discards it (ruling T2)."""
    in_points: Callable[[G], bool] = lambda _: True
    """False when the totals count rounds won."""
    at_stake: Callable[[G], Sequence[int]] = lambda game: game.totals
    """Each side's score, with what it stands to gain from a round or turn that is not over."""
    is_verdict: Callable[[Any], bool] = lambda _: False
    """Whether an event is a ruling of the table's, which no player may undo alone."""
    awards: Callable[[Sequence[G], Lexicon], Iterable[Award]] = lambda _games, _lexicon: ()
    """The game's own awards, over a night's finished games."""
    coinages: Callable[[G], Iterable[Coinage]] = lambda _: ()
    renamed: Callable[[Any, str, str], Any] = lambda rules, _old, _new: rules
    """House rules, after a player's change of name."""
    rulings: Callable[[G], Rulings] = lambda _: {}

    @property
    def key(self) -> str:
        """The name of the game's folders, and of its part of any JSON."""
        return self.title.lower()
