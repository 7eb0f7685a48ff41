"""Counting which wordings join which two terms, and pruning that to the size of a pack.

What is kept depends on counts and vectors alone, never on a list of words.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from relsim_core.building.terms import NONE, Terms
from relsim_core.evidence.index.vocabulary import END
from relsim_core.evidence.pack import RARE_WORDING
from relsim_core.evidence.pack.table import Cells
from relsim_core.evidence.query import MAX_GAP
from relsim_core.evidence.source import Side
from relsim_core.storage.arrays import Tally, find, tally
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress

UNPRUNED_TOKENS = 2_000_000
"""A corpus up to this size keeps every pair."""
_LEAST_WORDING_COUNT = 50
_LEAST_WORDING_PAIRS = 60
_ALIKE_COSINE = 0.25
_ALIKE_PMI = 1.0
_ATTRACTED_COUNT = 3
_ATTRACTED_PMI = 2.0
_NAME_AND_WORD_COUNT = 5
_TOKEN_BITS = 20
_PART_OCCURRENCES = 4_000_000
_FEWEST_PARTS = 6
_COSINES_AT_ONCE = 4096
_CROSSES_END = -1


@dataclass(frozen=True)
class JoinTables:
    wordings: list[str]
    wording_totals: Array
    """How often each wording stands between any two words."""
    joins: Cells
    totals: Cells


def count_joins(terms: Terms, vectors: Array, progress: Progress, *, totals: bool) -> JoinTables:
    progress.report("Counting wordings")
    text = _CorpusArrays(terms)
    kept = []
    for done, forms in enumerate(parts := list(_parts(terms))):
        progress.report("Counting pairs", done, len(parts))
        kept.append(_related(text.joins(forms), terms, vectors))
    order = _common_wordings(kept, terms, len(text.wordings))
    numbers = _renumbering(order, len(text.wordings))
    kept = [_renumbered(cells, terms, numbers, len(order)) for cells in kept]
    joins = Cells(*map(np.concatenate, zip(*kept, strict=True)))
    del kept
    progress.report("Counting totals")
    return JoinTables(
        wordings=list(map(text.wordings.__getitem__, order.tolist())),
        wording_totals=text.wording_totals[order],
        joins=joins,
        totals=_totals(text, terms, joins, order) if totals else Cells(*np.zeros((4, 0), np.int32)),
    )


class _CorpusArrays:
    """The corpus as arrays: the terms that start, and the wordings that follow, each place."""

    def __init__(self, terms: Terms) -> None:
        self._form_count = len(terms.forms)
        marked = [(m.tokens, m.words, m.phrases) for m in terms.marked_segments()]
        segments = [tokens for tokens, _, _ in marked]
        self._starting = [np.concatenate([each[kind] for each in marked]) for kind in (1, 2)]
        del marked
        least = terms.threshold(_LEAST_WORDING_COUNT)
        common = np.argsort(-terms.token_counts, kind="stable")[: (1 << _TOKEN_BITS) - 1]
        common = common[terms.token_counts[common] >= least]
        codes = np.zeros(len(terms.tokens), np.int64)
        codes[common] = np.arange(1, len(common) + 1)
        spelt = np.array(["", *(terms.tokens[token] for token in common)], object)

        self.wordings = ["<rare wording>"]
        self._following = []
        totals = [np.zeros(1, np.int64)]
        for gap in range(MAX_GAP + 1):
            seen = Tally()
            for tokens in segments:
                keys = _wording_keys(tokens, codes, gap)
                words = terms.is_word[tokens]
                seen.add(keys[(keys >= 0) & words & np.roll(words, -gap - 1)])
            chosen = seen.keys[seen.counts >= least]
            totals.append(seen.counts[seen.counts >= least])
            numbers = []
            for tokens in segments:
                places = find(chosen, _wording_keys(tokens, codes, gap))
                found = np.where(places >= 0, places + len(self.wordings), RARE_WORDING)
                for offset in range(1, gap + 1):
                    found[np.roll(tokens, -offset) == END] = _CROSSES_END
                numbers.append(found.astype(np.int32))
            self._following.append(np.concatenate(numbers))
            shifts = [_TOKEN_BITS * place for place in reversed(range(gap))]
            columns = [spelt[(chosen >> shift) % (1 << _TOKEN_BITS)].tolist() for shift in shifts]
            self.wordings += (
                map(" ".join, zip(*columns, strict=True)) if gap else [""] * len(chosen)
            )
        self.wording_totals = np.concatenate(totals)

    def beside(self, forms: range, side: Side) -> Iterator[tuple[Array, Array, Array]]:
        """Each occurrence of the forms with each wording beside it, and the place past that."""
        for length, starting in enumerate(self._starting, start=1):
            places = np.flatnonzero((starting >= forms.start) & (starting < forms.stop))
            found = starting[places].astype(np.int64)
            for gap, following in enumerate(self._following):
                before = places + length - 1 if side is Side.FIRST else places - gap - 1
                yield found, following[before], before + gap + 1

    def joins(self, forms: range) -> Cells:
        keys = []
        for firsts, wordings, past in self.beside(forms, Side.FIRST):
            for starting in self._starting:
                seconds = starting[past]
                joined = (seconds != NONE) & (wordings != _CROSSES_END)
                pairs = firsts[joined] * self._form_count + seconds[joined]
                keys.append(pairs * len(self.wordings) + wordings[joined])
        return _cells(*tally(np.concatenate(keys)), self._form_count, len(self.wordings))


def _wording_keys(tokens: Array, codes: Array, gap: int) -> Array:
    """A key for the `gap` tokens after each place; negative where one of them is rare or an end."""
    keys, usable, coded = np.zeros(len(tokens), np.int64), np.ones(len(tokens), bool), codes[tokens]
    for offset in range(1, gap + 1):
        code = np.roll(coded, -offset)
        keys = keys << _TOKEN_BITS | code
        usable &= code > 0
    return np.where(usable, keys, -1)


def _cells(keys: Array, counts: Array, columns: int, kinds: int) -> Cells:
    places, kind = np.divmod(keys, kinds)
    return Cells(*(part.astype(np.int32) for part in (*np.divmod(places, columns), kind, counts)))


def _parts(terms: Terms) -> Iterator[range]:
    """Ranges of forms that fit in memory one at a time and never split a lemma."""
    most = min(_PART_OCCURRENCES, terms.form_counts.sum() // _FEWEST_PARTS + 1)
    part = np.cumsum(terms.form_counts) // most
    last_of_lemma = np.searchsorted(terms.form_entries, terms.form_entries, side="right") - 1
    _, starts, sizes = np.unique(part[last_of_lemma], return_index=True, return_counts=True)
    return map(range, starts, starts + sizes)


def _lemma_pairs(cells: Cells, terms: Terms) -> Array:
    lemmas = terms.form_entries.astype(np.int64)
    return lemmas[cells.row] * len(terms.entries) + lemmas[cells.column]


def _related(cells: Cells, terms: Terms, vectors: Array) -> Cells:
    """The cells of lemma pairs that are alike, or that meet more often than chance."""
    size = terms.token_counts.sum()
    if size <= UNPRUNED_TOKENS:
        return cells
    pairs, pair_of_cell = np.unique(_lemma_pairs(cells, terms), return_inverse=True)
    counts = np.bincount(pair_of_cell, cells.counts)
    first, second = np.divmod(pairs, len(terms.entries))
    frequency = np.bincount(terms.form_entries, terms.form_counts)
    by_chance = (MAX_GAP + 1) * frequency[first] * frequency[second] / size
    pmi = np.log(counts / by_chance)
    keep = (counts >= _ATTRACTED_COUNT) & (pmi > _ATTRACTED_PMI)
    undecided = np.flatnonzero(~keep & (pmi > _ALIKE_PMI))
    for some in np.array_split(undecided, len(undecided) // _COSINES_AT_ONCE + 1):
        keep[some] = np.vecdot(vectors[first[some]], vectors[second[some]]) > _ALIKE_COSINE
    keep &= (terms.is_name[first] == terms.is_name[second]) | (counts >= _NAME_AND_WORD_COUNT)
    # Function words join everything, so they are paired only with each other.
    keep &= (first < terms.function_words) == (second < terms.function_words)
    return Cells(*(column[keep[pair_of_cell]] for column in cells))


def _common_wordings(parts: list[Cells], terms: Terms, wording_count: int) -> Array:
    """The numbers of the wordings that join enough pairs, from the commonest."""
    uses = np.bincount(np.concatenate([cells.kind for cells in parts]), minlength=wording_count)
    uses[RARE_WORDING] = uses.sum() + _LEAST_WORDING_PAIRS
    order = np.argsort(-uses, kind="stable")
    return order[uses[order] >= terms.threshold(_LEAST_WORDING_PAIRS)]


def _renumbered(cells: Cells, terms: Terms, numbers: Array, kinds: int) -> Cells:
    """The cells of the lemma pairs that still have a wording."""
    kind = numbers[cells.kind]
    _, pair_of_cell = np.unique(_lemma_pairs(cells, terms), return_inverse=True)
    worded = np.bincount(pair_of_cell, kind != RARE_WORDING)[pair_of_cell] > 0
    keys = (cells.row.astype(np.int64) * len(terms.forms) + cells.column) * kinds + kind
    return _cells(*tally(keys[worded], cells.counts[worded]), len(terms.forms), kinds)


def _renumbering(order: Array, wording_count: int) -> Array:
    # The extra last place is where `_CROSSES_END` lands.
    numbers = np.full(wording_count + 1, RARE_WORDING)
    numbers[order] = np.arange(len(order))
    return numbers


def _totals(text: _CorpusArrays, terms: Terms, joins: Cells, order: Array) -> Cells:
    """h(p(C, *)) and h(p(*, D)) in the whole corpus, wherever a kept cell's lemma needs them."""
    numbers, size = _renumbering(order, len(text.wordings)), len(order)
    lemmas = terms.form_entries.astype(np.int64)
    worded = joins.kind != RARE_WORDING
    needed = [
        tally(lemmas[joined[worded]] * size + joins.kind[worded])[0]
        for joined in (joins.row, joins.column)
    ]
    parts = []
    for forms in _parts(terms):
        keys, counts = [], []
        for side in Side:
            seen = [found * size + numbers[w] for found, w, _ in text.beside(forms, side)]
            distinct, totals = tally(np.concatenate(seen))
            form, wording = np.divmod(distinct, size)
            keep = find(needed[side], lemmas[form] * size + wording) >= 0
            keys.append((form[keep] * len(Side) + side) * size + wording[keep])
            counts.append(totals[keep])
        parts.append(_cells(*tally(np.concatenate(keys), np.concatenate(counts)), size, 1))
    return Cells(*map(np.concatenate, zip(*parts, strict=True)))
