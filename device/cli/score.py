"""`wordwarden score`."""

from dataclasses import replace
from pathlib import Path

import click

from device.cli.judging import category_option, judge_alone, open_referee, with_points
from device.cli.output import Answer, answer_each, columns, json_option, report_refusal
from device.games.confabulation.reader.sheets import SheetReader
from device.reading.cards import cards_in, hand_of
from engine.confabulation.cards import MOST_CARDS
from engine.confabulation.referee import Referee
from engine.confabulation.scoring import score_entries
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
    photo = load_photo(Path(file))
    sheet = SheetReader(referee.lexicon).read(photo, referee)
    cards = cards or sheet.cards
    if len(cards.cards) > MOST_CARDS:
        raise UnreadableError(
            f"{len(cards.cards)} cards are in view, and a hand is {MOST_CARDS} at most. Show one hand."
        )
    referee = replace(referee, hand=hand_of(cards))
    words = [answer for answer in sheet.answers if not answer.aside]
    judged = [judge_alone(referee, word.text) for word in words]
    lines = score_entries([entry for entry, _ in judged])
    sure = score_entries([entry for (entry, _), word in zip(judged, words, strict=True) if word.sure])
    return {
        "file": file,
        "words": [
            {**with_points(answer, line), "sure": word.sure}
            for (_, answer), line, word in zip(judged, lines, words, strict=True)
        ],
        "points": sum(line.points for line in lines),
        "sure_points": sum(line.points for line in sure),
        "hand": referee.hand,
        "covered_cards": len(cards.covered),
    }


def _describe(found: Answer) -> str:
    rows = [(word["word"] + "?" * (not word["sure"]), word["points"], word["reason"]) for word in found["words"]]
    text = [columns([("Word", "Points", ""), *rows, ("Total", found["points"], "")])]
    if not all(word["sure"] for word in found["words"]):
        text.append(f"A ? marks a doubtful reading. The sure words alone make {found['sure_points']}.")
    if found["hand"]:
        text.append(f"Cards: {','.join(found['hand'])}")
    if found["covered_cards"]:
        text.append("A card is partly covered, and was left out.")
    return "\n".join(text)
