"""Make the two recognisers quicker and smaller, by doing most of their sums in 8-bit integers.

This is the last step: tuning needs the networks as build_models.py wrote them.
"""

from collections.abc import Iterator

import click
import numpy as np
import onnx
from onnx import helper, numpy_helper

from tools.handwriting.build_models import MODELS
from vision.reading import Image

MIXER = ["Conv", "Add", "Div", "Erf", "Add", "Mul", "Mul", "Conv", "Add"]
"""Two 1x1 convolutions with a GELU between them. These blocks take four fifths of the time."""
LEVELS = 63
"""Weights keep 7 bits. With 8, the sums overflow on x86 processors that lack VNNI."""
RUNTIME = "com.microsoft"


def mixers(graph: onnx.GraphProto) -> Iterator[list[onnx.NodeProto]]:
    nodes = [node for node in graph.node if node.op_type != "Identity"]
    for start in range(len(nodes)):
        if [node.op_type for node in nodes[start : start + len(MIXER)]] == MIXER:
            yield nodes[start : start + len(MIXER)]


def weights_of(graph: onnx.GraphProto, node: onnx.NodeProto) -> Image:
    tensor = next(each for each in graph.initializer if each.name.removesuffix(".half") == node.input[1])
    return numpy_helper.to_array(tensor).astype(np.float32).squeeze()


def product(graph: onnx.GraphProto, source: str, convolution: onnx.NodeProto, bias: onnx.NodeProto) -> onnx.NodeProto:
    """The convolution as a product of matrices. Each output channel has a scale of its own."""
    name, weights = convolution.output[0], weights_of(graph, convolution).T
    scales = np.maximum(np.abs(weights).max(axis=0), 1e-12) / LEVELS
    tensors = {
        f"{name}.weights": np.rint(weights / scales).astype(np.int8),
        f"{name}.scales": scales,
        f"{name}.zeros": np.zeros(len(scales), np.int8),
        f"{name}.bias": weights_of(graph, bias),
    }
    graph.initializer.extend(numpy_helper.from_array(values, key) for key, values in tensors.items())
    return helper.make_node("DynamicQuantizeMatMul", [source, *tensors], [f"{name}.product"], domain=RUNTIME)


def quantised(graph: onnx.GraphProto, mixer: list[onnx.NodeProto]) -> list[onnx.NodeProto]:
    name = mixer[-1].output[0]
    first = product(graph, f"{name}.rows", *mixer[:2])
    second = product(graph, f"{name}.gelu", *mixer[-2:])
    return [
        helper.make_node("Transpose", mixer[0].input[:1], [f"{name}.rows"], perm=[0, 2, 3, 1]),
        first,
        helper.make_node("Gelu", first.output, [f"{name}.gelu"], domain=RUNTIME),
        second,
        helper.make_node("Transpose", second.output, [name], perm=[0, 3, 1, 2]),
    ]


def quantise(model: onnx.ModelProto) -> None:
    graph = model.graph
    replacements = {mixer[-1].output[0]: quantised(graph, mixer) for mixer in mixers(graph)}
    if not replacements:
        raise click.ClickException("This network is quantised already. Start again from build_models.py.")
    nodes = [new for node in graph.node for new in replacements.get(node.output[0], [node])]
    needed, kept = {output.name for output in graph.output}, []
    for node in reversed(nodes):
        if needed.intersection(node.output):
            needed.update(node.input)
            kept.append(node)
    tensors = [tensor for tensor in graph.initializer if tensor.name in needed]
    graph.CopyFrom(helper.make_graph(kept[::-1], graph.name, graph.input, graph.output, tensors))
    model.opset_import.append(helper.make_opsetid(RUNTIME, 1))


@click.command(help=__doc__)
def main() -> None:
    for path in MODELS / "recogniser.onnx", MODELS / "scrawl.onnx":
        model = onnx.load(path)
        quantise(model)
        onnx.save(model, path)
        click.echo(f"{path.name}: {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
