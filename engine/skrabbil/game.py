"""The moves of Skrabbil. Each returns the event to record, or raises a RuleError; none changes the game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from engine.crossword.board import Tiles, check_play
from engine.crossword.scoring import Werd, score_play
from engine.errors import RuleError
from engine.players import check_players
from engine.skrabbil.events import Challenged, Corrected, Ended, Judged, Started, TurnTaken
from engine.skrabbil.state import MOST_PLAYERS, Challenge, Mode, Outcome, Rules, Skrabbil, Turn

Glossary = Callable[[str], bool]


def start(players: Sequence[str], rules: Rules) -> Started:
    check_players(players, MOST_PLAYERS)
    return Started(tuple(players), rules)


def play(game: Skrabbil, placed: Tiles, glossary: Glossary) -> TurnTaken:
    _check_ready(game)
    return TurnTaken(_with_tiles(game, game.board, Turn(game.next_placer, Outcome.GUESSING), placed, glossary))


def skip(game: Skrabbil) -> TurnTaken:
    _check_ready(game)
    return TurnTaken(Turn(game.next_placer, Outcome.SKIPPED))


def swap(game: Skrabbil) -> TurnTaken:
    """It is no skip, so it does not bring the end nearer. The count of tiles is as it was."""
    _check_ready(game)
    if not game.rules.swap_tiles:
        raise RuleError("Swapping tiles is a house rule, and this game began without it.")
    return TurnTaken(Turn(game.next_placer, Outcome.SWAPPED))


def guess_all(game: Skrabbil, meanings: Sequence[str] = ()) -> Judged:
    """The guesser got every werd."""
    _waiting_for(game, Outcome.GUESSING)
    return Judged(Outcome.GUESSED, meanings=tuple(meanings))


def miss(game: Skrabbil, got: Iterable[int] = (), meanings: Sequence[str] = ()) -> Judged:
    """The guesser got these werds, and then one wrong."""
    turn = _waiting_for(game, Outcome.GUESSING)
    outcome = Outcome.STEALING if game.mode is Mode.AYNHARKKY else Outcome.MISSED
    return Judged(outcome, _some_werds(turn, got), tuple(meanings))


def steal(game: Skrabbil, *, stolen: bool, meanings: Sequence[str] = ()) -> Judged:
    turn = _waiting_for(game, Outcome.STEALING)
    return Judged(Outcome.STOLEN if stolen else Outcome.MISSED, turn.got, tuple(meanings))


def challenge(game: Skrabbil, challenger: int) -> Challenged:
    if challenger not in game.challengers:
        raise RuleError("Only an opponent can challenge, once a turn, and only the latest play.")
    return Challenged(Challenge(challenger, upheld=bool(game.turns[-1].real_words)))


def end(game: Skrabbil) -> Ended:
    _check_ready(game)
    return Ended()


def overrule(game: Skrabbil, index: int) -> Corrected:
    """The table disagrees with the glossary, so the challenge goes the other way."""
    turn = _play_at(game, index)
    if turn.challenge is None:
        raise RuleError("That turn was not challenged.")
    return Corrected(index, (replace(turn, challenge=replace(turn.challenge, upheld=not turn.challenge.upheld)),))


def explain(game: Skrabbil, index: int, werd: int, meaning: str) -> Corrected:
    turn = _play_at(game, index)
    if not turn.settled:
        raise RuleError("Keep the meaning secret until the guessing is over.")
    werds = tuple(replace(each, meaning=meaning) if at == werd else each for at, each in enumerate(turn.werds))
    return Corrected(index, (replace(turn, werds=werds),))


def correct_outcome(game: Skrabbil, index: int, outcome: Outcome, got: Iterable[int] = ()) -> Corrected:
    turn = _play_at(game, index)
    possible = [Outcome.GUESSED, Outcome.MISSED] + [Outcome.STOLEN] * (game.mode is Mode.AYNHARKKY)
    if outcome not in possible:
        raise RuleError(f"A play cannot be {outcome} in this game.")
    return Corrected(index, (replace(turn, outcome=outcome, got=_some_werds(turn, got)),))


def correct_tiles(game: Skrabbil, index: int, placed: Tiles, glossary: Glossary) -> Corrected:
    """Replace a turn's tiles, and score it and every later turn again."""
    turns = [_with_tiles(game, game.board_before(index), _play_at(game, index), placed, glossary)]
    board = {**game.board_before(index), **placed}
    for number, turn in enumerate(game.turns[index + 1 :], start=index + 2):
        try:
            turns.append(_with_tiles(game, board, turn, dict(turn.tiles), glossary) if turn.tiles else turn)
        except RuleError as error:
            raise RuleError(f"That would spoil turn {number}. {error}") from error
        board.update(turn.tiles)
    return Corrected(index, tuple(turns))


def _with_tiles(game: Skrabbil, board: Tiles, turn: Turn, placed: Tiles, glossary: Glossary) -> Turn:
    """The turn with these tiles. A werd that it already had keeps its verdict, its meaning and its guess."""
    check_play(board, placed)

    def earlier(werd: Werd) -> int | None:
        return next((at for at, old in enumerate(turn.werds) if len({*old.squares} & {*werd.squares}) > 1), None)

    werds: list[Werd] = []
    got = []
    for werd in score_play(board, placed, bonus=game.rules.seven_tile_bonus):
        at = earlier(werd)
        if at in turn.got:
            got.append(len(werds))
        werds.append(werd if at is None else replace(werd, meaning=turn.werds[at].meaning))
    known = {werd.text: werd.text in turn.real_words for werd in turn.werds}
    real = tuple(
        text for text in game.challengeable(tuple(werds)) if (known[text] if text in known else glossary(text))
    )
    verdict = turn.challenge
    if bool(real) != bool(turn.real_words):
        if verdict and verdict.challenger is not None:
            verdict = replace(verdict, upheld=bool(real))
        else:
            verdict = Challenge(None, upheld=True) if real and game.calls_real_words else None
    outcome = turn.outcome
    if len(got) == len(werds):  # Every werd that was missed has been corrected away.
        outcome, got = Outcome.GUESSED, []
    return Turn(turn.placer, outcome, tuple(sorted(placed.items())), tuple(werds), real, tuple(got), verdict)


def _check_ready(game: Skrabbil) -> None:
    if game.over:
        raise RuleError("The game is over.")
    if game.open_turn:
        raise RuleError("Finish the guessing first.")


def _waiting_for(game: Skrabbil, outcome: Outcome) -> Turn:
    turn = game.open_turn
    if turn is None or turn.outcome is not outcome:
        raise RuleError(f"Nobody is {outcome} now.")
    return turn


def _play_at(game: Skrabbil, index: int) -> Turn:
    if not 0 <= index < len(game.turns) or not game.turns[index].tiles:
        raise RuleError("No tiles were played on that turn.")
    return game.turns[index]


def _some_werds(turn: Turn, got: Iterable[int]) -> tuple[int, ...]:
    chosen = set(got)
    if not chosen < set(range(len(turn.werds))):
        raise RuleError("At least one werd must have been missed.")
    return tuple(sorted(chosen))
