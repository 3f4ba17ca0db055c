"""The `wordwarden` command. Subcommands load on demand, so that a word is judged without importing OpenCV."""

from pkgutil import resolve_name
from typing import Any

import click

READERS = {
    "board": "device.cli.boards:read_board",
    "game": "device.cli.boards:read_game",
    **{kind: f"device.cli.read_{kind}:command" for kind in ("cards", "list", "table", "categories")},
}
SUBCOMMANDS = {
    **{name: f"device.cli.{name}:command" for name in ("play", "demo", "score", "word")},
    "read": "device.cli:read",
    "sounds-like": "device.cli.werds:sounds_like",
    "guess": "device.cli.werds:guess",
    **{name: f"device.cli.{name}:command" for name in ("replay", "deck", "history", "say", "voice", "doctor")},
}
_HELP = {"help_option_names": ["-h", "--help"]}


class LazyGroup(click.Group):
    def __init__(self, *args: Any, places: dict[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.places = places

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.places)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return resolve_name(self.places[cmd_name]) if cmd_name in self.places else None


@click.group(cls=LazyGroup, places=SUBCOMMANDS, invoke_without_command=True, context_settings=_HELP)
@click.version_option(package_name="wordwarden")
@click.pass_context
def main(context: click.Context) -> None:
    """A timer, referee and scorekeeper for Confabulation and Skrabbil. With no subcommand, it plays."""
    if context.invoked_subcommand is None:
        context.invoke(resolve_name(SUBCOMMANDS["play"]))


@click.group(cls=LazyGroup, places=READERS)
def read() -> None:
    """Read a board, a game, cards, written lists or a category card from photos."""
