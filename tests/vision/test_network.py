import platform
from importlib import resources

import numpy as np
import pytest

from vision import network
from vision.network import OnnxRuntimeNetwork, OpenCvNetwork, quickest

VISION = resources.files("vision")
MODELS = sorted([*VISION.glob("board/models/*.onnx"), *VISION.glob("cards/*.onnx")])


@pytest.mark.parametrize("path", MODELS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_both_runtimes_give_the_same_answers(path):
    usual, other = OnnxRuntimeNetwork(path.read_bytes()), OpenCvNetwork(path.read_bytes())
    for batch in (usual.trial_batch(), usual.trial_batch()[:1]):
        np.testing.assert_allclose(other(batch), usual(batch), rtol=0.001, atol=0.01)


@pytest.mark.parametrize("winner", [OnnxRuntimeNetwork, OpenCvNetwork])
def test_on_arm_the_quicker_runtime_is_used(monkeypatch, winner):
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    monkeypatch.setattr(network, "cpu_seconds", lambda rival, batch: 1 if isinstance(rival, winner) else 2)
    assert isinstance(quickest(MODELS[0].read_bytes()), winner)


def test_a_trial_leaves_the_winner_ready_for_other_sizes(monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    finder = quickest((VISION / "board/models/finder.onnx").read_bytes())
    assert finder(np.zeros((1, 3, 64, 96))).shape == (1, 5, 16, 24)
