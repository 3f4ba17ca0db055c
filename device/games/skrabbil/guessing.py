"""The guess and the steal. Nothing here may depend on whether a werd is a real word, or say one before the verdict."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from device.flow.cues import Cue
from device.flow.lines import change_of_lead, vary
from device.flow.match import resting
from device.flow.page import Action, Choice, Page
from device.flow.phrases import count
from device.flow.views import Message, Mood
from device.flow.widgets import Scene, ceremony, working
from device.games.crossword.figure import words_panel
from device.games.skrabbil import lines
from device.games.skrabbil.figures import board_of
from device.games.skrabbil.meanings import candidates, offer_meanings, thinking_ahead
from device.games.skrabbil.more import more, which_were_got
from device.games.skrabbil.scratch import SkrabbilMatch
from device.games.skrabbil.seals import sealed_words
from engine.highlights import Coinage
from engine.skrabbil import game as skrabbil
from engine.skrabbil.events import Judged
from engine.skrabbil.rulebook import coinages
from engine.skrabbil.state import Mode, Outcome, Turn

STEAL_SECONDS = 1.5

_REACTIONS = {
    Outcome.GUESSED: (Cue.RIGHT, lines.WHEN_GUESSED),
    Outcome.MISSED: (Cue.WRONG, lines.WHEN_MISSED),
    Outcome.STOLEN: (Cue.STEAL, lines.WHEN_STOLEN),
}


def guessing(match: SkrabbilMatch) -> Page:
    game = match.game
    turn = game.turns[-1]
    if turn.outcome is Outcome.STEALING:
        return thinking_ahead(match, turn, resting(match, _steal(match, turn)))
    guesser = game.guesser(turn)
    worth = lines.worth(turn)
    if guesser is None:
        return replace(_think(match, turn), says=worth)
    name = game.players[guesser]
    page = Page(
        "guess",
        match.title,
        words_panel(turn.werds, game.board, f"Can {name} guess {'it' if len(turn.werds) == 1 else 'them all'}?"),
        no=Choice("Missed", partial(_missed, match, turn)),
        more=_more(match),
        yes=Choice("Guessed", lambda: _verdict(match, skrabbil.guess_all(game, sealed_words(match, turn)))),
        says=f"{worth} Over to {name}.",
        figure=board_of(game),
    )
    return thinking_ahead(match, turn, resting(match, page))


def _more(match: SkrabbilMatch) -> Choice:
    return Choice("Challenge or more" if match.game.challengers else "More", partial(more, match))


def _missed(match: SkrabbilMatch, turn: Turn) -> Page:
    game = match.game
    if game.mode is not Mode.AYNHARKKY:
        return _verdict(match, skrabbil.miss(game, meanings=sealed_words(match, turn)))

    def to_the_thief(got: frozenset[int]) -> Page:
        return _judge(match, skrabbil.miss(game, got), missed)

    def missed() -> Page:
        match.announcer.sound(Cue.WRONG)
        return match.resume()

    return which_were_got(match, len(game.turns) - 1, to_the_thief, match.resume)


def _steal(match: SkrabbilMatch, turn: Turn) -> Page:
    game = match.game
    offer = f"{game.players[game.thief(turn)]} can steal for {turn.steal_points}."

    def decide(*, stolen: bool) -> Page:
        return _verdict(match, skrabbil.steal(game, stolen=stolen, meanings=sealed_words(match, turn)))

    return Page(
        "steal",
        "Don't tell!",
        words_panel(turn.unguessed, game.board, offer),
        no=Choice("No steal", partial(decide, stolen=False)),
        more=_more(match),
        yes=Choice("Stolen", partial(decide, stolen=True)),
        says=f"Don't tell! {game.players[game.thief(turn)]} can steal: {count(turn.steal_points, 'point')}.",
        figure=board_of(game),
    )


def _think(match: SkrabbilMatch, turn: Turn) -> Page:
    """The device guesses from the letters alone, and never offers a werd's own spelling, real word or not."""
    tries = match.game.rules.device_tries
    return working(
        match.title,
        "Let me think",
        lambda _: [candidates(match, turn, werd.text)[:tries] for werd in turn.werds],
        partial(_device_guess, match, turn, ()),
        partial(more, match),
    )


def _device_guess(match: SkrabbilMatch, turn: Turn, right: tuple[str, ...], guesses: Sequence[Sequence[str]]) -> Page:
    """`right` holds the words guessed so far, and `guesses` what is left to try for each remaining werd."""
    game = match.game
    if not guesses:
        return _verdict(match, skrabbil.guess_all(game, right))
    if not guesses[0]:
        meanings = [*right, *sealed_words(match, turn)[len(right) :]]
        return _verdict(match, skrabbil.miss(game, range(len(right)), meanings))
    word, *others = guesses[0]
    page = Page(
        "device guess",
        match.title,
        words_panel([turn.werds[len(right)]], game.board, f"Is it {word}?"),
        no=Choice(
            "No, try again" if others else "No", partial(_device_guess, match, turn, right, [others, *guesses[1:]])
        ),
        more=_more(match),
        yes=Choice("Yes", partial(_device_guess, match, turn, (*right, word), guesses[1:])),
        figure=board_of(game),
        says=f"Is it: {word.lower()}?",
        next_lines=(lines.exclaimed(turn.werds[0].text), f"{word.lower()}.", *(f"{each.lower()}?" for each in others)),
    )
    return resting(match, page)


def _judge(match: SkrabbilMatch, event: Judged, then: Action) -> Page:
    """The placer judges (ruling K14). A host who answers for them cannot do so in their own favour."""
    game, turn = match.game, match.game.turns[-1]
    if match.actor == game.players[turn.placer]:
        match.record(event)
        return then()
    winner = {Outcome.GUESSED: game.guesser(turn), Outcome.STOLEN: game.thief(turn)}.get(event.outcome)
    outcome = Outcome.MISSED if event.outcome is Outcome.STEALING else event.outcome
    question = f"Was {game.players[turn.placer]}'s play {outcome}?"
    return match.rule(event, question, then, table_only=winner is not None and match.actor == game.players[winner])


def _verdict(match: SkrabbilMatch, event: Judged) -> Page:
    return _judge(match, event, partial(_reveal, match, match.game.totals))


def _reveal(match: SkrabbilMatch, before: Sequence[int]) -> Page:
    game, announcer = match.game, match.announcer
    turn = game.turns[-1]
    main = turn.unguessed[0] if turn.outcome is Outcome.STOLEN else turn.werds[0]
    meaning = f"Meaning: {announcer.sayable(main.meaning, 'something rude').lower()}." if main.meaning else ""
    said = " ".join(filter(None, [lines.exclaimed(main.text), meaning, lines.result(game, turn)]))
    cue, remarks = _REACTIONS[turn.outcome]
    remark = _family_record(match, turn) or change_of_lead(before, game) or vary(game, *remarks)
    punchline = partial(offer_meanings, match, Choice("More", partial(more, match)))
    if turn.outcome is Outcome.STOLEN:
        news = Message(f"{game.players[game.thief(turn)]} steals {count(turn.scored, 'point')}!", mood=Mood.TRIUMPH)
        return ceremony(match.title, [Scene("stolen", news, STEAL_SECONDS, said, cue, remark=remark)], punchline)
    announcer.sound(cue)
    announcer.say(said)
    announcer.remark(remark)
    return punchline()


def _family_record(match: SkrabbilMatch, turn: Turn) -> str:
    """For the highest-scoring werd yet. A family's first game sets no records."""
    if match.scratch.record is None:
        others = (saved.summary for saved in match.store.games() if saved.id != match.id)
        match.scratch.record = _best(coinage for summary in others for coinage in summary.coinages)
    tonight = _best(coinages(replace(match.game, turns=match.game.turns[:-1])))
    best = max(werd.points for werd in turn.werds) if turn.outcome is Outcome.GUESSED else 0
    return "A family record!" if match.scratch.record and best > max(match.scratch.record, tonight) else ""


def _best(werds: Iterable[Coinage]) -> int:
    return max((werd.points for werd in werds if werd.guessed), default=0)
