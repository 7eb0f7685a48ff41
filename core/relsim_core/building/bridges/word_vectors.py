"""A vector for each word of the lexicon, from the states of roberta-large as it was published."""

from pathlib import Path

import numpy as np
from sklearn.decomposition import PCA

from relsim_core.relations.adapter import Adapter
from relsim_core.relations.checkpoints import TOKENIZER_FILE, WEIGHTS_FILE
from relsim_core.relations.graph import build_graph
from relsim_core.relations.prompts import Prompter
from relsim_core.relations.runtime import OnnxRoberta
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.tasks.progress import Progress

_LAYERS = 8, 16
_DIMENSIONS = 256
_MOST_NAMES = 5000
_FITTED_WORDS = 35_000


def roberta_vectors(
    lexicon: Lexicon, checkpoint: Path, adapter: Adapter, progress: Progress
) -> Array:
    """A row for each entry, which is zero for a rare name. Of the adapter, only the statistics
    for rounding to bytes are used."""
    names = [entry for entry in range(len(lexicon.words)) if lexicon.is_name(entry)]
    entries = np.setdiff1d(np.arange(len(lexicon.words)), names[_MOST_NAMES:])
    statistics = {name: each for name, each in adapter.matrices.items() if name.endswith(".inputs")}
    unadapted = Adapter(": A", max(_LAYERS), statistics)
    roberta = OnnxRoberta(build_graph(checkpoint / WEIGHTS_FILE, unadapted, progress, _LAYERS))
    prompter = Prompter(checkpoint / TOKENIZER_FILE, unadapted.template)
    prompts = {entry: prompter.prompt(lexicon.words[entry]) for entry in entries.tolist()}
    states = {
        entry: own[np.equal(prompts[entry][1], 1)].mean(axis=0)
        for entry, own in roberta.states(prompts, "Reading each word", progress)
    }
    vectors = np.zeros((len(lexicon.words), _DIMENSIONS), np.float32)
    vectors[entries] = reduced(np.array([states[entry] for entry in prompts]))
    return vectors


def reduced(states: Array) -> Array:
    """The rows run from the commonest word. The largest components are scaled half way down to
    the rest, so that they do not drown them."""
    standard = (states - states.mean(axis=0)) / states.std(axis=0)
    pca = PCA(_DIMENSIONS, svd_solver="covariance_eigh").fit(standard[:_FITTED_WORDS])
    return unit_rows(pca.transform(standard) / pca.explained_variance_**0.25)
