"""`wordwarden history`."""

import csv
import json
from contextlib import closing
from pathlib import Path

import click

from device.cli.output import columns, json_option, with_progress, writing_to
from device.cli.words import open_lexicon
from device.games.kits import KITS
from device.home import Home
from device.recap import recap_page
from device.store import DamagedGameError, Database, SavedGame, Store, StoreError

FORMULA_STARTS = ("=", "+", "-", "@")


@click.command("history")
@click.option(
    "--export",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write a recap page for each game, a GCG record of each Classic game, and scores.csv into this folder.",
)
@click.option("--mend", is_flag=True, help="First check both files of saved games, and restore what either lacks.")
@json_option
def command(export: Path | None, mend: bool, as_json: bool) -> None:
    """List past games, oldest first."""
    try:
        if mend:
            _mend(Home.find().games)
        with closing(Store(Database.open_to_read(Home.find().games))) as store:
            games = store.games()
            _list(games, as_json=as_json)
            damaged = store.unlisted_games()
            if export:
                with writing_to(export):
                    damaged += _export(store, games, export, as_json=as_json)
    except StoreError as error:
        raise click.ClickException(str(error)) from error
    if damaged:
        numbers = ", ".join(map(str, sorted(damaged)))
        raise click.ClickException(f"Damaged in both copies: game {numbers}. Only a backup can bring it back.")


def _mend(path: Path) -> None:
    with closing(Store(Database.open(path))) as store:
        store.mend()
        if store.database.problem:
            raise StoreError(store.database.problem)
        click.echo(store.database.repair or "The two copies of the saved games agree.", err=True)


def _list(games: list[SavedGame], *, as_json: bool) -> None:
    if as_json:
        for game in games:
            summary = game.summary
            scores = {side.name: side.points for side in summary.sides}
            winners = [side.name for side in summary.sides if side.won]
            found = {"game": summary.title.lower(), "finished": summary.finished, "scores": scores}
            click.echo(json.dumps({**found, "winners": winners, "number": game.id, "started": game.started}))
    elif games:
        rows = [(game.id, game.started, game.summary.title, _result(game)) for game in games]
        click.echo(columns([("No.", "Started", "Game", "Scores"), *rows]))
    else:
        click.echo("No games yet.")


def _result(game: SavedGame) -> str:
    sides = sorted(game.summary.sides, key=lambda side: -side.points)
    scores = ", ".join(f"{side.name} {side.points}" for side in sides)
    return scores if game.summary.finished else f"{scores} (unfinished)"


def _export(store: Store, games: list[SavedGame], folder: Path, *, as_json: bool) -> list[int]:
    """Returns the games too damaged to open. Files are named by number, never by anything that a player typed."""
    folder.mkdir(parents=True, exist_ok=True)
    _write_scores(games, folder / "scores.csv")
    lexicon = open_lexicon()
    by_name = {f"game-{game.id:04}-{game.summary.title.lower()}.html": game for game in games}
    damaged = []
    for name in with_progress(list(by_name), as_json=as_json):
        saved = by_name[name]
        try:
            _, game = store.load(saved.id)
        except DamagedGameError:
            damaged.append(saved.id)
        else:
            (folder / name).write_text(recap_page(game, saved.started, lexicon), encoding="utf-8")
            for suffix, text in KITS[saved.summary.title].exports(game).items():
                (folder / name).with_suffix(suffix).write_text(text, encoding="utf-8")
    if not as_json:
        click.echo(f"Wrote scores.csv and a page for each {'sound ' if damaged else ''}game to {folder}.")
    return damaged


def _write_scores(games: list[SavedGame], path: Path) -> None:
    """The byte-order mark is how Excel knows to show accented names rightly."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["number", "game", "started", "finished", "player", "score", "won"])
        writer.writerows(
            [game.id, game.summary.title, game.started, game.summary.finished, _as_text(name), side.points, side.won]
            for game in games
            for side in game.summary.sides
            for name in side.players
        )


def _as_text(name: str) -> str:
    """A spreadsheet would run a name like =HYPERLINK(...) as a formula."""
    return f"'{name}" if name.startswith(FORMULA_STARTS) else name
