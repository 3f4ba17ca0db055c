"""The awards that end a night."""

from collections.abc import Iterator, Sequence

from engine.games import RULEBOOKS, rulebook_of
from engine.highlights import Award, best_of
from engine.rulebook import Game
from engine.words.lexicon import Lexicon


def awards(games: Sequence[Game], lexicon: Lexicon) -> list[Award]:
    """Over finished games only, since an award may tell what was secret during play."""
    finished = [game for game in games if game.over]
    won = list(_longest_word(finished))
    for rulebook in RULEBOOKS:
        won += rulebook.awards([game for game in finished if isinstance(game, rulebook.game)], lexicon)
    return won


def _longest_word(games: Sequence[Game]) -> Iterator[Award]:
    words = (word for game in games for word in rulebook_of(game).scored_words(game))
    return best_of((word.length, Award("Longest word", word.player, (word.text,))) for word in words)
