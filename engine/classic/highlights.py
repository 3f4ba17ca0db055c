"""Classic's words and awards."""

from collections.abc import Iterator, Sequence

from engine.classic.state import Classic, Turn
from engine.highlights import Award, ScoredWord, best_of
from engine.words.lexicon import Lexicon


def scored_words(game: Classic) -> Iterator[ScoredWord]:
    """A play's main word is credited with all its points."""
    for turn in game.turns:
        if turn.standing_tiles:
            for at, word in enumerate(turn.words):
                points = word.points if at else turn.points
                yield ScoredWord(game.players[turn.player], word.text, len(word.text), points)


def awards(games: Sequence[Classic], _: Lexicon) -> list[Award]:
    plays = [(game.players[turn.player], turn) for game in games for turn in game.turns if turn.standing_tiles]
    return [
        *best_of((turn.points, _for_play("Best play", player, turn)) for player, turn in plays),
        *_shared("All seven tiles", [(player, turn.words[0].text) for player, turn in plays if turn.uses_whole_rack]),
        *_shared(
            "Bluffs that nobody called",
            [(player, word) for player, turn in plays if not turn.challenge for word in turn.phonies],
        ),
    ]


def _for_play(title: str, player: str, turn: Turn) -> Award:
    return Award(title, player, (turn.words[0].text,), f"for {turn.points}")


def _shared(title: str, words: Sequence[tuple[str, str]]) -> Iterator[Award]:
    """One award for all these players and their words."""
    return best_of((0, Award(title, player, (word,))) for player, word in words)
