"""`wordwarden read table`"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from device.cli.judging import open_referee
from device.cli.output import Answer, printable
from device.cli.photos import Annotator, photo_options, read_each
from device.cli.scored_lists import cards_beside, describe_words, scored
from device.cli.words import open_lexicon
from device.games.confabulation.reader.answers import KnownSheet
from device.games.confabulation.reader.pictures import table_picture
from device.games.confabulation.reader.table import FoundList, TableReader
from device.reading.cards import hand_of
from engine.confabulation.cards import MOST_CARDS
from engine.confabulation.choosing import clean_category
from engine.confabulation.referee import Referee
from engine.confabulation.state import MOST_PLAYERS
from engine.errors import RuleError, WordError
from engine.players import check_players, clean_name
from vision.reading import Image


class Game:
    """Each photo is a round, and every proposal is accepted. With no names, players are numbered as they appear."""

    def __init__(self, names: Sequence[str]) -> None:
        self._reader, self._players, self._is_named = TableReader(open_lexicon()), list(names), bool(names)
        self._known: list[KnownSheet] = []

    def play(self, photo: Image, referee: Referee) -> tuple[Answer, Annotator]:
        lists = [self._seated(each) for each in list(self._reader.read(photo, referee, self._players, self._known))]
        self._known += [replace(each.memory, player=each.player) for each in lists if not each.already_scored]
        pages = [own for seat in range(len(self._players)) if (own := [each for each in lists if each.player == seat])]
        pages += [[each] for each in lists if each.player is None]
        hands = [hand_of(cards_beside(own)) for own in pages]
        all_shown = all(0 < len(hand) <= MOST_CARDS for hand in hands)  # Ruling C13.
        entries = [
            {
                "player": self._name(own[0]),
                "sure": all(each.sure for each in own),
                **scored(own, replace(referee, hand=hand if all_shown else ())),
            }
            for own, hand in zip(pages, hands, strict=True)
        ]
        titled = [(f"{self._name(each) or ''}{'?' * (not each.sure)}", each.picture, each.answers) for each in lists]
        return {"lists": entries}, partial(table_picture, photo, titled)

    def _seated(self, found: FoundList) -> FoundList:
        if found.player is not None or self._is_named:
            return found
        self._players.append(str(len(self._players) + 1))
        return replace(found, player=len(self._players) - 1)

    def _name(self, found: FoundList) -> str | None:
        return None if found.player is None else self._players[found.player]


@click.command("table")
@click.option("--player", "players", multiple=True, metavar="NAME", help="Once for each player.")
@click.option("--category", "categories", multiple=True, metavar="TEXT", help="Once for each photo, or once for all.")
@photo_options
def command(
    photos: tuple[str, ...], players: tuple[str, ...], categories: tuple[str, ...], annotate: Path | None, as_json: bool
) -> None:
    """Score a game of Confabulation from a photo of everyone's lists for each round."""
    if len(categories) not in (0, 1, len(photos)):
        raise click.UsageError(f"Give --category once, or once for each photo, and not {len(categories)} times.")
    try:
        check_players(players, MOST_PLAYERS, fewest=0)
        topics = [clean_category(text) for text in categories] or [""]
    except (RuleError, WordError) as error:
        raise click.UsageError(str(error)) from error
    game = Game([clean_name(name) for name in players])
    rounds = [partial(game.play, referee=open_referee(topic, ())) for topic in topics]
    read_each(photos, rounds, _describe, annotate=annotate, as_json=as_json, fine=True)


def _describe(found: Answer) -> str:
    def title(entry: Answer) -> str:
        if entry["player"] is None:
            return "Nobody's list"
        return printable(entry["player"]) + ("" if entry["sure"] else " (a guess)")

    return "\n\n".join(f"{title(entry)}\n{describe_words(entry)}" for entry in found["lists"])
