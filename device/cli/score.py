"""`wordwarden score`."""

from dataclasses import replace
from pathlib import Path

import click

from device.cli.judging import category_option, open_referee
from device.cli.output import Answer, answer_each, json_option, report_refusal
from device.cli.scored_lists import cards_beside, describe_words, scored
from device.games.confabulation.reader.table import NoListsError, TableReader
from device.reading.cards import cards_in, hand_of
from engine.confabulation.cards import MOST_CARDS
from engine.confabulation.referee import Referee
from vision.photo import load_photo
from vision.reading import CardsReading, UnreadableError


@click.command("score")
@click.option("--list", "list_photo", required=True, metavar="PHOTO", help="The written list, with or without cards.")
@click.option("--cards", "cards_photo", metavar="PHOTO", help="The player's cards.")
@category_option
@json_option
def command(list_photo: str, cards_photo: str | None, category: str, as_json: bool) -> None:
    """Score one player's Confabulation round from photos."""
    referee = open_referee(category, ())
    cards = None
    if cards_photo is not None:
        try:
            cards = cards_in(load_photo(Path(cards_photo)))
            if not cards.cards:
                raise UnreadableError("No cards are in view. Lay them flat and face up, and take the photo from above.")
        except UnreadableError as error:
            report_refusal(cards_photo, error, as_json=as_json, key="file")
            raise SystemExit(1) from error
    answer_each(
        [list_photo],
        lambda file: _score(file, cards, referee),
        _describe,
        as_json=as_json,
        key="file",
        refusals=UnreadableError,
    )


def _score(file: str, cards: CardsReading | None, referee: Referee) -> Answer:
    referee = replace(referee, hand=hand_of(cards) if cards else ())
    try:
        pages = list(TableReader(referee.lexicon).read(load_photo(Path(file), fine=True), referee))
        beside = cards_beside(pages)
        advice = f"{len(pages)} sheets are in view, and were taken for one player's." if len(pages) > 1 else ""
    except NoListsError as error:
        pages, beside, advice = [], error.cards, str(error)
    cards = cards or beside
    if len(cards.cards) > MOST_CARDS:
        raise UnreadableError(
            f"{len(cards.cards)} cards are in view, and a hand is {MOST_CARDS} at most. Show one hand."
        )
    referee = replace(referee, hand=hand_of(cards))
    found = scored(pages, referee)
    return {
        "file": file,
        **found,
        "advice": found["advice"] or advice,
        "hand": referee.hand,
        "covered_cards": len(cards.covered),
    }


def _describe(found: Answer) -> str:
    text = [describe_words(found)]
    if found["hand"]:
        text.append(f"Cards: {','.join(found['hand'])}")
    if found["covered_cards"]:
        text.append("A card is partly covered, and was left out.")
    return "\n".join(text)
