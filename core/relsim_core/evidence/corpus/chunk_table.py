"""Remembering the tokens of each chunk met, so that no chunk is cut twice."""

from array import array
from dataclasses import dataclass
from operator import itemgetter

import numpy as np

from relsim_core.evidence.corpus.chunk_numbers import ChunkNumbers
from relsim_core.evidence.corpus.chunk_tokens import ChunkTokens
from relsim_core.evidence.corpus.chunks import Chunks
from relsim_core.storage.formats import Array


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
        self._token_numbers = ChunkNumbers()
        self._is_capital = array("B")
        """By token."""
        self._tokens = array("i")
        """Of all the chunks, in a row: twice the token's number, plus 1 for a capital."""
        self._rows = array("i", [0, 0])
        """Two for each chunk: where its tokens start, and 4 × how many they are + its `Ending`."""

    @property
    def word_count(self) -> int:
        return len(self._token_numbers)

    def cut(self, numbers: Array, new: ChunkTokens) -> CutChunks:
        """Takes the numbers of some chunks, and the tokens of those whose numbers are new."""
        new_words = self._add(new)
        starts, packed = np.asarray(self._rows).reshape(-1, 2).take(numbers, axis=0).T
        lengths = packed >> 2
        ends = np.cumsum(lengths, dtype=np.int32)
        places = np.repeat(starts - ends + lengths, lengths)
        tokens = np.asarray(self._tokens).take(places + np.arange(len(places)))
        return CutChunks(tokens >> 1, (tokens & 1).astype(np.uint8), new_words, ends, packed & 3)

    def _add(self, new: ChunkTokens) -> list[str]:
        written = Chunks(new.spaced)
        numbers, new_tokens = self._token_numbers.number(written)
        new_words, tokens = written.texts(new_tokens), numbers - 1
        self._is_capital.extend(map(str.isupper, map(itemgetter(0), new_words)))

        lengths = np.diff(written.through_line, prepend=0)
        rows = np.empty((len(lengths), 2), np.int32)
        rows[new.order, 0] = len(self._tokens) + written.through_line - lengths
        rows[new.order, 1] = lengths << 2
        rows[:, 1] |= new.endings
        self._rows.frombytes(rows.tobytes())
        self._tokens.frombytes((tokens << 1 | np.asarray(self._is_capital)[tokens]).tobytes())
        return list(map(str.lower, new_words))
