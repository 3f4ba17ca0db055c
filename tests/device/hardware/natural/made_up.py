"""A voice small enough to write out here: it takes what a Piper model takes, and buzzes a little for each phoneme."""

import json
import shutil

import pytest

SAMPLES_PER_ID = 40
SYMBOLS = "_^$ .,!?" + "".join(map(chr, [*range(0x61, 0x7B), *range(0xE6, 0x2E0)]))
FLOAT, INT64 = 1, 7  # ONNX's numbers for these types

needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")


def field(number, *parts):
    """One protobuf field, holding a number or a run of text and other fields. Numbers are those of onnx.proto."""
    if isinstance(parts[0], int):
        return varint(number << 3) + varint(parts[0])
    data = b"".join(part.encode() if isinstance(part, str) else part for part in parts)
    return varint(number << 3 | 2) + varint(len(data)) + data


def varint(value):
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + varint(value >> 7)


def node(operation, inputs, output, *attributes):
    return field(1, *(field(1, name) for name in inputs), field(2, output), field(4, operation), *attributes)


def tensor(name, kind):
    return field(1, name) + field(2, field(1, field(1, kind)))


def network():
    """output = sin(tile(input))"""
    to_float = field(5, field(1, "to"), field(3, FLOAT), field(20, 2))
    repeats = field(5, field(1, 2), field(2, INT64), field(7, 1), field(7, SAMPLES_PER_ID), field(8, "repeats"))
    graph = [
        node("Tile", ["input", "repeats"], "tiled"),
        node("Cast", ["tiled"], "angles", to_float),
        node("Sin", ["angles"], "output"),
        field(2, "made up"),
        repeats,
        *(field(11, tensor(*each)) for each in (("input", INT64), ("input_lengths", INT64), ("scales", FLOAT))),
        field(12, tensor("output", FLOAT)),
    ]
    return field(1, 8) + field(7, *graph) + field(8, field(2, 15))


def write_voice(folder, name="buzz"):
    folder.mkdir(parents=True, exist_ok=True)
    ids = {symbol: [number] for number, symbol in enumerate(SYMBOLS)}
    config = {"audio": {"sample_rate": 22050}, "espeak": {"voice": "en"}, "phoneme_id_map": ids}
    (folder / f"{name}.onnx").write_bytes(network())
    (folder / f"{name}.onnx.json").write_text(json.dumps(config))
    return folder
