"""Building an index or adding to it, one segment at a time so that memory stays bounded."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

import numpy as np
from msgspec.structs import asdict

from relsim_core.evidence.corpus.encoding import Batch, Translator
from relsim_core.evidence.corpus.files import Skipped
from relsim_core.evidence.corpus.reading import Corpus
from relsim_core.evidence.index.derived_packs import clear_abandoned_packs
from relsim_core.evidence.index.manifest import Manifest
from relsim_core.evidence.index.parts import INDEX_FOLDER, require_index
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.index.writer import SegmentWriter, write_vocabulary
from relsim_core.storage.formats import reading
from relsim_core.tasks.progress import Progress

SEGMENT_TOKENS = 16_000_000


@dataclass(frozen=True)
class IndexSummary:
    """The numbers are those of the whole index; `skipped` is of this piece of work."""

    files: int
    sentences: int
    tokens: int
    distinct_tokens: int
    skipped: tuple[Skipped, ...] = ()


def build_index(
    folder: Path,
    paths: Sequence[Path],
    progress: Progress | None = None,
    segment_tokens: int = SEGMENT_TOKENS,
) -> IndexSummary:
    """Indexes files and folders. An index already in `folder` stays whole until the new one is."""
    progress = progress or Progress()
    with INDEX_FOLDER.changing(folder, progress):
        corpus = Corpus(paths, progress, leave_out=folder)
        return _IndexBuilder(folder, None).extend(corpus, progress, segment_tokens)


def add_to_index(
    folder: Path,
    paths: Sequence[Path],
    progress: Progress | None = None,
    segment_tokens: int = SEGMENT_TOKENS,
) -> IndexSummary:
    """A file that the index has already is skipped."""
    progress = progress or Progress()
    require_index(folder)
    with INDEX_FOLDER.changing(folder, progress):
        with reading(folder):
            builder = _IndexBuilder(folder, Index(folder))
        corpus = Corpus(paths, progress, leave_out=folder, known=builder.manifest.fingerprints)
        return builder.extend(corpus, progress, segment_tokens)


class _IndexBuilder:
    def __init__(self, folder: Path, old: Index | None) -> None:
        self._folder = folder
        if old:
            _ = old.pack  # Refuses a manifest that names it wrongly, which would orphan it.
            self.manifest = old.manifest
            self.manifest.checked = [n for n in old.manifest.checked if n != old.identity]
        else:
            summary = dict.fromkeys(("files", "sentences", "tokens", "distinct_tokens"), 0)
            self.manifest = Manifest(segments=[], vocabulary="", files=[], summary=summary)
        tokens = old.vocabulary.all_tokens() if old else [""]
        self._numbers = defaultdict(count(len(tokens)).__next__, zip(tokens, count()))
        number = self._numbers.__getitem__
        self._translator = Translator(lambda words: np.fromiter(map(number, words), np.uint32))
        self._finisher = ThreadPoolExecutor(1)
        """Sorts a segment and waits for the disk while the next one is read."""
        self._finishing: Future[None] | None = None
        self._document = int(old.segments[-1].documents[-1]) if old else 0

    def extend(self, corpus: Corpus, progress: Progress, segment_tokens: int) -> IndexSummary:
        manifest, summary = self.manifest, self.manifest.summary
        with closing(corpus.batches()) as batches, self._finisher:
            for first in batches:
                if len(first.token_ends):
                    self._write_segment(chain([first], batches), segment_tokens)
                else:
                    self._document += first.last_document
            progress.report("Finishing the index")
            vocabulary = self._new_part()
            write_vocabulary(vocabulary, list(self._numbers))
            self._wait_for_segment()
        manifest.vocabulary = vocabulary.name
        manifest.files += corpus.names
        manifest.fingerprints += [corpus.fingerprints[file] for file in sorted(corpus.with_text)]
        summary["files"] += len(corpus.with_text)
        summary["distinct_tokens"] = len(self._numbers) - 1
        progress.check()
        INDEX_FOLDER.commit(self._folder, asdict(manifest))
        clear_abandoned_packs()
        return IndexSummary(**summary, skipped=tuple(corpus.skipped))

    def _new_part(self) -> Path:
        part = INDEX_FOLDER.new_part(self._folder)
        self.manifest.checked.append(part.name)
        return part

    def _write_segment(self, batches: Iterator[Batch], segment_tokens: int) -> None:
        part, summary = self._new_part(), self.manifest.summary
        with ExitStack() as files:
            writer = SegmentWriter(part, files)
            for batch in batches:
                tokens = self._translator.translate(batch)
                writer.add(batch, tokens, len(self.manifest.files), self._document)
                self._document += batch.last_document
                summary["sentences"] += len(batch.token_ends)
                summary["tokens"] += len(batch.tokens)
                if writer.size >= segment_tokens:
                    break
            self._wait_for_segment()
            self._finishing = self._finisher.submit(self._finish, part, writer, files.pop_all())
        self.manifest.segments.append(part.name)

    def _finish(self, part: Path, writer: SegmentWriter, files: ExitStack) -> None:
        with files:
            if optional := writer.finish():
                self.manifest.optional[part.name] = optional

    def _wait_for_segment(self) -> None:
        if self._finishing:
            self._finishing.result()
