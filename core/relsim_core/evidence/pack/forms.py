"""A pack's words and phrases as they are written, and the lemma map that groups them."""

from pathlib import Path

import numpy as np

from relsim_core.storage.formats import Array, load_arrays, load_lines, require, save_lines


class Forms:
    def __init__(self, folder: Path) -> None:
        self.written = load_lines(folder / "forms.zst")
        arrays = load_arrays(folder / "forms.npz")
        self.counts, self.entries = arrays["counts"], arrays["entries"]
        require(self.counts.shape == self.entries.shape == (len(self.written),))
        require((self.entries < len(self.written)).all())
        self.numbers = {form: number for number, form in enumerate(self.written)}
        self._starts = np.append(0, np.cumsum(np.bincount(self.entries)))

    def inflections(self, form: str) -> list[str]:
        """Every form of this one's lemma. A form that the pack lacks stands alone."""
        if form not in self.numbers:
            return [form]
        entry = self.entries[self.numbers[form]]
        return self.written[self._starts[entry] : self._starts[entry + 1]]

    @staticmethod
    def write(folder: Path, written: list[str], counts: Array, entries: Array) -> None:
        save_lines(folder / "forms.zst", written)
        np.savez_compressed(folder / "forms.npz", counts=counts, entries=entries)
