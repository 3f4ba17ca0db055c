"""Runs the recogniser's ONNX graph in PyTorch, so that its weights can be trained. It knows only that graph's ops."""

from collections.abc import Callable
from typing import Any

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch.nn import functional

_HALF = ".half"
_LEAST_WEIGHTS = 16
"""A smaller tensor is a shape or a constant."""


def _padded(x: Any, kernel_shape: list[int], auto_pad: bytes) -> Any:
    return functional.pad(x, (0, kernel_shape[1] - 1, 0, kernel_shape[0] - 1)) if auto_pad else x


def _conv(x: Any, weights: Any, bias: Any = None, *, pads: Any = (0, 0), auto_pad: bytes = b"", **how: Any) -> Any:
    x = _padded(x, how["kernel_shape"], auto_pad)
    return functional.conv2d(x, weights, bias, how["strides"], tuple(pads[:2]), groups=how["group"])


def _max_pool(x: Any, *, kernel_shape: list[int], strides: list[int], auto_pad: bytes, **_: Any) -> Any:
    return functional.max_pool2d(_padded(x, kernel_shape, auto_pad), kernel_shape, strides)


def _slice(x: Any, start: Any, stop: Any, axis: Any = 0, _step: Any = 1) -> Any:
    return x[(slice(None),) * int(axis) + (slice(int(start), int(stop)),)]


_OPS: dict[str, Callable[..., Any]] = {
    "Add": torch.add,
    "AveragePool": lambda x, kernel_shape, strides, **_: functional.avg_pool2d(x, kernel_shape, strides),
    "BatchNormalization": lambda x, scale, bias, mean, variance, epsilon, **_: functional.batch_norm(
        x, mean.detach(), variance.detach(), scale, bias, eps=epsilon
    ),
    "Cast": lambda x, to: x,
    "Concat": lambda *parts, axis: torch.cat(parts, axis),
    "Conv": _conv,
    "Div": torch.div,
    "Gelu": functional.gelu,
    "HardSigmoid": lambda x, **_: functional.hardsigmoid(x),
    "Identity": lambda x: x,
    "MatMul": torch.matmul,
    "MaxPool": _max_pool,
    "Mul": torch.mul,
    "Pow": torch.pow,
    "ReduceMean": lambda x, axes, **_: x.mean(axes, keepdim=True),
    "Relu": torch.relu,
    "Reshape": lambda x, shape: x.reshape([int(side) or x.shape[axis] for axis, side in enumerate(shape)]),
    "Shape": lambda x: torch.tensor(x.shape),
    "Sigmoid": torch.sigmoid,
    "Slice": _slice,
    "Softmax": lambda x, axis: x.softmax(axis),
    "Sqrt": torch.sqrt,
    "Squeeze": lambda x, axes: x.squeeze(axes[0]),
    "Sub": torch.sub,
    "Transpose": lambda x, perm: x.permute(perm),
    "Unsqueeze": lambda x, axes: x.unsqueeze(axes[0]),
}


class Graph:
    """Calling it gives the logits. The layers up to the tensor `frozen_until` are not trained."""

    def __init__(self, model: onnx.ModelProto, frozen_until: str) -> None:
        self._model = model
        self._tensors = {
            tensor.name: torch.from_numpy(numpy_helper.to_array(tensor).copy()) for tensor in model.graph.initializer
        }
        self._tensors |= {name: tensor.float() for name, tensor in self._tensors.items() if name.endswith(_HALF)}
        nodes = list(model.graph.node)
        last = next(index for index, node in enumerate(nodes) if node.output[0] == model.graph.output[0].name)
        self._nodes = _with_gelu(nodes[:last])
        first = next(index for index, node in enumerate(self._nodes) if node.output[0] == frozen_until)
        used = {name + ending for node in self._nodes[first + 1 :] for name in node.input for ending in ("", _HALF)}
        self.weights = {
            name: tensor.requires_grad_()
            for name, tensor in self._tensors.items()
            if name in used and tensor.numel() >= _LEAST_WEIGHTS
        }

    def __call__(self, pictures: Any) -> Any:
        values = {**self._tensors, "x": pictures}
        for node in self._nodes:
            options = {each.name: helper.get_attribute_value(each) for each in node.attribute}
            result = _OPS[node.op_type](*(values[name] for name in node.input), **options)
            if node.op_type == "Conv":
                result = result.contiguous(memory_format=torch.channels_last)
            values[node.output[0]] = result
        return result

    def with_weights(self, weights: dict[str, Any]) -> onnx.ModelProto:
        model = onnx.ModelProto()
        model.CopyFrom(self._model)
        for tensor in model.graph.initializer:
            if tensor.name in weights:
                kind = np.float16 if tensor.name.endswith(_HALF) else np.float32
                tensor.CopyFrom(
                    numpy_helper.from_array(weights[tensor.name].detach().numpy().astype(kind), tensor.name)
                )
        return model


def _with_gelu(nodes: list[onnx.NodeProto]) -> list[onnx.NodeProto]:
    """The graph spells each GELU as Div, Erf, Add, Mul and Mul, which train at half the speed of one op."""
    for index in reversed([index for index, node in enumerate(nodes) if node.op_type == "Erf"]):
        nodes[index - 1 : index + 4] = [helper.make_node("Gelu", nodes[index - 1].input[:1], nodes[index + 3].output)]
    return nodes
