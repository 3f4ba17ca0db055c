"""What `score` and `read table` share: one player's pages, scored with no table to ask."""

from collections.abc import Sequence

from device.cli.judging import judge_alone, with_points
from device.cli.output import Answer, columns
from device.games.confabulation.reader.table import FoundList
from engine.confabulation.referee import Referee
from engine.confabulation.scoring import score_entries
from vision.reading import CardsReading


def cards_beside(pages: Sequence[FoundList]) -> CardsReading:
    cards = tuple(card for page in pages for card in page.cards.cards)
    return CardsReading(cards, tuple(outline for page in pages for outline in page.cards.covered))


def scored(pages: Sequence[FoundList], referee: Referee) -> Answer:
    written = [answer for page in pages for answer in page.answers if not answer.aside]
    judged = [(*judge_alone(referee, text), each.sure) for each in written for text in referee.answers_on(each.text)]
    judged = [(entry if sure else referee.in_unclear_ink(entry), answer, sure) for entry, answer, sure in judged]
    lines = score_entries([entry for entry, _, _ in judged])
    words = [{**with_points(answer, line), "sure": sure} for (_, answer, sure), line in zip(judged, lines, strict=True)]
    return {
        "words": words,
        "points": sum(line.points for line in lines),
        "sure_points": sum(line.points for line in score_entries([entry for entry, _, sure in judged if sure])),
        "advice": next((page.advice for page in pages if page.advice), ""),
    }


def describe_words(found: Answer) -> str:
    rows = [(word["word"] + "?" * (not word["sure"]), word["points"], word["reason"]) for word in found["words"]]
    text = [columns([("Word", "Points", ""), *rows, ("Total", found["points"], "")])]
    if not all(word["sure"] for word in found["words"]):
        text.append(f"A ? marks a doubtful reading. The sure words alone make {found['sure_points']}.")
    return "\n".join(filter(None, [*text, found["advice"]]))
