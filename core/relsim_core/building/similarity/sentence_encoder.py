"""Vectors for words and definitions, from a published sentence encoder. It needs PyTorch."""

from collections.abc import Sequence

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_MOST_TOKENS = 24
_TOKENS_AT_ONCE = 768


def encode_texts(texts: Sequence[str], progress: Progress) -> Array:
    """The mean of each text's last states. Texts of one length go together, so none is padded."""
    model = AutoModel.from_pretrained(MODEL, dtype=torch.bfloat16).eval()
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    tokens = tokenizer(list(texts), truncation=True, max_length=_MOST_TOKENS)["input_ids"]
    lengths, done = np.array(list(map(len, tokens))), 0
    vectors = np.zeros((len(texts), model.config.hidden_size), np.float32)
    for length in np.unique(lengths):
        places = np.flatnonzero(lengths == length)
        for batch in np.array_split(places, len(places) * length // _TOKENS_AT_ONCE + 1):
            progress.report("Encoding words and definitions", done, len(texts))
            with torch.inference_mode():
                states = model(input_ids=torch.tensor([tokens[n] for n in batch]))[0]
            vectors[batch] = states.float().mean(dim=1).numpy()
            done += len(batch)
    return vectors
