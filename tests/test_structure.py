"""A new game must stay a matter of new folders and one registration."""

import re
from pathlib import Path

from engine.games import RULEBOOKS

ROOT = Path(__file__).parents[1]
KEYS = [rulebook.key for rulebook in RULEBOOKS]


def test_few_shared_files_know_a_particular_game():
    own = (
        *(f"{parent}/{key}/" for parent in ("engine", "device/games") for key in KEYS),
        "device/deck/",
        "device/cli/",
    )
    knows = re.compile(rf"(?:engine|games)[./](?:{'|'.join(KEYS)})\b|[\"'](?:{'|'.join(KEYS)})[\"']", re.IGNORECASE)
    sources = (path for package in ("engine", "device", "vision") for path in (ROOT / package).rglob("*"))
    code = {str(path.relative_to(ROOT)): path for path in sources if path.suffix in (".py", ".js", ".html")}
    shared = [name for name, path in code.items() if not name.startswith(own) and knows.search(path.read_text())]
    assert "engine/games.py" in shared
    assert len(shared) <= 8, shared


def test_no_two_games_save_an_event_under_one_name():
    names = [name for rulebook in RULEBOOKS for name in rulebook.events]
    assert len(names) == len({*names} - {"undone"})
