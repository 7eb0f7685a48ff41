"""Google Books n-gram files, versions 2 and 3. An n-gram's count is added up over the years."""

import re
from collections.abc import Iterator
from itertools import chain

from relsim_core.evidence.corpus.passages import CorpusLine
from relsim_core.evidence.query import Query

_VERSION_2 = re.compile(r"\d{4}\t(\d{1,12})\t\d+")
_VERSION_3 = re.compile(r"\d{4},\d{1,12},\d+(?:\t\d{4},\d{1,12},\d+)*+")
_TAG = re.compile(r"_(?:NOUN|VERB|ADJ|ADV|PRON|DET|ADP|NUM|CONJ|PRT|X|\.|ROOT|START|END)_?(?: |$)")


def read_row(row: str) -> tuple[str, int] | None:
    ngram, _, numbers = row.rstrip().partition("\t")
    if found := _VERSION_2.fullmatch(numbers):
        return ngram, int(found[1])
    if _VERSION_3.fullmatch(numbers):
        return ngram, sum(map(int, numbers.split(",")[1::2]))
    return None


def with_hyphens_apart(query: Query) -> Query:
    """Google writes `well-known` as the three tokens `well - known`. Joining them in the rows
    would mix n-grams of different lengths, which count the same occurrences."""
    parts = (re.split("(?<=.)(-)", s) if isinstance(s, str) else [s] for s in query.slots)
    return Query(tuple(chain.from_iterable(parts)))


def ngram_lines(text: str, first_line: int) -> Iterator[CorpusLine]:
    """Rows with a tag, such as `water_NOUN`, repeat the plain ones and are passed over."""
    totals: dict[str, list[int]] = {}
    for number, row in enumerate(text.split("\n"), first_line):
        if read := read_row(row):
            totals.setdefault(read[0], [number, 0])[1] += read[1]
        elif row.strip():
            yield CorpusLine(None, number)
    for ngram, (number, times) in totals.items():
        if times and not _TAG.search(ngram):
            yield CorpusLine(ngram, number, times)
