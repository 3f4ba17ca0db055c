"""From a photo of the table to everyone's lists. Only what the photo leaves open is asked about."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from device.flow.match import showing_photo
from device.flow.page import Action, Choice, Page, Progress, Upload
from device.flow.phrases import listed
from device.flow.views import Message, Mood
from device.flow.widgets import Item, menu, working
from device.games.confabulation.drafts import Draft, hand_in
from device.games.confabulation.hands import cannot_read, look_again, miscount, settle_letters
from device.games.confabulation.notepad import unscored
from device.games.confabulation.pictures import known_sheets
from device.games.confabulation.scratch import ConfabulationMatch
from device.reading.ahead import NextReading
from engine.confabulation.referee import Referee
from engine.words.lexicon import Lexicon
from vision.reading import Image

if TYPE_CHECKING:  # These bring OpenCV, which must not hold up the first screen.
    from device.games.confabulation.papers import Paper
    from device.games.confabulation.reader.table import TableReader

WANTED = "the lists"


def table_reader(lexicon: Lexicon) -> "TableReader":
    """With all that loads on first use, which would otherwise be while the table waits for its first scores."""
    from device.games.confabulation.reader.table import TableReader
    from vision.cards import load_card_networks

    load_card_networks()
    Referee(lexicon, "animals").judge_line("ICE CREAM JIRAFFE")
    return TableReader(lexicon)


@dataclass(frozen=True)
class TablePhoto:
    """One photo for a round, and what has been made of it so far."""

    match: ConfabulationMatch
    round: int
    again: int | None = None
    """The player whose paper is being read afresh, in place of its first reading."""
    drafts: dict[int, Draft] = field(default_factory=dict)
    papers: tuple["Paper", ...] = ()
    """Those that have gone into the drafts."""

    @property
    def upload(self) -> Upload:
        return Upload(WANTED, self.read)

    def next_reading(self) -> NextReading | None:
        """For a page on which YES calls `read`."""
        return self._reading() if self.match.readers.is_live else None

    def read(self, upload: bytes | None = None) -> Page:
        match, reading = self.match, self._reading()
        ahead = reading if match.readers.is_live else None

        def work(progress: Progress) -> list["Paper"]:
            papers: list[Paper] | None = match.readers.read_ahead(ahead, upload, progress)
            return papers or reading.read(match.readers.photo(upload), progress)

        failed = partial(cannot_read, match, WANTED, self.read)
        page = working(self._title, "Reading the lists", work, showing_photo(match, self._seen), match.resume, failed)
        return replace(page, needs_room=True)

    @property
    def _title(self) -> str:
        return f"Round {self.round + 1}"

    def _reading(self) -> NextReading:
        from device.games.confabulation.papers import Facts, read_papers

        match, players = self.match, self.match.game.players
        referees = tuple(Draft.of(match, self.round, player).referee() for player in range(len(players)))
        known = tuple(each for each in known_sheets(match) if (each.round, each.player) != (self.round, self.again))
        facts = Facts(players, referees, known, tuple(self._waiting()), match.game.rounds[self.round].rules.cards)

        def read(photo: Image, progress: Progress) -> list["Paper"]:
            return read_papers(facts, match.readers.reader(table_reader), photo, progress)

        return NextReading(("table", facts), read)

    def _waiting(self) -> list[int]:
        """Those whose paper has not been seen. Anyone who has typed is the less likely to have any."""
        round_, typed = self.match.game.rounds[self.round], unscored(self.match, self.round)
        unseen = [player for player in round_.playing if not ((sheet := round_.sheets[player]) and sheet.pages)]
        unseen.sort(key=lambda player: bool(player in typed or round_.entries[player] or round_.dealt_to(player)))
        return [player for player in (unseen if self.again is None else [self.again]) if player not in self.drafts]

    def _seen(self, papers: Sequence["Paper"]) -> Page:
        if fresh := [paper for paper in papers if not paper.found.already_scored]:
            return self._take(sorted(fresh, key=lambda paper: (bool(paper.found.advice), not paper.found.sure)))
        players = self.match.game.players
        known = (paper.found.known for paper in papers if paper.found.known)
        whose = listed(sorted({f"{players[each.player]}'s" for each in known if each.player is not None}))
        problem = f"I have scored all this already: it is {whose}. Show me a new list, or turn the sheet over."
        page = cannot_read(self.match, WANTED, self.read, problem)
        return replace(page, name="nothing new", panel=Message("Nothing new", (problem,), Mood.ASKING))

    def _take(self, papers: Sequence["Paper"], *, as_it_is: bool = False) -> Page:
        if not papers:
            return self._hand_in(self.match.resume)
        paper, *rest = papers
        if paper.found.advice and not as_it_is:
            return self._partly_hidden(paper, rest)
        if paper.found.sure and paper.found.player is not None:
            return self._give(paper, paper.found.player, rest)
        if len(playing := self.match.game.rounds[self.round].playing) == 1:
            return self._give(paper, playing[0], rest)
        return self._ask_whose(paper, rest)

    def _partly_hidden(self, paper: "Paper", rest: Sequence["Paper"]) -> Page:
        """The clear lists are kept, whatever is chosen."""
        match = self.match
        afresh = TablePhoto(match, self.round, None if self.again in self.drafts else self.again)
        return Page(
            "partly hidden",
            self._title,
            Message("I cannot see all of this list", (paper.found.advice,), Mood.ASKING),
            no=Choice("Leave it for now", partial(self._take, rest)),
            more=Choice("Use it as it is", partial(self._take, [paper, *rest], as_it_is=True)),
            yes=look_again(match, partial(self._hand_in, afresh.read)),
            figure=paper.picture,
            says=f"I cannot see all of this list. {paper.found.advice}",
            shows_scores=False,
        )

    def _ask_whose(self, paper: "Paper", rest: Sequence["Paper"]) -> Page:
        """Points never go to a guessed player (C15). The sheet is known from then on."""
        match, waiting = self.match, self._waiting()
        players = match.game.players
        likeliest = sorted(
            range(len(players)),
            key=lambda each: (each not in waiting, players[each] != match.actor, each != paper.found.player),
        )
        first, second, *others = (Choice(players[each], partial(self._give, paper, each, rest)) for each in likeliest)
        items = [Item(each.label, each.action) for each in others] + [Item("Nobody's", partial(self._take, rest))]
        here, question = partial(self._ask_whose, paper, rest), "Whose list is this?"
        someone_else = partial(menu, "other writers", self._title, items, here, prompt=question, figure=paper.picture)
        words = [entry.label for entry in paper.entries if not entry.aside]
        return Page(
            "whose list",
            self._title,
            Message(question, (", ".join(words[:3]) + "…" * (len(words) > 3),), Mood.ASKING),
            no=Choice("Someone else's", someone_else),
            more=second,
            yes=first,
            figure=paper.picture,
            says=question,
            shows_scores=False,
        )

    def _give(self, paper: "Paper", player: int, rest: Sequence["Paper"]) -> Page:
        """It is added to whatever the player has typed, spelled or shown already."""
        draft = self.drafts.get(player) or Draft.of(self.match, self.round, player)
        if player == self.again and player not in self.drafts:
            draft = draft.without_paper()
        if has_hand := paper.has_hand and not draft.dealt:
            draft = replace(draft, hand=paper.referee.hand, hand_changed=bool(draft.words))
        elif paper.found.cards.cards and not draft.hand:
            self.match.say(f"{draft.name}, I left your cards out. {miscount(draft, paper.found.cards)}.")
        words = paper.entries if draft.referee() == paper.referee else paper.lines
        draft = replace(draft.adding(*words), pages=(*draft.pages, paper.name))

        def onward(draft: Draft) -> Page:
            return replace(self, drafts=self.drafts | {player: draft}, papers=(*self.papers, paper))._take(rest)

        a_letter_matters = has_hand and any(entry.held_to_the_cards() != entry for entry in paper.entries)
        return settle_letters(draft, list(paper.found.cards.unsure.items()) if a_letter_matters else [], onward)

    def _hand_in(self, then: Action) -> Page:
        """The lists that were typed on phones go in with the paper ones."""
        match = self.match
        if not self.drafts:
            return then()
        typed = {draft.player: draft for draft in typed_lists(match, self.round)}
        match.store.keep_pictures(
            match.id, {name: each for paper in self.papers for name, each in paper.to_keep.items()}
        )
        return hand_in(list((typed | self.drafts).values()), then)


def typed_lists(match: ConfabulationMatch, index: int) -> list[Draft]:
    """Those that have not been handed in. Someone who was dealt a hand on their phone has one, even if it is empty."""
    round_, typed = match.game.rounds[index], unscored(match, index)
    dealt = [player for player in round_.playing if round_.dealt_to(player) and len(round_.playing) > 1]
    return [Draft.of(match, index, player) for player in round_.awaited if player in typed or player in dealt]
