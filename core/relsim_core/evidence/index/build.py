"""Building an index, one segment at a time so that memory stays bounded."""

import shutil
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.evidence.index import INDEX_FORMAT
from relsim_core.evidence.index.corpus import corpus_files, line_batches
from relsim_core.evidence.index.encoding import Encoder
from relsim_core.evidence.index.segment import MARGIN, Segment, Sentences
from relsim_core.evidence.index.vocabulary import Vocabulary
from relsim_core.progress import Progress
from relsim_core.stored import writing

SEGMENT_TOKENS = 16_000_000
_PART_PREFIX = "relsim-part-"


@dataclass(frozen=True)
class IndexSummary:
    files: int
    sentences: int
    tokens: int
    distinct_tokens: int


def build_index(
    folder: Path,
    paths: Sequence[Path],
    progress: Progress | None = None,
    segment_tokens: int = SEGMENT_TOKENS,
) -> IndexSummary:
    """Indexes files and folders. An index already in `folder` stays whole until the new one is."""
    files = corpus_files(paths, folder)
    parts: list[str] = []

    def new_part() -> Path:
        parts.append(_PART_PREFIX + uuid.uuid4().hex[:12])
        return folder / parts[-1]

    with writing(folder):
        # A killed first build leaves parts but no manifest.
        if not any(folder.glob(f"{_PART_PREFIX}*")):
            INDEX_FORMAT.check_free(folder)
        folder.mkdir(parents=True, exist_ok=True)
        try:
            encoder = Encoder()
            sentences = tokens = 0
            for segment in _segments(files, encoder, segment_tokens, progress or Progress()):
                segment.save(new_part())
                sentences += len(segment.sentence_ends)
                tokens += len(segment.tokens) - len(segment.sentence_ends) - 2 * MARGIN
                del segment  # Frees it before the next one is made.
            if not tokens:
                raise InputError(f"There is no text in {', '.join(map(str, paths))}.")
            Vocabulary.write(new_part(), list(encoder.vocabulary))
            summary = IndexSummary(len(files), sentences, tokens, len(encoder.vocabulary) - 1)
            INDEX_FORMAT.write_manifest(
                folder,
                {
                    "segments": parts[:-1],
                    "vocabulary": parts[-1],
                    "files": [file.name for file in files],
                    "summary": asdict(summary),
                },
            )
        except BaseException:
            for part in parts:
                shutil.rmtree(folder / part, ignore_errors=True)
            raise
    for old in folder.glob(f"{_PART_PREFIX}*"):
        if old.name not in parts:
            # Windows refuses while a reader maps the files; the next build clears them.
            shutil.rmtree(old, ignore_errors=True)
    return summary


def _segments(
    files: list[Path], encoder: Encoder, segment_tokens: int, progress: Progress
) -> Iterator[Segment]:
    waiting: list[Sentences] = []
    for done, file in enumerate(files):
        progress.report(f"Indexing {file.name}", done, len(files))
        encoder.start_file()
        for lines in line_batches(file):
            progress.check()
            if sentences := encoder.encode(lines):
                waiting.append(sentences)
            if sum(len(part.tokens) for part in waiting) >= segment_tokens:
                yield Segment.join(waiting)
                waiting = []
    if waiting:
        yield Segment.join(waiting)
