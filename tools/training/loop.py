"""Train for a set amount of CPU time, and export for cv2.dnn."""

import copy
import time
import warnings
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path

import cv2
import numpy as np
import onnx
import torch
from torch import Tensor, nn

from vision.network import Floats, Network

Forward = Callable[[Floats], Tensor]
Lesson = Callable[[Forward], Mapping[str, Tensor]]
"""Makes a batch, runs it through the model with the function that it is given, and returns the named losses."""

REPORT_SECONDS = 45
WARM_UP = 0.03
COOL_DOWN = 0.6


def conv(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    """Convolution, batch norm and ReLU. With stride 2, an even kernel keeps each output centred on its 2x2 inputs."""
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def train(model: nn.Module, lesson: Lesson, *, minutes: float, checkpoint: Path, rate: float = 3e-3) -> None:
    """Minimise the sum of the losses on one core, starting from the checkpoint if there is one."""
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    if checkpoint.exists():
        model.load_state_dict(torch.load(checkpoint))
    model.to(memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    optimiser = torch.optim.AdamW(model.parameters(), rate, betas=(0.9, 0.98), weight_decay=0.03, fused=True)

    def forward(batch: Floats) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16):
            output: Tensor = model(torch.from_numpy(batch).contiguous(memory_format=torch.channels_last))
        return output.float()

    start = reported = time.process_time()
    history: dict[str, list[float]] = defaultdict(list)
    steps = 0
    while (done := (time.process_time() - start) / (60 * minutes)) < 1:
        optimiser.param_groups[0]["lr"] = rate * min(done / WARM_UP + 0.01, 1, (1 - done) / COOL_DOWN)
        losses = lesson(forward)
        optimiser.zero_grad()
        torch.autograd.backward(list(losses.values()))
        nn.utils.clip_grad_norm_(model.parameters(), 2)
        optimiser.step()
        steps += 1
        for name, loss in losses.items():
            history[name].append(loss.item())
        if time.process_time() - reported > REPORT_SECONDS:
            means = ", ".join(f"{name} {np.mean(values):.4f}" for name, values in history.items())
            print(f"{done:4.0%}, step {steps}: {means}", flush=True)
            _save(model, checkpoint)
            history.clear()
            reported = time.process_time()
    _save(model, checkpoint)


def _save(model: nn.Module, checkpoint: Path) -> None:
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    torch.save(model.state_dict(), partial := checkpoint.with_suffix(".partial"))
    partial.replace(checkpoint)


def export(model: nn.Module, shape: tuple[int, int, int, int], path: Path, *, any_size: bool = False) -> None:
    """Write ONNX for any batch size (and any picture size, if asked), and check that OpenCV agrees with PyTorch."""
    frozen = copy.deepcopy(model).eval()
    example = torch.randn(shape)
    free = {0: "batch", 2: "rows", 3: "columns"} if any_size else {0: "batch"}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the exporter that writes opset 13 is deprecated
        torch.onnx.export(
            frozen, (example,), path, input_names=["x"], dynamic_axes={"x": free}, opset_version=13, dynamo=False
        )
    onnx.checker.check_model(path)
    with torch.no_grad():
        np.testing.assert_allclose(Network(path.read_bytes())(example.numpy()), frozen(example), rtol=0.01, atol=0.02)
