"""The guess and the steal. Nothing here may depend on whether a werd is a real word, or say one before the verdict."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from device.flow.cues import Cue
from device.flow.page import Choice, Page
from device.flow.phrases import count, listed
from device.flow.views import Message, Mood
from device.flow.widgets import Scene, ceremony, resting, working
from device.games.skrabbil.figures import board_of, werds_panel
from device.games.skrabbil.more import more
from device.games.skrabbil.outcomes import which_were_got
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.skrabbil import game as skrabbil
from engine.skrabbil.events import Judged
from engine.skrabbil.state import Mode, Outcome, Turn
from engine.words.guesser import guess

STEAL_SECONDS = 1.5


def guessing(match: SkrabbilMatch) -> Page:
    game = match.game
    turn = game.turns[-1]
    if turn.outcome is Outcome.STEALING:
        return resting(match, _steal(match, turn))
    guesser = game.guesser(turn)
    worth = f"{count(len(turn.werds), 'werd')}, {count(turn.points, 'point')}."
    if guesser is None:
        return replace(_think(match, turn), says=worth)
    name = game.players[guesser]
    page = Page(
        "guess",
        match.kit.title,
        werds_panel(turn.werds, f"Can {name} guess {'it' if len(turn.werds) == 1 else 'them all'}?"),
        no=Choice("Missed", partial(_missed, match, turn)),
        more=_more(match),
        yes=Choice("Guessed", lambda: _verdict(match, skrabbil.guess_all(game, _sealed(match, turn)))),
        says=f"{worth} Over to {name}.",
        figure=board_of(game),
    )
    return resting(match, page)


def _more(match: SkrabbilMatch) -> Choice:
    return Choice("Challenge or more" if match.game.challengers else "More", partial(more, match))


def _sealed(match: SkrabbilMatch, turn: Turn) -> list[str]:
    """The words that the placer sealed on their phone. They enter the game only with the final verdict."""
    sealed = match.evening.phones.seat(match.game.players[turn.placer]).sealed_at(match.moment)
    return [sealed.get(werd.text, "") for werd in turn.werds]


def _missed(match: SkrabbilMatch, turn: Turn) -> Page:
    game = match.game
    if game.mode is not Mode.AYNHARKKY:
        return _verdict(match, skrabbil.miss(game, meanings=_sealed(match, turn)))

    def to_the_thief(got: frozenset[int]) -> Page:
        match.record(skrabbil.miss(game, got))
        match.evening.announcer.sound(Cue.WRONG)
        return match.resume()

    return which_were_got(match, len(game.turns) - 1, to_the_thief, match.resume)


def _steal(match: SkrabbilMatch, turn: Turn) -> Page:
    game = match.game
    offer = f"{game.players[game.thief(turn)]} can steal for {turn.steal_points}."

    def decide(*, stolen: bool) -> Page:
        return _verdict(match, skrabbil.steal(game, stolen=stolen, meanings=_sealed(match, turn)))

    return Page(
        "steal",
        "Don't tell!",
        werds_panel(turn.unguessed, offer),
        no=Choice("No steal", partial(decide, stolen=False)),
        more=_more(match),
        yes=Choice("Stolen", partial(decide, stolen=True)),
        says=f"Don't tell! {offer}",
        figure=board_of(game),
    )


def _think(match: SkrabbilMatch, turn: Turn) -> Page:
    """The device guesses from the letters alone, and never offers a werd's own spelling, real word or not."""
    tries = match.game.rules.device_tries
    return working(
        match.kit.title,
        "Let me think",
        lambda _: [guess(match.evening.lexicon, werd.text, tries) for werd in turn.werds],
        partial(_device_guess, match, turn, ()),
        partial(more, match),
    )


def _device_guess(match: SkrabbilMatch, turn: Turn, right: tuple[str, ...], guesses: Sequence[Sequence[str]]) -> Page:
    """`right` holds the words guessed so far, and `guesses` what is left to try for each remaining werd."""
    game = match.game
    if not guesses:
        return _verdict(match, skrabbil.guess_all(game, right))
    if not guesses[0]:
        return _verdict(match, skrabbil.miss(game, range(len(right)), [*right, *_sealed(match, turn)[len(right) :]]))
    word, *others = guesses[0]
    match.say(f"Is it {word.lower()}?")
    page = Page(
        "device guess",
        match.kit.title,
        werds_panel([turn.werds[len(right)]], f"Is it {word}?"),
        no=Choice(
            "No, try again" if others else "No", partial(_device_guess, match, turn, right, [others, *guesses[1:]])
        ),
        more=_more(match),
        yes=Choice("Yes", partial(_device_guess, match, turn, (*right, word), guesses[1:])),
        figure=board_of(game),
    )
    return resting(match, page)


def _verdict(match: SkrabbilMatch, event: Judged) -> Page:
    match.record(event)
    game = match.game
    turn = game.turns[-1]
    main, announcer = turn.werds[0], match.evening.announcer
    spoken = announcer.sayable(main.text, "")
    if spoken and main.meaning:
        spoken += f", meaning {announcer.sayable(main.meaning, 'something rude').lower()}"
    spoken += "! " if spoken else ""
    if turn.outcome is Outcome.STOLEN:
        news = f"{game.players[game.thief(turn)]} steals {count(turn.steal_points, 'point')}!"
        scene = Scene("stolen", Message(news, mood=Mood.TRIUMPH), STEAL_SECONDS, spoken + news, Cue.STEAL)
        return ceremony(match.kit.title, [scene], match.resume)
    if turn.outcome is Outcome.GUESSED:
        scorers = [game.players[player] for player in (turn.placer, game.guesser(turn)) if player is not None]
        announcer.sound(Cue.RIGHT)
        announcer.say(f"{spoken}{count(turn.points, 'point')} to {listed(scorers)}.")
    else:
        announcer.sound(Cue.WRONG)
        announcer.say(f"{spoken}No points.")
    return match.resume()
