"""`wordwarden word`."""

import click

from device.cli.judging import category_option, judge_alone, open_referee, with_points
from device.cli.output import Answer, answer_each, arguments_or_lines, json_option, parsed_by
from device.cli.words import one_answer
from device.flow.phrases import count
from engine.confabulation.cards import Hand, parse_hand, turned
from engine.confabulation.scoring import score_entries
from engine.errors import WordError
from engine.words.text import letters_of


@click.command("word")
@click.argument("words", nargs=-1, metavar="[WORD...]")
@category_option
@click.option("--hand", metavar="CARD,CARD", callback=parsed_by(parse_hand, ()), help="Nine letters each, row by row.")
@json_option
def command(words: tuple[str, ...], category: str, hand: Hand, as_json: bool) -> None:
    """Judge Confabulation words. Given none, read one a line from standard input."""
    referee = open_referee(category, hand)

    def answer(text: str) -> Answer:
        line = one_answer(text)
        entries, found = zip(*(judge_alone(referee, each) for each in referee.answers_on(line)), strict=True)
        answers = list(map(with_points, found, score_entries(entries)))
        return answers[0] if len(answers) == 1 else _together(line, answers)

    def describe(found: Answer) -> str:
        if "answers" in found:
            return "\n".join(map(describe, found["answers"]))
        points = count(found["points"], "point")
        line = f"{found['shown_as']:<15} {points:<10} {'(marked) ' * found['marked']}{found['reason']}".rstrip()
        return "\n".join([line, *_drawn(hand, found["layout"])]) if found.get("layout") else line

    answer_each(arguments_or_lines(words), answer, describe, as_json=as_json, key="word", refusals=WordError)


def _together(line: str, answers: list[Answer]) -> Answer:
    """One object for a line of several answers. The keys that cannot be summed up are those of its best answer."""
    return max(answers, key=lambda answer: answer["points"]) | {
        "word": letters_of(line),
        "shown_as": line,
        "known": all(answer["known"] for answer in answers),
        "marked": any(answer["marked"] for answer in answers),
        "points": sum(answer["points"] for answer in answers),
        "reason": f"{len(answers)} answers: {', '.join(answer['shown_as'] for answer in answers)}",
        "answers": answers,
    }


def _drawn(hand: Hand, layout: Answer) -> list[str]:
    """The cards as they lie, with the word's letters in brackets."""
    cells = {}
    for card in layout["cards"]:
        for index, letter in enumerate(turned(hand[card["card"]], card["turns"])):
            cells[card["row"] + index // 3, card["col"] + index % 3] = f" {letter.lower()} "
    cells |= {square: f"[{cells[square].strip().upper()}]" for square in layout["path"]}
    rows, cols = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    return ["    " + "".join(cells.get((row, col), "   ") for col in cols).rstrip() for row in rows]
