"""Writing an index's parts. Nearly all of a segment goes to the disk as it comes."""

from contextlib import ExitStack
from pathlib import Path

import numpy as np
from numpy.typing import DTypeLike
from scipy.sparse import csr_array

from relsim_core.evidence.corpus.chunks import eight_bytes_from_each
from relsim_core.evidence.corpus.encoding import Batch
from relsim_core.evidence.index.segment import MARGIN
from relsim_core.evidence.index.vocabulary import END
from relsim_core.storage.checksums import CheckedArray, CheckedArrayWriter, save_checked
from relsim_core.storage.formats import Array
from relsim_core.text.tokens import is_word


def _save(folder: Path, name: str, array: Array) -> None:
    save_checked(folder / f"{name}.npy", array)


def write_vocabulary(folder: Path, tokens: list[str]) -> None:
    folder.mkdir()
    text = np.frombuffer(("\n".join(tokens) + "\n").encode(), np.uint8)
    starts = np.append(0, np.flatnonzero(text == ord("\n")) + 1)
    # Sorting by the first eight bytes leaves Python's slower sort little to do.
    beginnings = eight_bytes_from_each(text)[starts[:-1]].byteswap()
    order = sorted(beginnings.argsort().tolist(), key=tokens.__getitem__)
    _save(folder, "text", text)
    _save(folder, "starts", starts)
    _save(folder, "alphabetical", np.array(order, np.uint32))
    _save(folder, "is_word", np.fromiter(map(is_word, tokens), bool))


class SegmentWriter:
    def __init__(self, folder: Path, files: ExitStack) -> None:
        folder.mkdir()
        self._folder = folder
        kinds: dict[str, DTypeLike] = {"text": np.uint8, "text_starts": np.int64}
        for name in ("tokens", "sentence_ends", "files", "lines", "documents"):
            kinds[name] = np.uint32
        self._arrays = {
            name: CheckedArrayWriter(folder / f"{name}.npy", kind, files)
            for name, kind in kinds.items()
        }
        self._capitals: list[Array] = []
        self._times: list[Array] = []
        self._titles: dict[int, bytes] = {}
        self._arrays["text_starts"].append([0])
        self._add_margin()

    @property
    def size(self) -> int:
        return self._arrays["tokens"].length

    def add(self, batch: Batch, tokens: Array, first_file: int, first_document: int) -> None:
        """`tokens` holds the batch's tokens by the index's numbers."""
        arrays, ends = self._arrays, batch.token_ends
        arrays["sentence_ends"].append(self.size + ends + np.arange(len(ends)))
        arrays["text_starts"].append(arrays["text"].length + batch.text_ends)
        arrays["text"].append(np.frombuffer(batch.text, np.uint8))
        arrays["files"].append(first_file + batch.files)
        arrays["lines"].append(batch.lines)
        arrays["documents"].append(first_document + batch.documents)
        self._times.append(batch.times)
        self._titles |= {first_document + n: title.encode() for n, title in batch.titles.items()}
        is_token = np.ones(len(tokens) + len(ends), bool)
        is_token[ends + np.arange(len(ends))] = False
        ended, capitals = np.full(len(is_token), END, np.uint32), np.zeros(len(is_token), np.uint8)
        ended[is_token], capitals[is_token] = tokens, batch.capitals
        self._add_tokens(ended, capitals)

    def finish(self) -> list[str]:
        """Returns the names of the optional arrays that this segment has."""
        self._add_margin()
        _save(self._folder, "capital_bits", np.packbits(np.concatenate(self._capitals)))
        self._capitals.clear()
        for array in self._arrays.values():
            array.finish()
        self._write_positions()
        optional = {}
        if any(times.any() for times in self._times):
            optional["times"] = np.concatenate(self._times)
        if self._titles:
            optional["titles"] = np.frombuffer(b"".join(self._titles.values()), np.uint8)
            optional["title_ends"] = np.cumsum([0, *map(len, self._titles.values())])
            optional["titled_documents"] = np.array(list(self._titles), np.uint32)
        for name, values in optional.items():
            _save(self._folder, name, values)
        return list(optional)

    def _add_margin(self) -> None:
        self._add_tokens(np.full(MARGIN, END, np.uint32), np.zeros(MARGIN, np.uint8))

    def _add_tokens(self, tokens: Array, capitals: Array) -> None:
        self._arrays["tokens"].append(tokens)
        self._capitals.append(capitals)

    def _write_positions(self) -> None:
        # Transposing a matrix of places by tokens is a counting sort, six times as fast as numpy's.
        tokens = CheckedArray(self._folder / "tokens.npy").whole().view(np.int32)
        rows = np.arange(len(tokens) + 1, dtype=np.int32)
        by_token = csr_array((np.ones(len(tokens), bool), tokens, rows)).tocsc()
        positions = by_token.indices.astype(np.int32, copy=False).view(np.uint32)
        _save(self._folder, "positions", positions)
        _save(self._folder, "position_starts", by_token.indptr.astype(np.uint32))
