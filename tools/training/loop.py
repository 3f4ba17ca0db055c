"""Train for a set amount of CPU time, and export to ONNX."""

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


class _Optimiser:
    """AdamW, with Muon for the inner convolutions if asked. Muon takes matrices, so it gets flat views of them."""

    def __init__(self, model: nn.Module, muon: bool) -> None:
        self._kernels = [weight for weight in model.parameters() if weight.ndim == 4][1:-1] if muon else []
        self._views = [_as_matrix(kernel.detach()) for kernel in self._kernels]
        others = [weight for weight in model.parameters() if all(weight is not kernel for kernel in self._kernels)]
        self._parts: list[torch.optim.Optimizer] = [
            torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.03, fused=True)
        ]
        if muon:
            self._parts.append(torch.optim.Muon(self._views, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"))

    def step(self, rate: float) -> None:
        for kernel, view in zip(self._kernels, self._views, strict=True):
            view.grad = None if kernel.grad is None else _as_matrix(kernel.grad)
        for part in self._parts:
            part.param_groups[0]["lr"] = rate
            part.step()


def _as_matrix(kernel: Tensor) -> Tensor:
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)


def train(
    model: nn.Module, lesson: Lesson, *, minutes: float, checkpoint: Path, rate: float = 3e-3, muon: bool = False
) -> None:
    """Minimise the sum of the losses on one core, starting from the checkpoint if there is one."""
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    if checkpoint.exists():
        model.load_state_dict(torch.load(checkpoint))
    model.to(memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    optimiser = _Optimiser(model, muon)

    has_bfloat16 = torch.cpu._is_avx512_bf16_supported()  # emulating it is slower than float32

    def forward(batch: Floats) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16):
            output: Tensor = model(torch.from_numpy(batch).contiguous(memory_format=torch.channels_last))
        return output.float()

    start = reported = time.process_time()
    history: dict[str, list[float]] = defaultdict(list)
    steps = 0
    while (done := (time.process_time() - start) / (60 * minutes)) < 1:
        losses = lesson(forward)
        model.zero_grad()
        torch.autograd.backward(list(losses.values()))
        nn.utils.clip_grad_norm_(model.parameters(), 2)
        optimiser.step(rate * min(done / WARM_UP + 0.01, 1, (1 - done) / COOL_DOWN))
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


def load_exported(model: nn.Module, path: Path) -> None:
    """Give a model the weights that `export` wrote, to fine-tune them. Outputs that it has gained start at zero.

    Exporting folds each batch norm into its convolution, so the model loses its batch norms too.
    """
    for block in list(model.modules()):
        for name, layer in block.named_children():
            if isinstance(layer, nn.BatchNorm2d):
                setattr(block, name, nn.Identity())
    graph = onnx.load(path).graph
    arrays = {tensor.name: torch.tensor(onnx.numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    exported = [node.input[1:] for node in graph.node if node.op_type == "Conv"]
    layers = [layer for layer in model.modules() if isinstance(layer, nn.Conv2d)]
    for layer, (weight, bias) in zip(layers, exported, strict=True):
        gained = layer.out_channels - len(arrays[bias])
        layer.weight = nn.Parameter(torch.cat([arrays[weight], torch.zeros(gained, *layer.weight.shape[1:])]))
        layer.bias = nn.Parameter(torch.cat([arrays[bias], torch.zeros(gained)]))


def blend(model: nn.Module, earlier: nn.Module, share: float) -> None:
    """Move a model's weights this share of the way back. Those that were zero are new, and stay as they are."""
    with torch.no_grad():
        for weight, old in zip(model.parameters(), earlier.parameters(), strict=True):
            weight += share * (old - weight) * (old != 0)


def _save(model: nn.Module, checkpoint: Path) -> None:
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    torch.save(model.state_dict(), partial := checkpoint.with_suffix(".partial"))
    partial.replace(checkpoint)


def export(model: nn.Module, shape: tuple[int, int, int, int], path: Path, *, any_size: bool = False) -> None:
    """Write ONNX for any batch size (and picture size, if asked), and check that onnxruntime agrees with PyTorch."""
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
        exported = Network(path)
        np.testing.assert_allclose(exported(example.numpy()), frozen(example), rtol=0.01, atol=0.02)
