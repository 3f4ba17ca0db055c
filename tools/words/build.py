"""Rebuilds the word data.

    sudo apt-get install scowl wordnet-base libespeak-ng1 dict-freedict-eng-fin edict
    pip install -r tools/words/requirements.txt
    python -m tools.words.build [PART...]

Part          Rebuild it after changing
words         tools/words/lists, or a category list that phrases.txt draws on
guesser       the words, spellings.txt or the spelling model
meanings      the choice of words or vectors; then rebuild all below
associations  nothing else. It needs spaCy's model: python -m spacy download en_core_web_lg
lists         a category list
facts         tools/words/things
judge         a measurement in engine/words/categories/profile.py, or many lists

`meanings` downloads its model from huggingface.co, and takes 13 minutes with bfloat16 instructions.
"""

from pathlib import Path

import click

from tools.words import associations, category_judge, category_lists, facts, guesser, meanings, word_list

# In order: each part reads those before it through the engine.
PARTS = {
    "words": word_list.build,
    "guesser": guesser.build,
    "meanings": meanings.build,
    "associations": associations.build,
    "lists": category_lists.build,
    "facts": facts.build,
    "judge": category_judge.build,
}


@click.command(help="Rebuild these parts of the word data, or all of them.")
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
