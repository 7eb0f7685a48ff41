"""The index as a source of evidence."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec
import numpy as np

from relsim_core.errors import InputError
from relsim_core.evidence.index import INDEX_FORMAT
from relsim_core.evidence.index.bulk_counts import count_together, suits_bulk_counting
from relsim_core.evidence.index.frames import framed, over_frames, whole_row
from relsim_core.evidence.index.joins import IndexJoins
from relsim_core.evidence.index.matching import Matcher, Matches
from relsim_core.evidence.index.segment import Segment
from relsim_core.evidence.index.vocabulary import Vocabulary
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.query import Query
from relsim_core.evidence.source import Context, Count, Joins, Side, SourceInfo, origin
from relsim_core.storage.arrays import tally
from relsim_core.storage.formats import Array, reading, require

UNITS = ("occurrences", "sentences", "documents")
_RELEASE_SECONDS = 0.1
_CONTEXT_REACH = 100
"""Tokens kept on each side of a match, for text whose sentences never end."""
_LIMITS = "It answers every query exactly. All numbers count as one token, “num”."
_NGRAM_LIMITS = (
    "It holds n-grams, which leave out rare and long phrases. A count is a lower bound, unless "
    "the phrase is itself one of the n-grams. All numbers count as one token, “num”."
)


class _Manifest(msgspec.Struct):
    """The fields that adding to an index, or listing it, relies on."""

    files: list[str]
    summary: dict[str, int]
    fingerprints: list[str] = []
    optional: dict[str, list[str]] = {}

    def __post_init__(self) -> None:
        require(self.summary.keys() == {"files", "sentences", "tokens", "distinct_tokens"})


class Index:
    def __init__(self, folder: Path, unit: str = UNITS[0]) -> None:
        if unit not in UNITS:
            raise InputError(f"An index counts {', '.join(UNITS)}, but not “{unit}”.")
        self.folder, name = folder, f"the index “{folder.resolve().name}”"
        manifest = self.manifest = INDEX_FORMAT.read_manifest(folder)
        with reading(folder):
            msgspec.convert(manifest, _Manifest)
            self.vocabulary = Vocabulary(folder / manifest["vocabulary"])
            optional = dict(manifest.get("optional", {}))
            self.segments = [
                Segment.open(folder / part, optional.get(part, ())) for part in manifest["segments"]
            ]
            self.files: list[str] = manifest["files"]
            self.identity = Path(manifest["vocabulary"]).name
            """New with every build."""
            self.pack = Pack(folder / manifest["pack"], name) if manifest.get("pack") else None
            """Holds the neighbours and vectors that were learnt from this text, if any were."""
        self.has_ngrams = any(segment.times is not None for segment in self.segments)
        if self.has_ngrams and unit != UNITS[0]:
            raise InputError(f"An index of n-grams counts {UNITS[0]}, but not {unit}.")
        self._release_at = 0.0
        self._joins = IndexJoins(self.segments, self.vocabulary)
        self.info = SourceInfo(
            kind="index",
            name=name,
            unit=unit,
            has_sentences=not self.has_ngrams,
            limits=_NGRAM_LIMITS if self.has_ngrams else _LIMITS,
        )

    def count(self, query: Query, enough: int | None = None) -> Count:
        with self._searching():
            if self.info.unit != "occurrences":
                return Count(self._count_containers(query))
            if self.has_ngrams:
                return self._count_ngrams(query)
            total = 0
            for _, matches in self._matches(query):
                if enough is not None and total >= enough:
                    return Count(total, exact=False)
                total += len(matches.first)
            return Count(total)

    def count_many(self, queries: Sequence[Query]) -> list[Count]:
        """As `count`, and several times as fast for hundreds of queries."""
        if self.has_ngrams or self.info.unit != "occurrences":
            return list(map(self.count, queries))
        with self._searching():
            compiled = enumerate(Matcher.compile(query, self.vocabulary) for query in queries)
            suited = {
                n: matcher for n, matcher in compiled if matcher and suits_bulk_counting(matcher)
            }
            totals = count_together(list(suited.values()), self.segments)
        found = dict(zip(suited, map(Count, totals), strict=True))
        return [found.get(n) or self.count(query) for n, query in enumerate(queries)]

    def contexts(self, query: Query, limit: int) -> list[Context]:
        """The first matches, in the order of the corpus as far as blocks of them go."""
        found: list[Context] = []
        with self._searching():
            for segment, matches in self._matches(query):
                order = np.lexsort((matches.last, matches.first))[: limit - len(found)]
                first, last = matches.first[order], matches.last[order]
                spans = np.column_stack([segment.sentences_at(first), first, last + 1])
                found += [self._context(segment, *span) for span in spans.tolist()]
                if len(found) >= limit:
                    break
        return found

    def joins(self, firsts: Sequence[Sequence[str]], seconds: Sequence[Sequence[str]]) -> Joins:
        with self._searching():
            return self._joins.joins(firsts, seconds)

    def slot_totals(
        self, terms: Sequence[Sequence[str]], side: Side, wordings: Sequence[str]
    ) -> Array:
        with self._searching():
            return self._joins.slot_totals(terms, side, wordings)

    @contextmanager
    def _searching(self) -> Iterator[None]:
        """Searches touch pages all over the index, which would soon all count as our memory."""
        with reading(self.folder):
            yield
        if time.monotonic() > self._release_at:
            for segment in self.segments:
                segment.release()
            self._release_at = time.monotonic() + _RELEASE_SECONDS

    def _matches(self, query: Query) -> Iterator[tuple[Segment, Matches]]:
        if matcher := Matcher.compile(query, self.vocabulary):
            for segment in self.segments:
                for matches in matcher.blocks(segment):
                    yield segment, matches

    def _count_ngrams(self, query: Query) -> Count:
        by_frame: dict[int, Counter[int]] = defaultdict(Counter)
        for segment, matches in self._matches(query):
            lengths = matches.last - matches.first + 1
            for frame, chosen, times in framed(segment, matches.first):
                found = (column.tolist() for column in tally(lengths[chosen], times))
                by_frame[frame].update(dict(zip(*found, strict=True)))
        slots = query.trimmed().slots
        is_listed = whole_row(len(slots)) in by_frame and all(isinstance(s, str) for s in slots)
        return Count(over_frames(by_frame).total(), exact=is_listed)

    def _count_containers(self, query: Query) -> int:
        containers = [np.zeros(0, np.int64)]
        offsets = np.cumsum([0, *(len(segment.sentence_ends) for segment in self.segments)])
        first_sentence = dict(zip(map(id, self.segments), offsets, strict=False))
        for segment, matches in self._matches(query):
            sentences = segment.sentences_at(matches.first)
            if self.info.unit == "documents":
                containers.append(segment.documents[sentences])
            else:
                containers.append(sentences + first_sentence[id(segment)])
        return len(np.unique(np.concatenate(containers)))

    def _context(self, segment: Segment, sentence: int, start: int, end: int) -> Context:
        whole = segment.sentence_span(sentence)
        low, high = max(whole[0], start - _CONTEXT_REACH), min(whole[1], end + _CONTEXT_REACH)
        tokens = tuple(map(self.vocabulary.token, segment.tokens[low:high].tolist()))
        text = segment.sentence_text(sentence) if (low, high) == whole else " ".join(tokens)
        file, line = self.files[segment.files[sentence]], int(segment.lines[sentence])
        place = origin(file, line, segment.title(sentence))
        times = 0 if segment.times is None else int(segment.times[sentence])
        return Context(tokens, start - low, end - low, text, place, times or 1)
