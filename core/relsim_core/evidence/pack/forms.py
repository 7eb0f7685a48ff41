"""A pack's words and phrases as they are written, and the lemma map that groups them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from relsim_core.storage.caches import weak_lru_cache
from relsim_core.storage.formats import Array, load_arrays, load_lines, require, save_lines


class NumberedForms(NamedTuple):
    """The known forms of some terms, term by term."""

    term: Array
    number: Array
    place: Array
    """Among the forms of all the terms, known or not."""


class Forms:
    def __init__(self, folder: Path) -> None:
        self.written = load_lines(folder / "forms.zst")
        arrays = load_arrays(folder / "forms.npz")
        self.counts, self.entries = arrays["counts"], arrays["entries"]
        require(self.counts.shape == self.entries.shape == (len(self.written),))
        require((self.entries < len(self.written)).all())
        self.numbers = {form: number for number, form in enumerate(self.written)}
        self._starts = np.append(0, np.cumsum(np.bincount(self.entries)))
        self._numbered = weak_lru_cache(self._number, 64)

    def inflections(self, form: str) -> list[str]:
        """Every form of this one's lemma. A form that the pack lacks stands alone."""
        if form not in self.numbers:
            return [form]
        entry = self.entries[self.numbers[form]]
        return self.written[self._starts[entry] : self._starts[entry + 1]]

    def numbered(self, terms: Sequence[Sequence[str]]) -> NumberedForms:
        """Each term is given as its forms. A word is asked for in both orders and on both sides."""
        return self._numbered(tuple(map(tuple, terms)))

    def _number(self, terms: tuple[tuple[str, ...], ...]) -> NumberedForms:
        written = [(term, form) for term, forms in enumerate(terms) for form in forms]
        known = {
            (term, self.numbers[form]): place
            for place, (term, form) in enumerate(written)
            if form in self.numbers
        }
        rows = sorted((*key, place) for key, place in known.items())
        return NumberedForms(*np.array(rows, np.int64).reshape(-1, 3).T)

    @staticmethod
    def write(folder: Path, written: list[str], counts: Array, entries: Array) -> None:
        save_lines(folder / "forms.zst", written)
        np.savez_compressed(folder / "forms.npz", counts=counts, entries=entries)
