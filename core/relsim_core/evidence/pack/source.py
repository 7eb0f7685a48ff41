"""The pack as a source of evidence.

Every count it keeps equals the index's. What it has dropped comes back as an inexact count, a
lower bound, and what it never held as `UnanswerableError`.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import repeat
from pathlib import Path

import numpy as np

from relsim_core.errors import UnanswerableError
from relsim_core.evidence.pack import PACK_FORMAT, RARE_WORDING, parsing
from relsim_core.evidence.pack.forms import Forms
from relsim_core.evidence.pack.table import CountTable
from relsim_core.evidence.query import MAX_GAP, Query, Slot, Wildcard
from relsim_core.evidence.source import Context, Count, Joins, Side, SourceInfo
from relsim_core.storage.arrays import ranges
from relsim_core.storage.caches import weak_lru_cache
from relsim_core.storage.formats import Array, load_arrays, load_lines, reading, require
from relsim_core.storage.sealing import checked_files

_SELF_CHECKING = ("joins.npy", "totals.npy")
"""The largest files. Each of their blocks has a checksum, which is tested as it is unpacked."""
_LIMITS = (
    "It holds phrases, not sentences: two words and up to three tokens between them. Rare "
    "wordings and weakly related pairs are left out, so some counts are lower bounds."
)


class Pack:
    def __init__(self, folder: Path, name: str | None = None) -> None:
        self.manifest = PACK_FORMAT.read_manifest(folder)
        with reading(folder):
            self.folder = checked_files(folder, self.manifest, skip=_SELF_CHECKING)
            """Where its files are, which may be a part of the folder that was given."""
            require(all(type(self.manifest[name]) is int for name in ("tokens", "words")))
            self.forms = Forms(self.folder)
            self._wording_totals = load_arrays(self.folder / "wordings.npz")["totals"]
            self._joins = CountTable(self.folder, "joins")
            self._totals = CountTable(self.folder, "totals")
        self._between = weak_lru_cache(self._read_between, 256)
        self._column = lru_cache(16)(self._joins.column)
        self.info = SourceInfo(
            kind="pack",
            name=name or f"the pack “{folder.resolve().name}”",
            unit="occurrences",
            has_sentences=False,
            limits=_LIMITS,
        )

    @cached_property
    def _wordings(self) -> list[str]:
        """Read on first use. A small corpus keeps a million, and its vectors need none of them."""
        with reading(self.folder):
            wordings = load_lines(self.folder / "wordings.zst")
            require(self._wording_totals.shape == (len(wordings),))
        return wordings

    @cached_property
    def _wording_numbers(self) -> dict[str, int]:
        return {wording: number for number, wording in enumerate(self._wordings)}

    def count(self, query: Query, enough: int | None = None) -> Count:
        counts = list(self._counts(query.trimmed().slots))
        if not counts:
            raise self._cannot(query)
        return max(counts, key=lambda count: (count.exact, count.value))

    def contexts(self, query: Query, limit: int) -> list[Context]:
        slots = query.trimmed().slots
        pairs, open_ended = list(parsing.as_pair(slots)), list(parsing.as_open_pair(slots))
        if not pairs and not open_ended:
            raise self._cannot(query)
        phrases = {
            " ".join((first, *wording, second)): times
            for first, middle, second in pairs
            for wording, times in self._between(first, second)[0].items()
            if parsing.placements(middle, wording)
        }
        for side, term, joining in open_ended:
            phrases.update(self._completions(side, term, joining))
        contexts = []
        for text in sorted(phrases, key=lambda phrase: -phrases[phrase])[:limit]:
            tokens = tuple(text.split())
            contexts.append(Context(tokens, 0, len(tokens), text, self.info.name, phrases[text]))
        return contexts

    def wording_totals(self, wordings: Sequence[str]) -> Array:
        """How often each wording stands between any two words; 0 for one that was dropped."""
        return self._wording_totals[[self._wording_numbers.get(w, RARE_WORDING) for w in wordings]]

    def joins(self, firsts: Sequence[Sequence[str]], seconds: Sequence[Sequence[str]]) -> Joins:
        rows, columns = self.forms.numbered(firsts), self.forms.numbered(seconds)
        is_wanted = np.zeros(len(self.forms.written), bool)
        is_wanted[columns.number] = True
        cells = self._joins.select(rows.number.tolist(), is_wanted)
        # Two terms may share a form, so a cell may count for several.
        hit, column = _matches(cells.column, columns.number)
        row, kind, count = cells.row[hit], cells.kind[hit], cells.counts[hit]
        first, second = rows.term[row], columns.term[column]
        cooccurrences = _sum_by_cell(first, second, count, (len(firsts), len(seconds)))
        (kept,) = (kind != RARE_WORDING).nonzero()
        kind = kind[kept]
        used = sorted(set(kind.tolist()))
        with reading(self.folder):
            wordings = list(map(self._wordings.__getitem__, used))
        return Joins(
            wordings,
            first[kept],
            second[kept],
            np.array(used, np.int64).searchsorted(kind),
            count[kept],
            cooccurrences,
            rows.place[row[kept]],
            columns.place[column[kept]],
        )

    def slot_totals(
        self, terms: Sequence[Sequence[str]], side: Side, wordings: Sequence[str]
    ) -> Array:
        unknown, rows = len(self._wordings), self.forms.numbered(terms)
        numbers = map(self._wording_numbers.get, wordings, repeat(unknown))
        wanted = np.fromiter(numbers, np.int64, len(wordings))
        places = np.full(unknown + 1, -1, np.int32)
        places[wanted] = np.arange(len(wanted))
        cells = self._totals.select((len(Side) * rows.number + int(side)).tolist(), places >= 0)
        shape = len(terms), len(wanted)
        totals = _sum_by_cell(rows.term[cells.row], places[cells.column], cells.counts, shape)
        return totals[:, places[wanted]]

    def _completions(self, side: Side, term: str, wording: str) -> Iterator[tuple[str, int]]:
        """The phrases in which a wording joins the term, on its side, to any one word."""
        if term not in self.forms.numbers:
            return
        number = self.forms.numbers[term]
        cells = self._joins.row(number) if side is Side.FIRST else self._column(number)
        hit = cells.kind == self._wording_numbers.get(wording, -1)
        others = cells.column if side is Side.FIRST else cells.row
        for other, times in zip(others[hit].tolist(), cells.counts[hit].tolist(), strict=True):
            word = self.forms.written[other]
            if " " not in word:
                ends = (term, word) if side is Side.FIRST else (word, term)
                yield " ".join((ends[0], *wording.split(), ends[1])), times

    def _read_between(self, first: str, second: str) -> tuple[dict[tuple[str, ...], int], int]:
        """The kept wordings between two forms, and h(first * * * second)."""
        joins = self.joins([[first]], [[second]])
        rows = zip(joins.wording.tolist(), joins.count.tolist(), strict=True)
        wordings = {tuple(joins.wordings[wording].split()): count for wording, count in rows}
        return wordings, int(joins.cooccurrences[0, 0])

    def _counts(self, slots: tuple[Slot, ...]) -> Iterator[Count]:
        """The count by each way in which the pack can read the query."""
        if len(slots) >= 2 and slots[0] is slots[-1] is Wildcard.WORD:
            wording = parsing.literal(slots[1:-1])
            if wording is not None and len(slots) - 2 <= MAX_GAP:
                total = int(self.wording_totals([wording])[0])
                yield Count(total, exact=total > 0)
            return
        if term := parsing.term(slots):
            number = self.forms.numbers.get(term)
            yield Count(0, False) if number is None else Count(int(self.forms.counts[number]))
        for side, term, wording in parsing.as_term_and_wording(slots):
            if wording:
                total = self._slot_total(term, side, wording)
                yield Count(total, exact=total > 0)
        for first, middle, second in parsing.as_pair(slots):
            yield self._count_between(first, middle, second)

    def _slot_total(self, form: str, side: Side, wording: str) -> int:
        if form not in self.forms.numbers or wording not in self._wording_numbers:
            return 0
        cells = self._totals.row(len(Side) * self.forms.numbers[form] + side)
        return int(cells.counts[cells.column == self._wording_numbers[wording]].sum())

    def _count_between(self, first: str, middle: tuple[Slot, ...], second: str) -> Count:
        wordings, total = self._between(first, second)
        if middle == (Wildcard.OPTIONAL,) * MAX_GAP:
            return Count(total, exact=total > 0)
        value = sum(
            count * parsing.placements(middle, wording) for wording, count in wordings.items()
        )
        nothing_dropped = total == sum(wordings.values())
        return Count(
            value,
            total > 0 and (nothing_dropped or parsing.literal(middle) in self._wording_numbers),
        )

    def _cannot(self, query: Query) -> UnanswerableError:
        return UnanswerableError(
            f"“{query}” is more than {self.info.name} can answer. {_LIMITS} "
            "An index answers any query."
        )


def _matches(left: Array, right: Array) -> tuple[Array, Array]:
    """The places in the two arrays of every two equal numbers, in the order of `left`."""
    order = right.argsort(kind="stable")
    ordered = right[order]
    starts = ordered.searchsorted(left)
    lengths = ordered.searchsorted(left, "right") - starts
    return np.arange(len(left)).repeat(lengths), order[ranges(starts, lengths)]


def _sum_by_cell(rows: Array, columns: Array, counts: Array, shape: tuple[int, int]) -> Array:
    sums = np.bincount(rows * shape[1] + columns, counts, shape[0] * shape[1])
    return sums.astype(float, copy=False).reshape(shape)
