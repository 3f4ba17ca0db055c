"""The guess and the steal. Nothing here may depend on whether a werd is a real word, or say one before the verdict."""

from collections.abc import Sequence
from functools import partial

from device.flow.cues import Cue
from device.flow.page import Choice, Page
from device.flow.phrases import count, listed
from device.flow.setup import SKRABBIL
from device.flow.skrabbil.figures import board_of, werds_panel
from device.flow.skrabbil.more import more
from device.flow.skrabbil.outcomes import which_were_got
from device.flow.table import Table
from device.flow.views import Message, Mood
from device.flow.widgets import Scene, ceremony, resting, working
from engine.skrabbil import game as skrabbil
from engine.skrabbil.events import Judged
from engine.skrabbil.state import Mode, Outcome, Turn
from engine.words.guesser import guess

STEAL_SECONDS = 1.5


def guessing(table: Table) -> Page:
    game = table.skrabbil
    turn = game.turns[-1]
    if turn.outcome is Outcome.STEALING:
        return resting(table, _steal(table, turn))
    guesser = game.guesser(turn)
    worth = f"{count(len(turn.werds), 'werd')}, {count(turn.points, 'point')}."
    if guesser is None:
        table.say_once(worth)
        return _think(table, turn)
    name = game.players[guesser]
    table.say_once(f"{worth} Over to {name}.")
    page = Page(
        "guess",
        SKRABBIL,
        werds_panel(turn.werds, f"Can {name} guess {'it' if len(turn.werds) == 1 else 'them all'}?"),
        no=Choice("Missed", partial(_missed, table, turn)),
        more=_more(table),
        yes=Choice("Guessed", lambda: _verdict(table, skrabbil.guess_all(game, _sealed(table, turn)))),
        figure=board_of(game),
    )
    return resting(table, page)


def _more(table: Table) -> Choice:
    return Choice("Challenge or more" if table.skrabbil.challengers else "More", partial(more, table))


def _sealed(table: Table, turn: Turn) -> list[str]:
    """The words that the placer sealed on their phone. They enter the game only with the final verdict."""
    sealed = table.seats.sealed(table.skrabbil.players[turn.placer], table.moment) if table.seats else {}
    return [sealed.get(werd.text, "") for werd in turn.werds]


def _missed(table: Table, turn: Turn) -> Page:
    game = table.skrabbil
    if game.mode is not Mode.AYNHARKKY:
        return _verdict(table, skrabbil.miss(game, meanings=_sealed(table, turn)))

    def to_the_thief(got: frozenset[int]) -> Page:
        table.record(skrabbil.miss(game, got))
        table.sound(Cue.WRONG)
        return table.resume()

    return which_were_got(game, len(game.turns) - 1, to_the_thief, table.resume)


def _steal(table: Table, turn: Turn) -> Page:
    game = table.skrabbil
    offer = f"{game.players[game.thief(turn)]} can steal for {turn.steal_points}."
    table.say_once(f"Don't tell! {offer}")

    def decide(*, stolen: bool) -> Page:
        return _verdict(table, skrabbil.steal(game, stolen=stolen, meanings=_sealed(table, turn)))

    return Page(
        "steal",
        "Don't tell!",
        werds_panel(turn.unguessed, offer),
        no=Choice("No steal", partial(decide, stolen=False)),
        more=_more(table),
        yes=Choice("Stolen", partial(decide, stolen=True)),
        figure=board_of(game),
    )


def _think(table: Table, turn: Turn) -> Page:
    """The device guesses from the letters alone, and never offers a werd's own spelling, real word or not."""
    tries = table.skrabbil.rules.device_tries
    return working(
        SKRABBIL,
        "Let me think",
        lambda _: [guess(table.lexicon, werd.text, tries) for werd in turn.werds],
        partial(_device_guess, table, turn, ()),
        partial(more, table),
    )


def _device_guess(table: Table, turn: Turn, right: tuple[str, ...], guesses: Sequence[Sequence[str]]) -> Page:
    """`right` holds the words guessed so far, and `guesses` what is left to try for each remaining werd."""
    game = table.skrabbil
    if not guesses:
        return _verdict(table, skrabbil.guess_all(game, right))
    if not guesses[0]:
        return _verdict(table, skrabbil.miss(game, range(len(right)), [*right, *_sealed(table, turn)[len(right) :]]))
    word, *others = guesses[0]
    table.say(f"Is it {word.lower()}?")
    page = Page(
        "device guess",
        SKRABBIL,
        werds_panel([turn.werds[len(right)]], f"Is it {word}?"),
        no=Choice(
            "No, try again" if others else "No", partial(_device_guess, table, turn, right, [others, *guesses[1:]])
        ),
        more=_more(table),
        yes=Choice("Yes", partial(_device_guess, table, turn, (*right, word), guesses[1:])),
        figure=board_of(game),
    )
    return resting(table, page)


def _verdict(table: Table, event: Judged) -> Page:
    table.record(event)
    game = table.skrabbil
    turn = game.turns[-1]
    main = turn.werds[0]
    spoken = table.sayable(main.text, "")
    if spoken and main.meaning:
        spoken += f", meaning {table.sayable(main.meaning, 'something rude').lower()}"
    spoken += "! " if spoken else ""
    if turn.outcome is Outcome.STOLEN:
        news = f"{game.players[game.thief(turn)]} steals {count(turn.steal_points, 'point')}!"
        scene = Scene("stolen", Message(news, mood=Mood.TRIUMPH), STEAL_SECONDS, spoken + news, Cue.STEAL)
        return ceremony(table, SKRABBIL, [scene], table.resume)
    if turn.outcome is Outcome.GUESSED:
        scorers = [game.players[player] for player in (turn.placer, game.guesser(turn)) if player is not None]
        table.sound(Cue.RIGHT)
        table.say(f"{spoken}{count(turn.points, 'point')} to {listed(scorers)}.")
    else:
        table.sound(Cue.WRONG)
        table.say(f"{spoken}No points.")
    return table.resume()
