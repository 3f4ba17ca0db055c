"""Rebuilds the word data: `python -m tools.words.build [PART...]`. docs/words.md lists what it needs."""

from pathlib import Path

import click

from tools.words import category_judge, category_lists, guesser, list_judge, meanings, word_list

# In order: each part reads those before it through the engine.
PARTS = {
    "words": word_list.build,
    "guesser": guesser.build,
    "meanings": meanings.build,
    "lists": category_lists.build,
    "judge": category_judge.build,
    "list-judge": list_judge.build,
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option(
    "--cache",
    type=click.Path(file_okay=False, path_type=Path),
    default="build/words",
    show_default=True,
    help="Keeps pronunciations and sentence vectors between builds.",
)
def main(parts: tuple[str, ...], cache: Path) -> None:
    cache.mkdir(parents=True, exist_ok=True)
    for name, build in PARTS.items():
        if name in parts or not parts:
            click.echo(f"Building {name}")
            build(cache)


if __name__ == "__main__":
    main()
