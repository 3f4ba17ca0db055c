"""Once the guessing is over: the werd is said at last, with its points, and the device offers its meaning."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from device.flow.cues import Cue
from device.flow.lines import change_of_lead, vary
from device.flow.page import Choice, Page, Timer
from device.flow.phrases import count
from device.flow.views import Message, Mood
from device.flow.widgets import Scene, ceremony
from device.games.skrabbil import lines
from device.games.skrabbil.meanings import candidates, record_meaning, spell_meaning
from device.games.skrabbil.more import asking
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.highlights import Coinage
from engine.skrabbil.rulebook import coinages
from engine.skrabbil.state import Mode, Outcome, Turn

OFFERED = 3
OFFER_SECONDS = 6.0  # Less than the next player needs to lay their tiles.
SHORTEST_OFFERED = 3  # A two-letter cross-werd is not worth a question.
STEAL_SECONDS = 1.5

_REACTIONS = {
    Outcome.GUESSED: (Cue.RIGHT, lines.WHEN_GUESSED),
    Outcome.MISSED: (Cue.WRONG, lines.WHEN_MISSED),
    Outcome.STOLEN: (Cue.STEAL, lines.WHEN_STOLEN),
}


def reveal(match: SkrabbilMatch, before: Sequence[int]) -> Page:
    game, announcer = match.game, match.announcer
    turn = game.turns[-1]
    main = turn.unguessed[0] if turn.outcome is Outcome.STOLEN else turn.werds[0]
    meaning = f"Meaning: {announcer.sayable(main.meaning, 'something rude').lower()}." if main.meaning else ""
    said = " ".join(filter(None, [lines.exclaimed(main.text), meaning, lines.result(game, turn)]))
    cue, remarks = _REACTIONS[turn.outcome]
    remark = _family_record(match, turn) or change_of_lead(before, game) or vary(game, *remarks)
    punchline = partial(_offer_meanings, match)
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


def _offer_meanings(match: SkrabbilMatch, first: int = 0) -> Page:
    """The punchline, for each werd just played that has no meaning. Left alone, it gives way to the next turn."""
    game = match.game
    turn = game.turns[-1]
    for at, werd in list(enumerate(turn.werds))[first:]:
        if not werd.meaning and (at == 0 or len(werd.text) >= SHORTEST_OFFERED):
            refused = game.rules.device_tries if game.mode is Mode.DEVICE_GUESSES and at == len(turn.got) else 0
            return _offer(match, at, candidates(match, turn, werd.text)[refused : refused + OFFERED])
    return match.resume()


def _offer(match: SkrabbilMatch, at: int, words: Sequence[str]) -> Page:
    game, turn = match.game, match.game.turns[-1]
    index, (word, *others) = len(game.turns) - 1, words

    def agree() -> Page:
        record_meaning(match, index, at, word)
        return _offer_meanings(match, at + 1)

    no = Choice("No, spell it", partial(spell_meaning, match, index, at))
    if others:
        no = Choice(f"No, {others[0].lower()}?", partial(_offer, match, at, others))
    next_up = f"Or leave it: {game.players[game.next_placer]} is next."
    panel = Message(f"{turn.werds[at].text}... {word.lower()}?", (next_up,), Mood.ASKING)
    return replace(
        asking(match, "meaning", panel, no, Choice("That's it", agree)),
        remark=f"{vary(game, *lines.WAS_THAT)} {word.lower()}?" if len(words) == OFFERED else "",
        timer=Timer(OFFER_SECONDS, match.resume, waits_for_speech=True),
        also_asks=(game.players[turn.placer],),
    )
