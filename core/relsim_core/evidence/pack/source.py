"""The pack as a source of evidence.

Every count it keeps equals the index's. What it has dropped comes back as an inexact count, a
lower bound, and what it never held as `UnanswerableError`.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from pathlib import Path

import numpy as np

from relsim_core.errors import UnanswerableError
from relsim_core.evidence.pack import PACK_FORMAT, RARE_WORDING, parsing
from relsim_core.evidence.pack.forms import Forms
from relsim_core.evidence.pack.table import Cells, CountTable
from relsim_core.evidence.query import MAX_GAP, Query, Slot, Wildcard
from relsim_core.evidence.source import Context, Count, Joins, Side, SourceInfo, form_owners
from relsim_core.storage.arrays import look_up, ranges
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
        # A word's totals are asked for once for each side, and both sides lie together.
        self._total_cells = weak_lru_cache(self._read_totals, 16)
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
        cells, owners = self._cells(self._joins, firsts, 1)
        forms, places = self._numbered(seconds)
        is_wanted = np.zeros(len(self.forms.written), bool)
        is_wanted[forms] = True
        with reading(self.folder):
            hit = np.flatnonzero(is_wanted.take(cells.column))
        # Two terms may share a form, so a cell may count for several.
        starts, stops = (forms.searchsorted(cells.column[hit], side) for side in ("left", "right"))
        hit = np.repeat(hit, stops - starts)
        second_form = places[ranges(starts, stops - starts)]
        first_form = look_up(*self._numbered(firsts), cells.row[hit])
        terms = owners[hit], form_owners(seconds)[second_form]
        rows = np.array(
            [*terms, cells.kind[hit], cells.counts[hit], first_form, second_form], np.int64
        )
        cooccurrences = np.zeros((len(firsts), len(seconds)))
        np.add.at(cooccurrences, (rows[0], rows[1]), rows[3])
        first, second, wording, count, first_form, second_form = rows[:, rows[2] != RARE_WORDING]
        used, wording = np.unique(wording, return_inverse=True)
        with reading(self.folder):
            wordings = [self._wordings[number] for number in used.tolist()]
        return Joins(
            wordings, first, second, wording, count, cooccurrences, first_form, second_form
        )

    def slot_totals(
        self, terms: Sequence[Sequence[str]], side: Side, wordings: Sequence[str]
    ) -> Array:
        unknown = len(self._wordings)
        wanted = np.array([self._wording_numbers.get(w, unknown) for w in wordings], np.int64)
        places = np.full(unknown + 1, -1, np.int32)
        places[wanted] = np.arange(len(wanted))
        cells, owners = self._total_cells(tuple(map(tuple, terms)))
        with reading(self.folder):
            found = places.take(cells.column)
        hit = np.flatnonzero(found >= 0)
        hit = hit[cells.row[hit] % len(Side) == side]
        totals = np.zeros((len(terms), len(wanted)))
        np.add.at(totals, (owners[hit], found[hit]), cells.counts[hit].astype(float))
        return totals[:, places[wanted]]

    def _read_totals(self, terms: tuple[tuple[str, ...], ...]) -> tuple[Cells, Array]:
        return self._cells(self._totals, terms, len(Side))

    def _cells(
        self, table: CountTable, terms: Sequence[Sequence[str]], rows_a_form: int
    ) -> tuple[Cells, Array]:
        """The cells of the terms' forms, and the term that each belongs to."""
        runs = [(term, run) for term, forms in enumerate(terms) for run in self._runs(forms)]
        cells, sizes = table.spans([(rows_a_form * a, rows_a_form * b) for _, (a, b) in runs])
        return cells, np.repeat(np.array([term for term, _ in runs], np.int32), sizes)

    def _numbered(self, terms: Sequence[Sequence[str]]) -> tuple[Array, Array]:
        """The sorted numbers of the terms' known forms, and their places among all the forms."""
        numbers, written = self.forms.numbers, chain.from_iterable(terms)
        known = [(numbers[form], place) for place, form in enumerate(written) if form in numbers]
        forms, places = np.array(sorted(known), np.int32).reshape(-1, 2).T
        return np.ascontiguousarray(forms), places

    def _runs(self, forms: Sequence[str]) -> Iterator[tuple[int, int]]:
        """The forms as ranges of rows: one range, when they are a whole lemma."""
        numbers = {self.forms.numbers[form] for form in forms if form in self.forms.numbers}
        starts = sorted(number for number in numbers if number - 1 not in numbers)
        stops = sorted(number + 1 for number in numbers if number + 1 not in numbers)
        return zip(starts, stops, strict=True)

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
                total = int(self.slot_totals([[term]], side, [wording])[0, 0])
                yield Count(total, exact=total > 0)
        for first, middle, second in parsing.as_pair(slots):
            yield self._count_between(first, middle, second)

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
