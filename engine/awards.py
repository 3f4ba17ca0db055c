"""The awards that end a night."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from engine.confabulation.state import Confabulation
from engine.log import Game
from engine.skrabbil.state import Outcome, Skrabbil
from engine.summary import Coinage, coinages, scoring_words
from engine.words.guesser import guess
from engine.words.lexicon import Lexicon

UNEXPLAINED_CANDIDATES = 5  # Each costs a guess, which is slow on a Pi.


@dataclass(frozen=True)
class Award:
    title: str
    winner: str
    """Empty when several players share it."""
    words: tuple[str, ...]
    note: str = ""


def awards(games: Sequence[Game], lexicon: Lexicon) -> list[Award]:
    """Over finished games only, since the last award tells which werds were real words."""
    boards = [game for game in games if isinstance(game, Skrabbil) and game.over]
    lists = [game for game in games if isinstance(game, Confabulation) and game.over]
    return [
        *_worst_spelling(boards, lexicon),
        *_best_steal(boards),
        *_longest_word(boards, lists),
        *_uncaught(boards),
    ]


def _worst_spelling(games: Sequence[Skrabbil], lexicon: Lexicon) -> Iterator[Award]:
    real = {word for game in games for turn in game.turns for word in turn.real_words}
    worked = [each for game in games for each in coinages(game) if each.guessed and each.werd not in real]
    unexplained = sorted((each for each in worked if not each.meaning), key=lambda each: -len(each.werd))

    def wrongness(coinage: Coinage) -> tuple[int, int]:
        meant = coinage.meaning or guess(lexicon, coinage.werd, 1)[0]
        shared = sum(block.size for block in SequenceMatcher(a=coinage.werd, b=meant).get_matching_blocks())
        return len(coinage.werd) + len(meant) - 2 * shared, coinage.points

    if candidates := [each for each in worked if each.meaning] + unexplained[:UNEXPLAINED_CANDIDATES]:
        worst = max(candidates, key=wrongness)
        yield Award("Worst spelling that worked", worst.author, (worst.werd,), worst.meaning and f"for {worst.meaning}")


def _best_steal(games: Sequence[Skrabbil]) -> Iterator[Award]:
    steals = [(game, turn) for game in games for turn in game.turns if turn.outcome is Outcome.STOLEN and not turn.void]
    if steals:
        game, turn = max(steals, key=lambda steal: steal[1].steal_points)
        werds = tuple(werd.text for werd in turn.unguessed)
        yield Award("Best steal", game.players[game.thief(turn)], werds, f"for {turn.steal_points}")


def _longest_word(boards: Sequence[Skrabbil], lists: Sequence[Confabulation]) -> Iterator[Award]:
    words = [(line.entry.length, name, line.entry.word) for game in lists for name, line in scoring_words(game)]
    words += [(len(each.werd), each.author, each.werd) for game in boards for each in coinages(game) if each.guessed]
    if words:
        _, name, word = max(words, key=lambda found: found[0])
        yield Award("Longest word", name, (word,))


def _uncaught(games: Sequence[Skrabbil]) -> Iterator[Award]:
    unchallenged = [(game, turn) for game in games for turn in game.turns if turn.real_words and not turn.challenge]
    if unchallenged:
        placers = {game.players[turn.placer] for game, turn in unchallenged}
        words = tuple(dict.fromkeys(word for _, turn in unchallenged for word in turn.real_words))
        yield Award("Real words that nobody caught", placers.pop() if len(placers) == 1 else "", words)
