"""Redraws docs/pages/ from the steps that the journeys take. It needs Graphviz.

usage: ./run-tests -n0 tests/journeys --gallery DIR && python -m tools.page_diagrams DIR
"""

import json
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from engine.games import RULEBOOKS

FOLDER = Path(__file__).parents[1] / "docs" / "pages"
FIRST = "a game begins"
OUTSIDE_THE_GAME = {"home", "main menu", "players", "past game", "choose practice", "first game"}
ANY_GAME = {
    "how to play",
    "options",
    "join",
    "seats",
    "leave",
    "goodbye",
    "not saved",
    "stuck",
    "aim",
    "practice photo",
}
"""Reached from every game in the same way, so they would only be clutter."""

Step = tuple[str, str]


def dot(title: str, steps: Iterable[Step]) -> str:
    """Two pages that lead to each other share one line, with an arrow at each end."""
    named = {(FIRST if start in OUTSIDE_THE_GAME else start, end) for start, end in steps}
    kept = {step for step in named if step[0] != step[1] and not {*step} & (ANY_GAME | OUTSIDE_THE_GAME)}
    lines = [
        f'"{start}" -> "{end}" [dir={"both" if (end, start) in kept else "forward"}]'
        for start, end in sorted(kept)
        if (end, start) not in kept or start < end
    ]
    style = [
        f'graph [label="{title}", labelloc=t, fontname="sans-serif", fontsize=22, bgcolor=white]',
        'node [shape=box, style="rounded,filled", fillcolor="#f8eccc", fontname="sans-serif"]',
        'edge [color="#1b5848"]',
    ]
    return "\n".join(["digraph {", *style, *lines, "}"])


def main(gallery: Path) -> None:
    steps = json.loads((gallery / "steps.json").read_text())
    FOLDER.mkdir(exist_ok=True)
    for rulebook in RULEBOOKS:
        own = [(start, end) for game, start, end in steps if game == rulebook.key]
        command = ["dot", "-Tsvg", "-o", str(FOLDER / f"{rulebook.key}.svg")]
        subprocess.run(command, input=dot(rulebook.title, own), text=True, check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
