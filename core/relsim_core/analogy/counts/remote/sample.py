"""A pair's contexts from a server, off which the counts of its patterns are read at no cost."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import product

import numpy as np

from relsim_core.analogy.method.contexts import SNIPPET_LIMIT
from relsim_core.analogy.method.pair_counts import HitCount, HitCounts
from relsim_core.analogy.method.patterns import fill, fill_one, pattern_of
from relsim_core.evidence.query import Query
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Context, Side
from relsim_core.text.tokens import tokenize

Spellings = tuple[list[str], list[str]]
_Seen = list[tuple[Context, float]]
"""Each context, with the number of pages or sentences that it stands for."""


def prefetch_samples(pairs: Sequence[Spellings], searches: Searches) -> None:
    queries = [query for forms in pairs for query in _contextual_queries(forms)]
    searches.prefetch_contexts(queries, SNIPPET_LIMIT)
    searches.prefetch_counts(queries)


def _contextual_queries(forms: Spellings) -> list[Query]:
    return [Query.contextual(*spelling) for spelling in product(*forms)]


class ContextSample:
    def __init__(self, forms: Spellings, searches: Searches) -> None:
        self._forms, self._searches = forms, searches
        queries = _contextual_queries(forms)
        samples = searches.samples(queries, SNIPPET_LIMIT)
        totals = HitCounts.of(searches.counts(queries))
        found = [(sample, totals[place]) for place, sample in enumerate(samples)]
        self._failed = any(sample is None or total.value is None for sample, total in found)
        self._spellings: list[tuple[tuple[str, ...], list[Context], float]] = []
        self._wordings: defaultdict[str, _Seen] = defaultdict(list)
        together, estimated = 0.0, False
        for spelling, (sample, total) in zip(product(*forms), found, strict=True):
            contexts = [] if self._failed else sample or []
            size = max(total.value or 0.0, len(contexts)) if contexts else 0.0
            together += size
            estimated |= total.estimated or size > len(contexts)
            self._spellings.append((spelling, contexts, size / max(len(contexts), 1)))
            self._read_wordings(*self._spellings[-1])
        self.is_estimated = estimated
        is_exact = all(total.exact for _, total in found)
        self.together = (
            HitCount(None)
            if self._failed
            else HitCount(together, 0.0, is_exact, not is_exact, any(t.asked for _, t in found))
        )

    @property
    def contexts(self) -> list[Context] | None:
        """None when a search failed."""
        return None if self._failed else [c for _, found, _ in self._spellings for c in found]

    @property
    def wordings(self) -> dict[str, float]:
        """The count of each pattern that has only what stood between the two words."""
        return {pattern: _weight(seen) for pattern, seen in self._wordings.items()}

    def seen(self, pattern: str) -> _Seen:
        if pattern in self._wordings:
            return self._wordings[pattern]
        seen = []
        for spelling, contexts, weight in self._spellings:
            query = fill(pattern, *spelling)
            needed = set(query.slots)
            for context in contexts:
                if needed.issubset(context.tokens):
                    for start, end in list(query.spans(context.tokens))[:1]:
                        seen.append((replace(context, start=start, end=end), weight))
        return seen

    def hits(self, patterns: Sequence[str]) -> HitCounts:
        values = [np.nan if self._failed else _weight(self.seen(each)) for each in patterns]
        estimated = np.full(len(patterns), self.is_estimated)
        return HitCounts(np.array(values, float), np.zeros(len(patterns)), ~estimated, estimated)

    def slot_hits(self, patterns: Sequence[str], kept: Side) -> HitCounts:
        """Asked of the server. An estimate is never taken to be below the pair's own count."""
        each_form = [
            HitCounts.of(self._searches.counts([fill_one(p, form, kept) for p in patterns]))
            for form in self._forms[kept]
        ]
        totals = reduce(HitCounts.plus, each_form)
        least = np.where(totals.is_asked, self.hits(patterns).values, 0.0)
        return replace(totals, values=np.maximum(totals.values, least))

    def slot_queries(self, patterns: Sequence[str], kept: Side) -> list[Query]:
        return [fill_one(pattern, form, kept) for form in self._forms[kept] for pattern in patterns]

    def _read_wordings(self, pair: tuple[str, ...], contexts: list[Context], weight: float) -> None:
        query = Query.contextual(pair[0], pair[1])
        before, after = (len(tokenize(term)) for term in pair)
        for context in contexts:
            spans = {
                pattern_of(" ".join(context.tokens[start + before : end - after])): (start, end)
                for start, end in query.spans(context.tokens)
            }
            for pattern, (start, end) in spans.items():
                self._wordings[pattern].append((replace(context, start=start, end=end), weight))


def _weight(seen: _Seen) -> float:
    return sum(weight for _, weight in seen)
