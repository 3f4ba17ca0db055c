"""A judged list: each word's points and reason, challenges, corrections, and "show me"."""

from functools import partial

from device.flow import views
from device.flow.page import Action, Choice, Page, Upload
from device.flow.phrases import count, sentence
from device.flow.spelling import TextEntry
from device.flow.views import Cards, Message, Mood, Row
from device.flow.widgets import Item, menu, resting, tell, working
from device.games.confabulation.by_hand import correct_cards, spell_cards, spell_words
from device.games.confabulation.closing import close_round
from device.games.confabulation.more import game_items
from device.games.confabulation.reading import read_cards, read_list
from device.games.confabulation.scratch import ConfabulationMatch
from device.games.confabulation.sheets import Draft
from engine.confabulation import game as confabulation
from engine.confabulation.events import Ruled
from engine.confabulation.layouts import Search
from engine.confabulation.scoring import Check, Entry, ScoredEntry
from engine.confabulation.state import Stage


def review(match: ConfabulationMatch, index: int, player: int) -> Page:
    game, draft = match.game, Draft.of(match, index, player)
    round_ = game.rounds[index]
    lines = game.lines(round_, player)
    result = count(game.points(round_, player), "point")
    if game.rules.longest_word_wins:
        result = f"longest word {count(game.longest(round_, player), 'letter')}"

    def onward() -> Page:
        match.scratch.reviewing = None
        return close_round(match) if complete else match.resume()

    complete = round_.stage is Stage.SCORING and None not in round_.sheets
    page = Page(
        "review",
        sentence(round_.category.text),
        views.Table(tuple(map(_row, lines)), f"{draft.name}: {result}"),
        no=Choice("Add the cards", partial(read_cards, draft)) if match.readers.has_camera and not draft.hand else None,
        more=Choice("Challenge or correct", partial(_words, draft)),
        yes=Choice(
            "Read the scores" if complete else "Next player" if round_.stage is Stage.SCORING else "Done", onward
        ),
        says=f"{draft.name}, {result}.",
        rows=tuple(
            Choice(label_of(line.entry), partial(_word, draft, at, match.resume)) for at, line in enumerate(lines)
        ),
        upload=Upload(f"{draft.name}'s cards", partial(read_cards, draft)),
    )
    return resting(match, page)


def label_of(entry: Entry) -> str:
    return entry.word or f"{entry.length} letters"


def _row(line: ScoredEntry) -> Row:
    return Row(label_of(line.entry), line.reason, line.points, Mood.GOOD if line.points else Mood.BAD)


def _lines(draft: Draft) -> tuple[ScoredEntry, ...]:
    game = draft.match.game
    return game.lines(game.rounds[draft.round], draft.player)


def _words(draft: Draft, selected: int = 0) -> Page:
    match = draft.match
    items = [
        Item(row.label, partial(_word, draft, at, partial(_words, draft, at)), row.detail, row.points, row.mood)
        for at, row in enumerate(map(_row, _lines(draft)))
    ]
    items.append(Item("Add a word", partial(spell_words, draft)))
    if match.readers.has_camera:
        items += [
            Item("Read the list again", partial(read_list, draft)),
            Item("Read the cards", partial(read_cards, draft)),
        ]
    items.append(
        Item("Correct the cards", partial(correct_cards, draft))
        if draft.hand
        else Item("Spell the cards", partial(spell_cards, draft))
    )
    items += game_items(match, partial(_words, draft))
    return menu("words", draft.title, items, match.resume, selected=selected)


def _word(draft: Draft, at: int, back: Action) -> Page:
    match, game, line = draft.match, draft.match.game, _lines(draft)[at]
    entry, here = line.entry, partial(_word, draft, at, back)

    def record(event: Ruled) -> Page:
        return match.make(event)

    def refuse(check: Check) -> Action:
        return lambda: record(confabulation.rule(game, draft.round, draft.player, at, check, passed=False))

    items = []
    if entry.word and draft.hand:
        items.append(Item("Show me", partial(_show_me, draft, entry, here), "on the cards"))
    if entry.fault:
        items.append(Item("Let it count", lambda: record(confabulation.allow(game, draft.round, draft.player, at))))
    else:
        if entry.word and game.rounds[draft.round].stage is Stage.SCORING:
            items.append(Item("Challenge the spelling", partial(challenge_spelling, match, draft.player, at)))
        items += [Item(f"Strike it: {reason}", refuse(check)) for check, reason in confabulation.REFUSALS.items()]
    respell = TextEntry(
        match.evening,
        draft.title,
        "Spell it as it is written",
        lambda text: draft.swapping(at, [text]).submit() if text else here(),
        here,
    )
    items += [Item("It was misread", respell.page), Item("It is not on the list", draft.swapping(at, []).submit)]
    prompt = ": ".join(filter(None, [label_of(entry), line.reason]))
    return menu("word", draft.title, items, back, prompt=prompt)


def challenge_spelling(match: ConfabulationMatch, player: int, at: int) -> Page:
    game = match.game
    draft = Draft.of(match, len(game.rounds) - 1, player)
    event = confabulation.challenge(game, player, at, draft.referee().check_spelling)
    match.record(event)
    match.scratch.reviewing = (draft.round, player)
    if not event.findings[0].passed:
        return match.resume()
    match.say("It is spelled correctly.")
    message = Message(f"{_lines(draft)[at].entry.word} is right", ("It is in the dictionary.",), Mood.GOOD)
    return tell("spelled right", draft.title, message, match.resume)


def _show_me(draft: Draft, entry: Entry, back: Action) -> Page:
    referee = draft.referee()

    def show(found: tuple[str, Search]) -> Page:
        word, search = found
        lines = (f"{sentence(search.reason)}.",) if search.reason else ()
        message = Message(word, lines, Mood.GOOD if search.spellable else Mood.BAD)
        return tell("show me", draft.title, message, back, figure=Cards(draft.hand, search.layout))

    return working(
        draft.title, "Laying out the cards", lambda _: referee.search(entry.word, entry.scores_as), show, back
    )
