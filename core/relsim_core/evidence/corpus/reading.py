"""A corpus as a stream of sentences. A file that cannot be read is noted, and the rest go on."""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from relsim_core.errors import InputError
from relsim_core.evidence.corpus import unpacking
from relsim_core.evidence.corpus.encoding import Batch, Translator
from relsim_core.evidence.corpus.files import CorpusFile, Skipped, find_files, report_forms
from relsim_core.evidence.corpus.opening import passages, tokenize_all
from relsim_core.evidence.corpus.passages import Passage
from relsim_core.evidence.corpus.workers import Job
from relsim_core.evidence.source import origin
from relsim_core.tasks.progress import Progress
from relsim_core.tasks.time_left import Countdown

_REASONS_IN_AN_ERROR = 3
_FILES_A_REPORT = 200


@dataclass(frozen=True)
class Sentence:
    tokens: tuple[str, ...]
    text: str
    origin: str
    times: int
    """The count of an n-gram, and 0 for running text."""


class Corpus:
    """It can be read once. Files whose fingerprints are `known` are skipped."""

    def __init__(
        self,
        paths: Sequence[Path],
        progress: Progress | None = None,
        *,
        leave_out: Path | None = None,
        known: Iterable[str] = (),
    ) -> None:
        self._paths, self._known = paths, set(known)
        self._progress = progress or Progress()
        self._files, self.skipped = find_files(paths, self._progress, leave_out)
        self._countdown = Countdown(self._progress, "Indexing", sum(f.size for f in self._files))
        self._bytes_read = 0
        self._stops: dict[int, str] = {}
        self._forms: dict[int, tuple[str, str]] = {}
        self.names: list[str] = []
        """Of the files, by their numbers in the batches. Not all are `with_text`."""
        self.fingerprints: list[str] = []
        self.with_text: set[int] = set()

    def batches(self) -> Generator[Batch]:
        faults: Counter[int] = Counter()
        first_faults: dict[int, int] = {}
        with closing(tokenize_all(self._jobs(), self._progress)) as batches:
            for batch in batches:
                self._countdown.report(self._bytes_read)
                self.with_text.update(
                    batch.files[np.diff(batch.token_ends, prepend=0) > 0].tolist()
                )
                for file, line in batch.faults:
                    faults[file] += 1
                    first_faults.setdefault(file, line)
                yield batch
        for file, name in enumerate(self.names):
            if reason := self._what_is_missing(file, faults[file], first_faults.get(file)):
                self.skipped.append(Skipped(name, reason, file in self.with_text))
        if not self.with_text:
            raise self._no_text()
        report_forms((self.names[file], *self._forms[file]) for file in sorted(self.with_text))

    def sentences(self) -> Iterator[Sentence]:
        translator = Translator(lambda words: np.array(words, object))
        for batch in self.batches():
            tokens = translator.translate(batch).tolist()
            columns = batch.files, batch.lines, batch.times, batch.documents
            for (start, end), (low, high), file, line, times, document in zip(
                pairwise([0, *batch.token_ends.tolist()]),
                pairwise([0, *batch.text_ends.tolist()]),
                *(column.tolist() for column in columns),
                strict=True,
            ):
                place = origin(self.names[file], line, batch.titles.get(document, ""))
                text = " ".join(batch.text[low:high].decode().split())
                if end > start:
                    yield Sentence(tuple(tokens[start:end]), text, place, times)

    def _jobs(self) -> Iterator[Job]:
        """Small files share a job."""
        job: Job = []
        size = 0
        for number, file in enumerate(self._files):
            self._progress.check()
            if number % _FILES_A_REPORT == 0:
                self._countdown.report(self._bytes_read)
            for passage in self._passages(file):
                job.append(passage)
                size += len(passage.text) + 1
                if size >= unpacking.BATCH_CHARACTERS:
                    yield job
                    job, size = [], 0
        if job:
            yield job

    def _passages(self, file: CorpusFile) -> Iterator[Passage]:
        number, before = len(self.names), self._bytes_read
        self.names.append(file.name)
        self.fingerprints.append("")
        try:
            with unpacking.unpacked(file.path) as text:
                if text.fingerprint in self._known:
                    raise InputError("It is in the index already.")
                self.fingerprints[number] = text.fingerprint
                form, found = passages(number, file.name, self._watched(text, before))
                self._forms[number] = form, text.encoding
                yield from found
        except InputError as error:
            self._stops[number] = str(error)
        self._bytes_read = before + file.size

    def _watched(self, text: unpacking.Unpacked, before: int) -> Iterator[str]:
        for batch in text.batches():
            self._progress.check()
            self._bytes_read = before + text.bytes_read
            yield batch

    def _what_is_missing(self, file: int, faults: int, first_fault: int | None) -> str:
        reasons = []
        if faults:
            which = f"{faults:,} lines, from line {first_fault:,} on, are" if faults > 1 else ""
            reasons.append(f"{which or f'Line {first_fault:,} is'} not in its format.")
        if file in self._stops:
            reasons.append(self._stops[file])
        if file not in self.with_text:
            return " ".join(reasons) or "It holds no text."
        if reasons:
            reasons.append(
                f"{'Only its start' if file in self._stops else 'The rest'} was indexed."
            )
        return " ".join(reasons)

    def _no_text(self) -> InputError:
        named = ", ".join(map(str, self._paths[:_REASONS_IN_AN_ERROR]))
        if len(self._paths) > _REASONS_IN_AN_ERROR:
            named += ", …"
        reasons = [str(each) for each in self.skipped[:_REASONS_IN_AN_ERROR]]
        if (more := len(self.skipped) - len(reasons)) > 0:
            reasons.append(f"And {more:,} more skipped.")
        return InputError(" ".join([f"There is no text to index in {named}.", *reasons]))
