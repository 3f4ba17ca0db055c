"""Turns texts into vectors with a sentence model, and remembers them between builds."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

MODEL = "sentence-transformers/all-mpnet-base-v2"
MAX_TOKENS = 26
BATCH = 96
SAVE_EVERY = 100 * BATCH


def encode(texts: Sequence[str], cache: Path) -> NDArray[np.float32]:
    """A unit vector for each text."""
    known: dict[str, NDArray[np.float16]] = {}
    for path in cache.glob("encoded-*.npz"):
        with np.load(path) as saved:
            known.update(zip(saved["texts"].tolist(), saved["vectors"], strict=True))
    missing = sorted(set(texts) - known.keys(), key=lambda text: (len(text), text))
    for start in range(0, len(missing), SAVE_EVERY):
        chunk = missing[start : start + SAVE_EVERY]
        vectors = _run_model(chunk)
        np.savez(cache / f"encoded-{len(known)}.npz", texts=chunk, vectors=vectors)
        known.update(zip(chunk, vectors, strict=True))
        print(f"encoded {start + len(chunk)} of {len(missing)}", flush=True)
    return np.array([known[text] for text in texts], np.float32)


def _run_model(texts: list[str]) -> NDArray[np.float16]:
    import torch
    import transformers

    library: Any = transformers
    tokenizer = library.AutoTokenizer.from_pretrained(MODEL)
    model = library.AutoModel.from_pretrained(MODEL).to(torch.bfloat16).eval()
    tokens = tokenizer(texts, truncation=True, max_length=MAX_TOKENS)["input_ids"]
    vectors = np.zeros((len(texts), model.config.hidden_size), np.float16)
    # Texts of one length share a batch, so that no time goes on padding.
    for length in set(map(len, tokens)):
        rows = [row for row, ids in enumerate(tokens) if len(ids) == length]
        for start in range(0, len(rows), BATCH):
            batch = rows[start : start + BATCH]
            with torch.inference_mode():
                states = model(torch.tensor([tokens[row] for row in batch])).last_hidden_state
            vectors[batch] = torch.nn.functional.normalize(states.float().mean(1)).numpy()
    return vectors
