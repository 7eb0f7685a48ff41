"""The index as a source of evidence."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import chain
from pathlib import Path

import numpy as np

from relsim_core.errors import DamageError, InputError, RelSimError
from relsim_core.evidence.corpus.ngrams import with_hyphens_apart
from relsim_core.evidence.index.bulk_counts import count_together, suits_bulk_counting
from relsim_core.evidence.index.frames import framed, over_frames, whole_row
from relsim_core.evidence.index.joins import IndexJoins
from relsim_core.evidence.index.manifest import read_manifest
from relsim_core.evidence.index.matching import Matcher, Matches, compile_spellings
from relsim_core.evidence.index.segment import Segment
from relsim_core.evidence.index.surroundings import Surroundings
from relsim_core.evidence.index.vocabulary import Vocabulary
from relsim_core.evidence.pack.sharing import open_pack
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.query import Query
from relsim_core.evidence.source import Context, Count, Joins, Side, SourceInfo, origin
from relsim_core.storage.arrays import tally
from relsim_core.storage.formats import DAMAGE, Array, damaged, reading, require

UNITS = ("occurrences", "sentences", "documents")
_RELEASE_SECONDS = 0.3
_CONTEXT_REACH = 100
"""Tokens kept on each side of a match, for text whose sentences never end."""
_LIMITS = "It answers every query exactly. All numbers count as one token, “num”."
_NGRAM_LIMITS = (
    "It holds n-grams, which leave out rare and long phrases. A count is a lower bound, unless "
    "the phrase is itself one of the n-grams. All numbers count as one token, “num”."
)


class Index:
    def __init__(self, folder: Path, unit: str = UNITS[0]) -> None:
        if unit not in UNITS:
            raise InputError(f"An index counts {', '.join(UNITS)}, but not “{unit}”.")
        self.folder, name = folder, f"the index “{folder.resolve().name}”"
        manifest = self.manifest = read_manifest(folder)
        self.files = manifest.files
        self.identity = manifest.vocabulary
        """New with every build."""
        with reading(folder):
            self.vocabulary = Vocabulary(
                folder / manifest.vocabulary, has_checksums=manifest.vocabulary in manifest.checked
            )
            self.segments = [
                Segment.open(
                    folder / part,
                    manifest.optional.get(part, ()),
                    has_checksums=part in manifest.checked,
                )
                for part in manifest.segments
            ]
            sentences = sum(len(segment.sentence_ends) for segment in self.segments)
            require(sentences == manifest.summary["sentences"], "some sentences are missing")
        self.has_ngrams = any(segment.times is not None for segment in self.segments)
        if self.has_ngrams and unit != UNITS[0]:
            raise InputError(f"An index of n-grams counts {UNITS[0]}, but not {unit}.")
        self._release_at = 0.0
        self._surroundings = Surroundings(self.segments)
        self._joins = IndexJoins(self.segments, self.vocabulary, self.has_ngrams)
        self.info = SourceInfo(
            kind="index",
            name=name,
            unit=unit,
            has_sentences=not self.has_ngrams,
            limits=_NGRAM_LIMITS if self.has_ngrams else _LIMITS,
        )

    @cached_property
    def pack(self) -> Pack | None:
        """Holds the neighbours and vectors that were learnt from this text, if any were."""
        try:
            part = self.manifest.pack
            return open_pack(self.folder / part, self.info.name) if part else None
        except RelSimError as error:
            raise self.damaged_pack() from error

    def damaged_pack(self) -> DamageError:
        remedy = f"Its text is not affected. Run: relsim index learn {self.folder}"
        return damaged(self.folder, "in its learnt neighbours and vectors", remedy)

    def count(self, query: Query, enough: int | None = None) -> Count:
        # As `_searching`, which would add a fifth to the time of most counts.
        try:
            found = self._count(query, enough)
        except DAMAGE as error:
            raise damaged(self.folder, error) from error
        self._release_if_due()
        return found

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
        with reading(self.folder):
            yield
        self._release_if_due()

    def _release_if_due(self) -> None:
        """Searches touch pages all over the index, which would soon all count as our memory."""
        if time.monotonic() > self._release_at:
            for segment in self.segments:
                segment.release()
            self._release_at = time.monotonic() + _RELEASE_SECONDS

    def _count(self, query: Query, enough: int | None) -> Count:
        if self.info.unit != "occurrences":
            return Count(self._count_containers(query))
        if self.has_ngrams:
            return self._count_ngrams(query)
        if not (matcher := Matcher.compile(query, self.vocabulary)):
            return Count(0)
        if (total := self._surroundings.count(matcher)) is not None:
            return Count(total)
        total = 0
        for matches in chain.from_iterable(map(matcher.blocks, self.segments)):
            if enough is not None and total >= enough:
                return Count(total, exact=False)
            total += len(matches.first)
        return Count(total)

    def _matches(self, query: Query) -> Iterator[tuple[Segment, Matches]]:
        for matcher in compile_spellings(query, self.vocabulary, in_ngrams=self.has_ngrams):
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
        slots = with_hyphens_apart(query).trimmed().slots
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
        tokens = tuple(map(self.vocabulary.token, segment.tokens.span(low, high).tolist()))
        text = segment.sentence_text(sentence) if (low, high) == whole else " ".join(tokens)
        file, line = self.files[segment.files[sentence]], int(segment.lines[sentence])
        place = origin(file, line, segment.title(sentence))
        times = 0 if segment.times is None else int(segment.times[sentence])
        return Context(tokens, start - low, end - low, text, place, times or 1)
