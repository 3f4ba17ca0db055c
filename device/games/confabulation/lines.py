"""What the host says about a round's words. People challenge what they hear, so it reads out what is worth hearing.

A player's word may have to be rendered as it is spoken, so it comes last in its line, in a clause of its own.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from device.flow.lines import in_words, vary
from device.flow.phrases import count
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation.events import HandedIn, PluralRuled, RoundClosed, Ruled, apply
from engine.confabulation.scoring import Check, Entry, ScoredEntry
from engine.confabulation.state import Confabulation, Round, Stage

LONGEST_QUESTIONS = 150
"""In characters, which is about ten seconds of speech. Any marks beyond that are only counted."""
CROWDED = 4
"""With this many players, only the table's best lone word is named, which keeps the reading under 40 seconds."""

_QUESTIONS = {
    Check.SPELLING: "is this a word?",
    Check.CARDS: "can the cards spell this?",
    Check.CATEGORY: "does this fit?",
    Check.TIME: "was this in time?",
}
_CAN_I_READ, _COUNT_IT_ALL, _DOES_IT_COUNT = "did I read this right?", "does all of this count?", "does this count?"
_NO_DOUBTS = "No doubts from me."
_BEST = ("best word:", "top word:", "star word:")
_EVERYONE = ("Everybody found:", "Great minds. You all had:", "Nobody missed:")
_LEADS = ("And in the lead:", "Out in front:", "And top of the table:")


def on_the_lists(match: ConfabulationMatch, index: int, marked: Sequence[tuple[int, int]]) -> str:
    """Each mark as a question to the table or, after a correction, the new scores."""
    game, round_ = match.game, match.game.rounds[index]
    if round_.stage is Stage.CLOSED:
        return totals(game)
    if round_.awaited:
        return f"Waiting for: {', '.join(game.players[player] for player in round_.awaited)}."
    if len(game.players) == 1 or isinstance(match.log[-1], HandedIn | Ruled | PluralRuled):
        return " ".join(f"{game.players[player]}, {_gain(round_, player)}." for player in round_.playing)
    # A word that several players wrote is asked about once.
    first_to_write = {round_.entries[player][at].word: (player, at) for player, at in reversed(marked)}
    questions = [
        put_to_the_table(match, player, round_.entries[player][at])
        for player, at in marked
        if (player, at) in first_to_write.values()
    ]
    asked = questions[:1]
    while asked != questions and len(" ".join(questions[: len(asked) + 1])) <= LONGEST_QUESTIONS:
        asked = questions[: len(asked) + 1]
    if unasked := len(questions) - len(asked):
        asked.append(f"And {count(unasked, 'more mark')}.")
    return " ".join(asked) or _NO_DOUBTS


def put_to_the_table(match: ConfabulationMatch, player: int, entry: Entry, check: Check | None = None) -> str:
    """Without a `check`, it asks about whatever the entry is marked for."""
    name, against = match.game.players[player], entry.fault or entry.doubt
    if not entry.word:
        return f"{name}, I cannot read one."
    if check:
        asked = _QUESTIONS[check]
    elif entry.reading and not entry.reading.sure:
        asked = _CAN_I_READ
    else:
        asked = _QUESTIONS[against.check] if against else _DOES_IT_COUNT if entry.aside else _COUNT_IT_ALL
    return f"{name}, {asked} {_spoken(match, entry).capitalize()}."


def totals(game: Confabulation) -> str:
    order = sorted(range(len(game.players)), key=lambda player: -game.totals[player])
    return "In all: " + " ".join(f"{game.players[player]}, {in_words(game, game.totals[player])}." for player in order)


def found_by_everyone(game: Confabulation) -> Entry | None:
    """The longest such word of the last round."""
    round_ = game.rounds[-1]
    finders = _finders(round_)
    entries = [line.entry for lines in round_.scored for line in lines if line.entry.word and line.entry.stands]
    shared = [entry for entry in entries if len(finders[entry.identity]) == len(round_.playing) > 1]
    return max(shared, key=lambda entry: entry.length, default=None)


def about_everyone(match: ConfabulationMatch, entry: Entry) -> str:
    return f"{vary(match.game, *_EVERYONE)} {_spoken(match, entry)}."


def words_of_note(game: Confabulation, player: int) -> list[ScoredEntry]:
    """A player's best word of the last round, and then the best of their others that nobody else found."""
    round_ = game.rounds[-1]
    finders = _finders(round_)

    def longest_first(each: int) -> list[ScoredEntry]:
        scored = (line for line in round_.scored[each] if line.points and line.entry.word)
        return sorted(scored, key=lambda line: -line.entry.length)

    def lone(each: int) -> list[ScoredEntry]:
        return [line for line in longest_first(each)[1:] if len(finders[line.entry.identity]) == 1][:1]

    proudest = max(round_.playing, key=lambda each: sum(line.entry.length for line in lone(each)))
    names_one = len(round_.playing) > 1 and (len(round_.playing) < CROWDED or player == proudest)
    return [*longest_first(player)[:1], *(lone(player) if names_one else ())]


def about_words(match: ConfabulationMatch, player: int, words: Sequence[ScoredEntry]) -> str:
    best, *lone = (_spoken(match, line.entry) for line in words)
    said = f"{match.game.players[player]}, {_BEST[(player + len(match.game.rounds)) % len(_BEST)]} {best}."
    return f"{said} Nobody else had: {', '.join(lone)}." if lone else said


def about_score(game: Confabulation, player: int, *, named: bool, leads: bool) -> str:
    """It says which number is the round's and which the total. After one round they are the same."""
    name, gain = game.players[player], _gain(game.rounds[-1], player)
    opening = f"{vary(game, *_LEADS)} {name}! " if leads else f"{name}, " if named else ""
    if len(game.rounds) == 1:
        return f"{opening}{gain}."
    total = game.totals[player]
    if player in game.rounds[-1].away:
        return f"{opening or name + ', '}sitting out. In all: {in_words(game, total)}."
    if game.rules.longest_word_wins:
        return f"{opening}{gain}. In all: {in_words(game, total)}."
    return f"{opening}{game.rounds[-1].gains[player]} this round, {total} in all."


def after_accepting(match: ConfabulationMatch) -> tuple[str, ...]:
    """The words and scores that would be read out if the lists were accepted now."""
    game = apply(match.game, RoundClosed(()))
    scores = (about_score(game, player, named=False, leads=False) for player in game.rounds[-1].playing)
    noted = [line.entry for player in game.rounds[-1].playing for line in words_of_note(game, player)]
    return (*(f"{_spoken(match, entry)}." for entry in (found_by_everyone(game), *noted) if entry), *scores)


def likely(game: Confabulation) -> Iterator[str]:
    yield from ("The category is:", "Pencils down!", "Lists, please.", *_QUESTIONS.values(), _CAN_I_READ, _COUNT_IT_ALL)
    yield from (*_BEST, *_EVERYONE, *_LEADS, "Nobody else had:", "you could have had:", "In all:", "Waiting for:")
    yield from (_NO_DOUBTS, _DOES_IT_COUNT, "I cannot read one.", "Whose list is this?", "All square at the top!")
    yield from ("sitting out.", *(f"And {count(marks, 'more mark')}." for marks in range(1, 6)))
    yield from ("you lose:", "your phone has just sent:", "No majority, so it stays as it was.")
    yield from ("The typed lists are in.", "I cannot see all of this list.", "I cannot read that.")
    yield from ("I left your cards out.", "Is this your card?", "You keep any points.", "Welcome back,")
    yield "You could have had:"


def _gain(round_: Round, player: int) -> str:
    return count(round_.score(player), "letter" if round_.rules.longest_word_wins else "point")


def _finders(round_: Round) -> dict[str, set[int]]:
    finders = defaultdict(set)
    for player, entries in enumerate(round_.entries):
        for entry in entries:
            if entry.word and entry.stands:
                finders[entry.identity].add(player)
    return finders


def _spoken(match: ConfabulationMatch, entry: Entry) -> str:
    return match.announcer.sayable(entry.label).lower()
