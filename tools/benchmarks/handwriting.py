"""CPU time and memory for a list, cards search included, beside RapidOCR's default pipeline on the same core.

    python -m tools.benchmarks.handwriting [--peer PYTHON] [PHOTO or FOLDER]

With no photo it draws a 20-word page. A folder needs a truth.jsonl, whose categories are used.
RapidOCR brings its own OpenCV, so give it an environment of its own (tools/handwriting/requirements-peer.txt), and
name that environment's interpreter with --peer.
"""

import json
import math
import os
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import click
import cv2
import numpy as np

from device.fonts import font_path
from device.games.confabulation.reader.sheets import SheetReader
from engine.confabulation.referee import Referee
from engine.words.lexicon import Lexicon
from tools.handwriting import pen
from vision.photo import load_photo
from vision.reading import Image

WORDS = (
    "tiger mountain otter giraffe zebra salmon beetle rabbit walrus donkey "
    "parrot lizard badger monkey spider turtle falcon weasel oyster camel"
)
TARGET_SHARE = 0.3
"""Of RapidOCR's time."""
MOST_PHOTOS = 7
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


def twenty_words() -> Image:
    """Two columns in a shaky hand on ruled paper, at the size of the Pi camera's picture."""
    rng = np.random.default_rng(0)
    words = [pen.write(rng, font_path("handwriting"), word, wobble=2.2) for word in WORDS.split()]
    page = pen.page([words[:10], words[10:]], ruled=True)
    placed = cv2.getRotationMatrix2D((0, 0), -4, 0.9) + np.array([[0, 0, 600], [0, 0, 0]])
    return cv2.warpAffine(page, placed, (2304, 1296), borderMode=cv2.BORDER_REPLICATE)


def lists_in(path: Path) -> list[tuple[Path, str]]:
    """Photos with their categories, spread evenly through a folder."""
    if not path.is_dir():
        return [(path, "animals")] * 3
    truths = [json.loads(line) for line in (path / "truth.jsonl").read_text().splitlines()]
    return [
        (path / truth["file"], truth.get("category", "")) for truth in truths[:: math.ceil(len(truths) / MOST_PHOTOS)]
    ]


def time_ours(lists: list[tuple[Path, str]]) -> float:
    """Each category is judged once beforehand, since its first word loads the judge."""
    lexicon = Lexicon()
    reader, seconds = SheetReader(lexicon), []
    reader.read(load_photo(lists[0][0]), Referee(lexicon))
    for photo, category in lists:
        referee = Referee(lexicon, category)
        referee.judge("THIMBLE")
        start = time.process_time()
        reader.read(load_photo(photo), referee)
        seconds.append(time.process_time() - start)
    return statistics.mean(seconds)


@click.command(help=__doc__)
@click.argument("photo", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--peer", type=click.Path(exists=True, dir_okay=False), help="A Python that has rapidocr.")
def main(photo: Path | None, peer: str | None) -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as scratch:
        path = photo or Path(scratch, "page.jpg")
        if not photo:
            cv2.imwrite(str(path), twenty_words())
        lists = lists_in(path)
        seconds = time_ours(lists)
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        click.echo(f"Wordwarden: {seconds:.2f} s a list, {megabytes:.0f} MB at most")
        if not peer:
            return
        done = subprocess.run([peer, "-c", PEER, *(each for each, _ in lists)], stdout=subprocess.PIPE, check=True)
    peer_seconds, megabytes = map(float, done.stdout.split())
    click.echo(
        f"RapidOCR: {peer_seconds:.2f} s a list, {megabytes:.0f} MB at most. Share: {seconds / peer_seconds:.2f}"
    )
    if seconds > TARGET_SHARE * peer_seconds:
        raise click.ClickException(f"A list should take at most {TARGET_SHARE} of RapidOCR's time.")


if __name__ == "__main__":
    main()
