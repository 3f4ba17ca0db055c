"""Skrabbil's werds for the Dikshunary, and its awards."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from engine.highlights import Award, Coinage, ScoredWord, best_of
from engine.skrabbil.state import Outcome, Skrabbil, Turn
from engine.words.guessing.guesser import guess
from engine.words.lexicon import Lexicon

UNEXPLAINED_CANDIDATES = 5  # Each costs a guess, which is slow on a Pi.


def coinages(game: Skrabbil) -> Iterator[Coinage]:
    """Every werd whose guessing is over. A real word that nobody caught stays in, so as not to give it away."""
    for turn in game.turns:
        if turn.settled and not turn.void:
            guessed = turn.outcome is not Outcome.MISSED
            for werd in turn.werds:
                yield Coinage(werd.text, game.players[turn.placer], werd.points, werd.meaning, guessed)


def scored_words(game: Skrabbil) -> Iterator[ScoredWord]:
    return (ScoredWord(each.author, each.werd, len(each.werd), each.points) for each in coinages(game) if each.guessed)


def awards(games: Sequence[Skrabbil], lexicon: Lexicon) -> list[Award]:
    return [*_worst_spelling(games, lexicon), *_best_steal(games), *_uncaught(games)]


def _worst_spelling(games: Sequence[Skrabbil], lexicon: Lexicon) -> Iterator[Award]:
    real = {word for game in games for turn in game.turns for word in turn.real_words}
    worked = [each for game in games for each in coinages(game) if each.guessed and each.werd not in real]
    unexplained = sorted((each for each in worked if not each.meaning), key=lambda each: -len(each.werd))

    def claim(coinage: Coinage) -> tuple[int, Award]:
        meant = coinage.meaning or guess(lexicon, coinage.werd, 1)[0]
        shared = sum(block.size for block in SequenceMatcher(a=coinage.werd, b=meant).get_matching_blocks())
        note = coinage.meaning and f"for {coinage.meaning}"
        wrong_letters = len(coinage.werd) + len(meant) - 2 * shared
        return wrong_letters, Award("Worst spelling that worked", coinage.author, (coinage.werd,), note)

    return best_of(map(claim, [each for each in worked if each.meaning] + unexplained[:UNEXPLAINED_CANDIDATES]))


def _best_steal(games: Sequence[Skrabbil]) -> Iterator[Award]:
    def claim(game: Skrabbil, turn: Turn) -> tuple[int, Award]:
        werds = tuple(werd.text for werd in turn.unguessed)
        return turn.steal_points, Award("Best steal", game.players[game.thief(turn)], werds, f"for {turn.steal_points}")

    turns = ((game, turn) for game in games for turn in game.turns)
    return best_of(claim(game, turn) for game, turn in turns if turn.outcome is Outcome.STOLEN and not turn.void)


def _uncaught(games: Sequence[Skrabbil]) -> Iterator[Award]:
    """Everyone who got away with one shares it."""
    return best_of(
        (0, Award("Real words that nobody caught", game.players[turn.placer], turn.real_words))
        for game in games
        for turn in game.turns
        if turn.real_words and not turn.challenge
    )
