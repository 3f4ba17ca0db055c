"""Opening a Piper model in onnxruntime, quickly and in little memory."""

import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

from device.hardware.natural.library import VoiceFiles
from vision.allocator import give_back_memory, keep_large_blocks_apart

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime

GRAPH, WEIGHTS = "graph.onnx", "weights"
UNPACKED = ".unpacked"


class Network:
    """Raises onnxruntime's errors, which have no nearer common base than Exception."""

    def __init__(self, model: VoiceFiles) -> None:
        keep_large_blocks_apart()  # It saves 25 MB.
        try:
            self._session = _open(_unpacked(model) / GRAPH, _options())
        except Exception:  # The card may be full, or the copy damaged. The model itself is only slower to open.
            self._session = _open(model.network, _options())
        self._each_run = onnxruntime.RunOptions()
        self._each_run.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        give_back_memory()

    def __call__(self, inputs: dict[str, Any]) -> Any:
        """It takes those inputs that it needs."""
        wanted = {each.name: inputs[each.name] for each in self._session.get_inputs()}
        # A copy, since the arena cannot give back a block that holds the result.
        return self._session.run(None, wanted, self._each_run)[0].flatten()


def _unpacked(model: VoiceFiles) -> Path:
    """A copy in the cache, simplified and with its weights in a file of their own.

    That opens six times as fast, and its weights take no memory until it first speaks.
    """
    cache = model.folder / "cache"
    folder = cache / f"{model.name}.{model.network.stat().st_mtime_ns}{UNPACKED}"
    if not folder.exists():
        cache.mkdir(exist_ok=True)
        for other in cache.glob(f"*{UNPACKED}"):  # Another voice's, or one left half made.
            shutil.rmtree(other)
        draft, options = Path(tempfile.mkdtemp(UNPACKED, dir=cache)), _options()
        options.optimized_model_filepath = str(draft / GRAPH)
        options.add_session_config_entry("session.optimized_model_external_initializers_file_name", WEIGHTS)
        _open(model.network, options)
        for file in draft.iterdir():  # After a power cut, weights that never reached the card would be read as zeros.
            with file.open("rb+") as written:
                os.fsync(written.fileno())
        draft.rename(folder)
    return folder


def _options() -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2 if (os.cpu_count() or 1) >= 4 else 1  # The rest are the loop's and the readers'.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.log_severity_level = 4  # Faults are raised, and need not be printed too.
    # These trade no speed that could be measured for tens of megabytes.
    options.enable_mem_pattern = False
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    # Layers share an arena within a run, which saves a third of the time. With no weights in it, it can be given back.
    options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")
    return options


def _open(graph: Path, options: Any) -> Any:
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
