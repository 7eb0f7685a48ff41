"""Building the file of sentences: find the readable ones, keep the most useful, and check them."""

import lzma
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from relsim_core.building.sentences.candidates import WORKS, candidates, work_of
from relsim_core.building.sentences.selection import sentence_values
from relsim_core.building.wordnet import WordNet
from relsim_core.errors import SourceError
from relsim_core.relations.sentence_file import SentenceFile, Work
from relsim_core.storage.atomic import replacing
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.tasks.progress import Progress

_ENDINGS_AFTER_AN_APOSTROPHE = ("s", "t")


def build_sentences(
    corpus: Sequence[Path],
    lexicon: Lexicon,
    wordnet: WordNet,
    most: int,
    path: Path,
    progress: Progress,
) -> int:
    """Returns the number of sentences kept."""
    works = list(WORKS.values())
    files = sorted(corpus, key=lambda file: (works.index(work_of(file)), file.name))
    known = {*lexicon.pack.forms.written, *wordnet.senses, *_ENDINGS_AFTER_AN_APOSTROPHE}
    origins: dict[str, Path] = {}
    for done, file in enumerate(files):
        progress.report("Reading the corpus", done, len(files))
        for text in candidates(file, known):
            origins.setdefault(text, file)
    plain = sum(work_of(file) == works[0] for file in origins.values())
    values = sentence_values(list(origins), plain, lexicon, wordnet, progress)
    progress.report("Writing and checking the sentences")
    return write_best(origins, values, most, path)


def write_best(origins: Mapping[str, Path], values: Array, most: int, path: Path) -> int:
    best = np.argsort(-values, kind="stable")[:most]
    texts = list(origins)
    kept = [texts[number] for number in np.sort(best[values[best] > 0])]
    by_work: dict[Work, list[str]] = {}
    for text in kept:
        by_work.setdefault(work_of(origins[text]), []).append(text)
    with replacing(path) as draft:
        SentenceFile.write(draft, by_work)
        _check(SentenceFile(draft), [origins[text] for text in kept])
    return len(kept)


def _check(stored: SentenceFile, files: Sequence[Path]) -> None:
    """Every sentence, as it is read back, must be in the credited file word for word."""
    opened, corpus, place = None, b"", 0
    for (text, work), file in zip(stored.sentences(np.arange(len(stored))), files, strict=True):
        if file != opened:
            opened, corpus, place = file, lzma.decompress(file.read_bytes()), 0
        place = corpus.find(text.encode(), place)
        if place < 0 or work != work_of(file):
            raise SourceError(f"“{text}” is not in {file}.")
