"""The moves of Classic. Each returns the event to record, or raises a RuleError; none changes the game."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.classic.events import Challenged, Corrected, Ended, Started, TurnTaken
from engine.classic.state import Challenge, Classic, Kind, Rules, Settlement, Turn, WrongChallenge
from engine.crossword.bag import FULL_SET, in_order, rack_value
from engine.crossword.board import Tiles, check_play, placement_problem
from engine.crossword.scoring import RACK, score_play
from engine.errors import RuleError
from engine.players import check_players

FEWEST_PLAYERS = 2
MOST_PLAYERS = 4
CHALLENGE_BONUS = 5
OVERTIME_PENALTY = 10  # for each minute begun

Glossary = Callable[[str], bool]


def start(players: Sequence[str], rules: Rules) -> Started:
    check_players(players, MOST_PLAYERS, FEWEST_PLAYERS)
    return Started(tuple(players), rules)


def play(game: Classic, placed: Tiles, glossary: Glossary) -> TurnTaken:
    return _take(game, _with_tiles(game.rules, game.board, Turn(game.next_player, Kind.PLAY), placed, glossary))


def swap(game: Classic, tiles: int) -> TurnTaken:
    return _take(game, _without_tiles(game.next_player, _some_tiles(tiles)))


def pass_turn(game: Classic) -> TurnTaken:
    return _take(game, _without_tiles(game.next_player, 0))


def challenge(game: Classic, challenger: int) -> Challenged:
    if challenger not in game.challengers:
        raise RuleError("Only an opponent can challenge, once a turn, and only the latest play.")
    bonus = CHALLENGE_BONUS if game.rules.wrong_challenge is WrongChallenge.GIVES_BONUS else 0
    return Challenged(Challenge(challenger, upheld=bool(game.turns[-1].phonies), bonus=bonus))


def end(game: Classic, racks: Sequence[str], went_out: int | None = None, seconds: Sequence[float] = ()) -> Ended:
    """Given each player's rack and, with clocks, the time that each has used."""
    _check_not_over(game)
    if len(racks) != len(game.players):
        raise RuleError("Give a rack for each player.")
    racks = [clean_rack(rack) for rack in racks]
    if went_out is not None and racks[went_out]:
        raise RuleError(f"{game.players[went_out]} went out, so has no tiles.")
    points = [-rack_value(rack) for rack in racks]
    if went_out is not None:
        points[went_out] = -sum(points)
    penalties = [-time_penalty(game.rules, used) for used in seconds or [0] * len(racks)]
    return Ended(went_out, tuple(Settlement(*each) for each in zip(racks, points, penalties, strict=True)))


def clean_rack(text: str) -> str:
    letters = "".join(text.replace(",", " ").split()).upper()
    if not FULL_SET.keys() >= set(letters):
        raise RuleError("A rack holds letters from A to Z. Leave a blank out, or give it as ?.")
    return in_order(letters)


def time_penalty(rules: Rules, seconds_used: float) -> int:
    minutes_over = math.ceil(seconds_used / 60) - rules.minutes
    return OVERTIME_PENALTY * max(0, minutes_over) if rules.minutes else 0


def overrule(game: Classic, index: int, glossary: Glossary) -> Corrected:
    """The table disagrees with the glossary, so the challenge goes the other way."""
    turn = _turn_at(game, index)
    if turn.challenge is None:
        raise RuleError("That turn was not challenged.")
    reversed_ = replace(turn.challenge, upheld=not turn.challenge.upheld)
    if not reversed_.upheld:
        check_play(game.board_before(index), dict(turn.tiles))  # An earlier turn may have been corrected since.
    return _replacing(game, index, replace(turn, challenge=reversed_), glossary)


def correct_tiles(game: Classic, index: int, placed: Tiles, glossary: Glossary) -> Corrected:
    """The turn, of whatever kind, was really a play of these tiles."""
    turn = _with_tiles(game.rules, game.board_before(index), _turn_at(game, index), placed, glossary)
    return _replacing(game, index, turn, glossary)


def correct_to_no_play(game: Classic, index: int, swapped: int, glossary: Glossary) -> Corrected:
    """The turn was really a swap of so many tiles or, with none, a pass."""
    turn = _without_tiles(_turn_at(game, index).player, swapped and _some_tiles(swapped))
    return _replacing(game, index, turn, glossary)


def _take(game: Classic, turn: Turn) -> TurnTaken:
    _check_not_over(game)
    return TurnTaken(turn, game.turns_being_lost)


def _replacing(game: Classic, index: int, new: Turn, glossary: Glossary) -> Corrected:
    """Every later play is scored again. Turns that have been taken or lost stay so."""
    turns, board = [new], {**game.board_before(index), **new.standing_tiles}
    for number, turn in enumerate(game.turns[index + 1 :], start=index + 2):
        tiles = dict(turn.tiles)
        problem = tiles and placement_problem(board, tiles)
        if problem and not turn.withdrawn:
            raise RuleError(f"That would spoil turn {number}. {problem}")
        if tiles and not problem:
            # Its tiles stayed or came off at the time, so that verdict holds.
            turn = replace(_with_tiles(game.rules, board, turn, tiles, glossary), challenge=turn.challenge)
        turns.append(turn)
        board.update(turn.standing_tiles)
    return Corrected(index, tuple(turns))


def _with_tiles(rules: Rules, board: Tiles, turn: Turn, placed: Tiles, glossary: Glossary) -> Turn:
    """The turn with these tiles. A word that it already had keeps its verdict."""
    check_play(board, placed)
    words = score_play(board, placed, bonus=True)
    judged = {word.text: word.text not in turn.phonies for word in turn.words}
    texts = dict.fromkeys(word.text for word in words)
    phonies = tuple(text for text in texts if not (judged[text] if text in judged else glossary(text)))
    verdict = turn.challenge
    if bool(phonies) != bool(turn.phonies):
        if verdict and verdict.challenger is not None:
            verdict = replace(verdict, upheld=bool(phonies))
        else:
            verdict = Challenge(None, upheld=True) if phonies and rules.call_phonies else None
    return Turn(turn.player, Kind.PLAY, tuple(sorted(placed.items())), words, phonies, verdict)


def _without_tiles(player: int, swapped: int) -> Turn:
    return Turn(player, Kind.SWAP if swapped else Kind.PASS, swapped=swapped)


def _some_tiles(tiles: int) -> int:
    if not 1 <= tiles <= RACK:
        raise RuleError(f"A swap is of 1 to {RACK} tiles.")
    return tiles


def _check_not_over(game: Classic) -> None:
    if game.over:
        raise RuleError("The game is over.")


def _turn_at(game: Classic, index: int) -> Turn:
    _check_not_over(game)
    if not 0 <= index < len(game.turns):
        raise RuleError("There is no such turn.")
    return game.turns[index]
