"""Choosing the reader for a corpus file, and how many processes tokenize it.

Most corpora need neither the wiki parser nor joblib, so this module imports them on first use.
"""

from collections.abc import Generator, Iterator
from itertools import chain, islice

from relsim_core.evidence.corpus import formats, workers
from relsim_core.evidence.corpus.encoding import Batch, PassageTokenizer
from relsim_core.evidence.corpus.passages import Passage
from relsim_core.tasks.progress import Progress


def passages(file: int, name: str, batches: Iterator[str]) -> Iterator[Passage]:
    start = next(batches, "")
    batches = chain([start], batches)
    if formats.MEDIAWIKI_START.match(start):
        from relsim_core.evidence.corpus.mediawiki import articles

        yield from articles(file, batches)
        return
    parse, first_line = formats.parser_for(name, start), 1
    for batch in batches:
        yield Passage(file, parse, batch, first_line)
        first_line += batch.count("\n") + 1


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
