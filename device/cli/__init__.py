"""The `wordwarden` command. Subcommands load on demand, so that a word is judged without importing OpenCV."""

from importlib import import_module
from typing import Any

import click


class LazyGroup(click.Group):
    """A group whose subcommands are each the `command` of a module in this package."""

    def __init__(self, *args: Any, modules: dict[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.modules:
            return None
        command: click.Command = import_module(f"{__name__}.{self.modules[cmd_name]}").command
        return command


SUBCOMMANDS = (
    "play",
    "demo",
    "score",
    "read",
    "word",
    "sounds-like",
    "guess",
    "replay",
    "deck",
    "history",
    "say",
    "voice",
    "doctor",
)


@click.group(
    cls=LazyGroup,
    modules={name: name.replace("-", "_") for name in SUBCOMMANDS},
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="wordwarden")
@click.pass_context
def main(context: click.Context) -> None:
    """A timer, referee and scorekeeper for Confabulation and Skrabbil. With no subcommand, it plays."""
    if context.invoked_subcommand is None:
        context.invoke(import_module(f"{__name__}.play").command)
