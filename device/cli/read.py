"""`wordwarden read`."""

import click

from device.cli import LazyGroup


@click.group(
    "read",
    cls=LazyGroup,
    modules={kind: f"read_{kind}" for kind in ("board", "game", "cards", "list", "table", "categories")},
)
def command() -> None:
    """Read a board, a game, cards, written lists or a category card from photos."""
