"""Choosing the reader for a corpus file, and how many processes tokenize it.

Most corpora need neither the XML parser nor joblib, so this module imports them on first use.
"""

from collections.abc import Generator, Iterator
from itertools import chain, islice

from relsim_core.evidence.corpus import formats, workers
from relsim_core.evidence.corpus.encoding import Batch, PassageTokenizer
from relsim_core.evidence.corpus.passages import Parser, Passage
from relsim_core.tasks.progress import Progress


def passages(file: int, name: str, batches: Iterator[str]) -> tuple[str, Iterator[Passage]]:
    """The name of the file's format, and its passages."""
    start = next(batches, "")
    batches = chain([start], batches)
    if formats.MEDIAWIKI_START.match(start):
        from relsim_core.evidence.corpus.mediawiki import articles

        return "a MediaWiki dump, for the prose of its articles", articles(file, batches)
    found = formats.format_of(name, start)
    if found.boundaries:
        batches = _cut_between_sentences(batches, found.boundaries)
    return found.name, _numbered(file, found.parse, batches)


def _numbered(file: int, parse: Parser, batches: Iterator[str]) -> Iterator[Passage]:
    first_line = 1
    for batch in batches:
        yield Passage(file, parse, batch, first_line)
        first_line += batch.count("\n") + 1


def _cut_between_sentences(batches: Iterator[str], boundaries: tuple[str, ...]) -> Iterator[str]:
    """What follows a batch's last boundary goes with the next batch."""
    text = next(batches)
    for batch in batches:
        half = len(text) // 2
        ends = (at + len(mark) for mark in boundaries if (at := text.rfind(mark, half)) >= 0)
        if end := next(ends, 0):
            text, batch = text[: end - 1], f"{text[end:]}\n{batch}"
        yield text
        text = batch
    yield text


def tokenize_all(jobs: Iterator[workers.Job], progress: Progress) -> Generator[Batch]:
    first = list(islice(jobs, workers.JOBS_WORTH_WORKERS))
    count = min(_cores(), workers.MOST_WORKERS) if len(first) == workers.JOBS_WORTH_WORKERS else 1
    if count == 1:
        yield from map(PassageTokenizer().tokenize, chain(first, jobs))
    else:
        yield from workers.tokenize_in_workers(chain(first, jobs), count, progress)


def _cores() -> int:
    """Those that this process may use, which in a container are fewer than the machine has."""
    import joblib

    return joblib.cpu_count()
