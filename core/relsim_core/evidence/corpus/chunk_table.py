"""Remembering the tokens of each chunk met, so that no chunk is cut twice."""

from array import array
from dataclasses import dataclass
from operator import itemgetter
from string import ascii_letters, digits

import numpy as np

from relsim_core.evidence.corpus.chunk_numbers import ChunkNumbers
from relsim_core.evidence.corpus.chunks import Chunks
from relsim_core.evidence.corpus.simple_chunks import space_simple_chunks
from relsim_core.storage.formats import Array
from relsim_core.text.sentences import ending
from relsim_core.text.tokens import cut_chunk

_ENDS_NO_SENTENCE = np.isin(np.arange(256), list(f"{ascii_letters}{digits},;:".encode()))
"""By a chunk's last byte."""


@dataclass(frozen=True)
class CutChunks:
    tokens: Array
    """Numbered from 0 as they are written, so that `The` and `the` differ."""
    capitals: Array
    new_words: list[str]
    """In lower case, what the numbers that are new in this cut stand for."""
    token_ends: Array
    """This and `endings` have an item for each chunk."""
    endings: Array


class ChunkTable:
    def __init__(self) -> None:
        self._chunk_numbers, self._token_numbers = ChunkNumbers(), ChunkNumbers()
        self._is_capital = array("B")
        """By token."""
        self._tokens = array("i")
        """Of all the chunks, in a row: twice the token's number, plus 1 for a capital."""
        self._rows = array("i", [0, 0])
        """Two for each chunk: where its tokens start, and 4 × how many they are + its `Ending`."""

    def __len__(self) -> int:
        return len(self._chunk_numbers)

    @property
    def word_count(self) -> int:
        return len(self._token_numbers)

    def cut(self, chunks: Chunks) -> CutChunks:
        numbers, new = self._chunk_numbers.number(chunks)
        new_words = self._add(chunks, new)
        starts, packed = np.asarray(self._rows).reshape(-1, 2).take(numbers, axis=0).T
        lengths = packed >> 2
        ends = np.cumsum(lengths, dtype=np.int32)
        places = np.repeat(starts - ends + lengths, lengths)
        tokens = np.asarray(self._tokens).take(places + np.arange(len(places)))
        return CutChunks(tokens >> 1, (tokens & 1).astype(np.uint8), new_words, ends, packed & 3)

    def _add(self, chunks: Chunks, new: Array) -> list[str]:
        is_simple, spaced = space_simple_chunks(chunks.as_lines(new))
        others = [" ".join(cut_chunk(chunk)) for chunk in chunks.texts(new[~is_simple])]
        written = Chunks(spaced + "\n".join([*others, ""]).encode())
        numbers, new_tokens = self._token_numbers.number(written)
        new_words, tokens = written.texts(new_tokens), numbers - 1
        self._is_capital.extend(map(str.isupper, map(itemgetter(0), new_words)))

        rows, lengths = np.empty((len(new), 2), np.int32), np.diff(written.through_line, prepend=0)
        order = np.argsort(~is_simple, kind="stable")
        rows[order, 0] = len(self._tokens) + written.through_line - lengths
        rows[order, 1] = lengths << 2
        unsure = np.flatnonzero(~_ENDS_NO_SENTENCE[chunks.codes[chunks.ends[new] - 1]])
        rows[unsure, 1] |= np.fromiter(map(ending, chunks.texts(new[unsure])), np.int32)
        self._rows.frombytes(rows.tobytes())
        self._tokens.frombytes((tokens << 1 | np.asarray(self._is_capital)[tokens]).tobytes())
        return list(map(str.lower, new_words))
