"""CPU time and memory for reading lists, cards search included, beside RapidOCR's default pipeline on the same core.

    python -m tools.benchmarks.handwriting [--peer PYTHON] [FOLDER]

It also estimates a Pi 4's wait. Python's own share of the time stays on one core, and the rest is shared.

With no folder it draws a table of four lists. A folder needs a truth.jsonl, whose categories and names are used.
RapidOCR brings its own OpenCV, so give it an environment of its own (tools/handwriting/requirements-peer.txt), and
name that environment's interpreter with --peer.
"""

import json
import math
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import astuple, dataclass
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from types import BuiltinFunctionType
from typing import Any
from unittest.mock import patch

import click
import cv2

from device.games.confabulation.reader.table import TableReader
from engine.confabulation.referee import Referee
from engine.words.lexicon import Lexicon
from tools.benchmarks.bench import PI_4
from tools.benchmarks.tabletop import Laid, Page, photograph
from vision.allocator import give_back_memory, keep_large_blocks_apart
from vision.network import onnxruntime
from vision.photo import load_photo

LISTS = {
    "Ann": "tiger otter giraffe zebra salmon beetle rabbit",
    "Ben": "walrus donkey parrot lizard badger monkey spider",
    "Cara": "turtle falcon weasel oyster camel horse mouse",
    "Dev": "eagle sheep goat whale snake llama panda",
}
LIST_SHARE, TABLE_SHARE = 0.3, 0.6
"""The targets, as shares of RapidOCR's time."""
MOST_PHOTOS = 8
BUSY_CORES = 3
"""Of a Pi's four, on average, while work is being shared out."""
PEER = """
import resource, sys, time
from rapidocr import RapidOCR
threads = {f"EngineConfig.onnxruntime.{kind}_op_num_threads": 1 for kind in ("intra", "inter")}
engine = RapidOCR(params={**threads, "Global.log_level": "error"})
engine(sys.argv[1])
start = time.process_time()
for photo in sys.argv[1:]:
    engine(photo)
print((time.process_time() - start) / len(sys.argv[1:]), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
"""

Reading = Callable[[], Iterable[object]]
"""Reads one photo, and gives its lists as they become ready."""


@dataclass(frozen=True)
class Trial:
    photo: Path
    category: str
    players: list[str]


@dataclass(frozen=True)
class Cost:
    seconds: float
    """Of CPU time."""
    first_on_a_pi: float
    last_on_a_pi: float
    """Estimated seconds until the first list is ready, and until the last is."""


def drawn_table(path: Path, width: int) -> list[Trial]:
    pages = [Page([[name, *words.split()]], seed) for seed, (name, words) in enumerate(LISTS.items())]
    things = [Laid(page.picture(), 110 + 185 * at, 220, 175 * at) for at, page in enumerate(pages)]
    cv2.imwrite(str(path), photograph(things, width=width))
    return [Trial(path, "animals", list(LISTS))] * 3


def trials_in(folder: Path) -> list[Trial]:
    """Spread evenly through the folder."""
    truths = [json.loads(line) for line in (folder / "truth.jsonl").read_text().splitlines()]
    return [
        Trial(folder / truth["file"], truth.get("category", ""), list(truth.get("lists", ())))
        for truth in truths[:: math.ceil(len(truths) / MOST_PHOTOS)]
    ]


def megabytes(field: str) -> float:
    return int(re.findall(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


@contextmanager
def library_clock() -> Iterator[Callable[[], float]]:
    """Tells the CPU time that has gone on OpenCV and the networks, which let other threads run meanwhile."""
    spent: list[float] = []

    def timed(call: Callable[..., Any]) -> Callable[..., Any]:
        def run(*args: Any, **options: Any) -> Any:
            start = time.thread_time()
            result = call(*args, **options)
            spent.append(time.thread_time() - start)
            return result

        return run

    calls = [(cv2, name) for name, each in vars(cv2).items() if isinstance(each, BuiltinFunctionType)]
    with ExitStack() as patches:
        for owner, name in [*calls, (onnxruntime().InferenceSession, "run")]:
            patches.enter_context(patch.object(owner, name, timed(getattr(owner, name))))
        yield lambda: sum(spent)


def prepared(reader: TableReader, lexicon: Lexicon, width: int | None, trial: Trial) -> Reading:
    """The category is judged once beforehand, since its first word loads the judge."""
    referee, photo = Referee(lexicon, trial.category), load_photo(trial.photo)
    if width:
        photo = cv2.resize(photo, None, fx=width / photo.shape[1], fy=width / photo.shape[1])
    referee.judge("THIMBLE")
    return partial(reader.read, photo, referee, trial.players)


def cost_of(read: Reading) -> Cost:
    with library_clock() as shared:
        start = time.process_time()
        ready = [(time.process_time() - start, shared()) for _ in read()]
    first, last = (PI_4 * (spent - part + part / BUSY_CORES) for spent, part in (ready[0], ready[-1]))
    return Cost(ready[-1][0], first, last)


def megabytes_added(read: Reading) -> float:
    """To the memory that was in use, with the photo already loaded."""
    give_back_memory()
    Path("/proc/self/clear_refs").write_text("5")  # Linux then starts its record of the peak afresh.
    at_rest = megabytes("VmRSS")
    list(read())
    return megabytes("VmHWM") - at_rest


def most_megabytes_added(trials: list[Trial], width: int | None) -> float:
    """Run this in a process of its own. It sets the allocator as the device does, and RapidOCR has the usual one."""
    keep_large_blocks_apart()
    lexicon = Lexicon()
    reader = TableReader(lexicon)
    _, *added = (megabytes_added(prepared(reader, lexicon, width, trial)) for trial in [trials[0], *trials])
    return max(added)


@click.command(help=__doc__)
@click.argument("folder", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--peer", type=click.Path(exists=True, dir_okay=False), help="A Python that has rapidocr.")
@click.option("--width", type=int, help="In pixels, for our reader. The drawn table is drawn at this width.")
def main(folder: Path | None, peer: str | None, width: int | None) -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as scratch:
        trials = trials_in(folder) if folder else drawn_table(Path(scratch, "table.jpg"), width or 2304)
        with ProcessPoolExecutor(1, get_context("spawn")) as apart:
            added = apart.submit(most_megabytes_added, trials, width).result()
        lexicon = Lexicon()
        reader = TableReader(lexicon)
        _, *costs = (cost_of(prepared(reader, lexicon, width, trial)) for trial in [trials[0], *trials])
        seconds, first, last = map(statistics.mean, zip(*map(astuple, costs), strict=True))
        click.echo(f"Wordwarden: {seconds:.2f} s a photo, {added:.0f} MB added")
        click.echo(f"A Pi 4, estimated: the first list after {first:.1f} s, and the last after {last:.1f} s")
        if not peer:
            return
        done = subprocess.run([peer, "-c", PEER, *(each.photo for each in trials)], stdout=subprocess.PIPE, check=True)
    peer_seconds, peak = map(float, done.stdout.split())
    click.echo(f"RapidOCR: {peer_seconds:.2f} s a photo, {peak:.0f} MB at most. Share: {seconds / peer_seconds:.2f}")
    target = TABLE_SHARE if trials[0].players else LIST_SHARE
    if seconds > target * peer_seconds:
        raise click.ClickException(f"A photo should take at most {target} of RapidOCR's time.")


if __name__ == "__main__":
    main()
