"""Skrabbil, as the rest of the engine sees it: its events, its werds for the Dikshunary, and its awards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from engine.highlights import Award, Coinage, ScoredWord, best_of, shared
from engine.rulebook import Rulebook
from engine.skrabbil import events
from engine.skrabbil.game import start
from engine.skrabbil.state import MOST_PLAYERS, Outcome, Rules, Skrabbil, Turn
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


def awards(games: Sequence[Skrabbil], lexicon: Lexicon) -> Iterator[Award]:
    turns = [(game, turn) for game in games for turn in game.turns]
    yield from _worst_spelling(games, lexicon)
    yield from best_of(_steal(game, turn) for game, turn in turns if turn.outcome is Outcome.STOLEN and not turn.void)
    uncaught = ((game.players[turn.placer], turn.real_words) for game, turn in turns if not turn.challenge)
    yield from shared(Award("Real words that nobody caught", name, words) for name, words in uncaught if words)


def _steal(game: Skrabbil, turn: Turn) -> tuple[int, Award]:
    werds = tuple(werd.text for werd in turn.unguessed)
    return turn.steal_points, Award("Best steal", game.players[game.thief(turn)], werds, f"for {turn.steal_points}")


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


def _at_stake(game: Skrabbil) -> tuple[int, ...]:
    """As if the guess, or the steal, that is under way will succeed."""
    if (turn := game.open_turn) is None:
        return game.totals
    hoped_for = Outcome.STOLEN if turn.outcome is Outcome.STEALING else Outcome.GUESSED
    return replace(game, turns=(*game.turns[:-1], replace(turn, outcome=hoped_for))).totals


SKRABBIL = Rulebook(
    title="Skrabbil",
    players=range(1, MOST_PLAYERS + 1),
    rules=Rules,
    game=Skrabbil,
    start=start,
    apply=events.apply,
    events={
        "skrabbil started": events.Started,
        "turn taken": events.TurnTaken,
        "judged": events.Judged,
        "challenged": events.Challenged,
        "corrected": events.Corrected,
        "skrabbil ended": events.Ended,
    },
    opening_event=events.TurnTaken,
    was_played=lambda game: any(turn.tiles for turn in game.turns),
    at_stake=_at_stake,
    is_verdict=lambda event: isinstance(event, events.Challenged | events.Corrected),
    scored_words=scored_words,
    awards=awards,
    coinages=coinages,
)
