"""CPU time and memory for a 20-word page, beside RapidOCR's default pipeline.

    python -m tools.benchmarks.handwriting [--peer PYTHON] [PHOTO]

RapidOCR brings its own OpenCV, so give it an environment of its own (tools/handwriting/requirements-peer.txt), and
name that environment's interpreter with --peer.
"""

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
from device.reading.lists import open_list_reader
from engine.words.lexicon import Lexicon
from tools.handwriting import pen
from vision.photo import load_photo
from vision.reading import Image

WORDS = (
    "tiger mountain otter giraffe zebra salmon beetle rabbit walrus donkey "
    "parrot lizard badger monkey spider turtle falcon weasel oyster camel"
)
TARGET_SECONDS = 0.7
RUNS = 7
PEER = """
import resource, statistics, sys, time
from rapidocr import RapidOCR
threads = {f"EngineConfig.onnxruntime.{kind}_op_num_threads": 1 for kind in ("intra", "inter")}
engine, seconds = RapidOCR(params={**threads, "Global.log_level": "error"}), []
for _ in range(3):
    start = time.process_time()
    texts = engine(sys.argv[1]).txts or ()
    seconds.append(time.process_time() - start)
print(statistics.median(seconds), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, *texts)
"""


def twenty_words() -> Image:
    """Two columns in a shaky hand on ruled paper, at the size of the Pi camera's picture."""
    rng = np.random.default_rng(0)
    words = [pen.write(rng, font_path("handwriting"), word, wobble=2.2) for word in WORDS.split()]
    page = pen.page([words[:10], words[10:]], ruled=True)
    placed = cv2.getRotationMatrix2D((0, 0), -4, 0.9) + np.array([[0, 0, 600], [0, 0, 0]])
    return cv2.warpAffine(page, placed, (2304, 1296), borderMode=cv2.BORDER_REPLICATE)


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def report(name: str, seconds: float, megabytes: float, texts: list[str], *, drawn: bool) -> None:
    right = len(set(WORDS.split()) & {text.lower() for text in texts})
    found = f"{right} of 20 words right" if drawn else f"{len(texts)} words"
    click.echo(f"{name}: {seconds:.2f} s a page, {megabytes:.0f} MB at most, {found}")


@click.command(help=__doc__)
@click.argument("photo", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--peer", type=click.Path(exists=True, dir_okay=False), help="A Python that has rapidocr.")
def main(photo: Path | None, peer: str | None) -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as scratch:
        path = photo or Path(scratch, "page.jpg")
        if not photo:
            cv2.imwrite(str(path), twenty_words())
        start = time.process_time()
        reader = open_list_reader(Lexicon())
        click.echo(f"Loading: {time.process_time() - start:.2f} s")
        seconds = []
        for _ in range(RUNS):
            start = time.process_time()
            reading = reader.read(load_photo(path))
            seconds.append(time.process_time() - start)
        texts = [word.text for word in reading.words]
        report("Wordwarden", statistics.median(seconds), peak_megabytes(), texts, drawn=not photo)
        if peer:
            done = subprocess.run([peer, "-c", PEER, path], stdout=subprocess.PIPE, text=True, check=True)
            peer_seconds, megabytes, *texts = done.stdout.split()
            report("RapidOCR", float(peer_seconds), float(megabytes), texts, drawn=not photo)
    if statistics.median(seconds) > TARGET_SECONDS:
        raise click.ClickException(f"A page should take at most {TARGET_SECONDS} s.")


if __name__ == "__main__":
    main()
