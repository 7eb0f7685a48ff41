"""word2vec's skip-gram vectors, trained by gensim. Nothing else needs gensim."""

import os
import tempfile
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from relsim_core.building.terms import LEAST_TRUSTED_COUNT, NONE, Terms
from relsim_core.evidence.index.vocabulary import END
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress

HAS_GENSIM = find_spec("gensim") is not None
if HAS_GENSIM:
    from gensim.models import Word2Vec
    from gensim.models.callbacks import CallbackAny2Vec

DIMENSIONS = 128
_WINDOW = 3
_EPOCHS = 3


def train_skipgram(terms: Terms, progress: Progress) -> Array:
    """Unit vectors for the entries; zeros for one that is too rare, or always in a phrase."""

    class Reporter(CallbackAny2Vec):  # type: ignore[misc]
        done = 0

        def on_epoch_begin(self, model: object) -> None:
            progress.report("Training skip-gram vectors", self.done, _EPOCHS)
            self.done += 1

    with tempfile.TemporaryDirectory() as folder:
        # gensim reads a file several times faster than a Python iterable.
        corpus = Path(folder) / "entries.txt"
        _write_entries(terms, corpus)
        model = Word2Vec(
            corpus_file=str(corpus),
            sg=1,
            vector_size=DIMENSIONS,
            window=_WINDOW,
            sample=1e-4,
            min_count=1,
            epochs=_EPOCHS,
            workers=os.cpu_count() or 1,
            callbacks=[Reporter()],
        )
    vectors = np.zeros((len(terms.entries), DIMENSIONS), np.float32)
    trained = unit_rows(model.wv.vectors)
    vectors[list(map(int, model.wv.index_to_key))] = unit_rows(trained - trained.mean(axis=0))
    return vectors


def _write_entries(terms: Terms, path: Path) -> None:
    """A line of entry numbers a sentence. Every other time, a phrase replaces its two words."""
    spelt = [*(f"{number} " for number in range(len(terms.entries))), "\n"]
    trained = max(terms.attested_size, np.sum(terms.entry_counts >= LEAST_TRUSTED_COUNT))
    with path.open("w", encoding="ascii") as file:
        for text in terms.marked_segments():
            entries = np.where(text.tokens == END, len(terms.entries), text.word_entries)
            phrases = np.flatnonzero(text.phrase_entries != NONE)[::2]
            entries[phrases + 1] = NONE
            entries[phrases] = text.phrase_entries[phrases]
            is_kept = (entries != NONE) & (entries < trained) | (entries == len(terms.entries))
            for part in np.array_split(entries[is_kept], 16):
                file.write("".join(map(spelt.__getitem__, part.tolist())))
