"""Turning passages into numbered tokens, with Python touching each distinct chunk once."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from relsim_core.arrays import ranges
from relsim_core.evidence.corpus.passages import Line, Passage
from relsim_core.stored import Array
from relsim_core.text.sentences import Ending, ending, is_opener
from relsim_core.text.tokens import cut_chunk

REMEMBERED_CHUNKS = 1_000_000


@dataclass(frozen=True)
class Batch:
    """Sentences in order, cut into tokens."""

    words: list[str]
    """The distinct tokens, as they first appear."""
    tokens: Array
    """Places in `words`."""
    capitals: Array
    """Whether each token began with a capital letter."""
    text: bytes
    token_ends: Array
    """This and the arrays below have a row for each sentence."""
    text_ends: Array
    files: Array
    lines: Array
    times: Array
    documents: Array
    """Counted from 0, which is the document that the batch before ended in."""
    last_document: int
    titles: dict[int, str]
    """By document."""
    faults: list[tuple[int, int]]
    """The file and number of each line that was not in its format."""


class _Chunks(dict[str, int]):
    """Numbers each chunk of text on first sight, and notes what is needed about it."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self.words: list[str] = []
        self.tokens = array("I")
        self.capitals = array("B")
        self.token_starts = array("q", [0])
        self.byte_lengths = array("I")
        self.endings = array("B")
        self.openers = array("B")

    def __missing__(self, chunk: str) -> int:
        for token in cut_chunk(chunk):
            word = token.lower()
            self.tokens.append(self._numbers.setdefault(word, len(self.words)))
            if len(self._numbers) > len(self.words):
                self.words.append(word)
            self.capitals.append(token[0].isupper())
        self.token_starts.append(len(self.tokens))
        self.byte_lengths.append(len(chunk.encode()) + 1)
        self.endings.append(ending(chunk))
        self.openers.append(is_opener(chunk))
        number = self[chunk] = len(self)
        return number


class Encoder:
    """A batch never depends on what was encoded before it, so any worker may take any."""

    def __init__(self, remembered: int = REMEMBERED_CHUNKS) -> None:
        self._remembered = remembered
        self._chunks = _Chunks()

    def encode(self, passages: Sequence[Passage]) -> Batch:
        if len(self._chunks) > self._remembered:
            self._chunks = _Chunks()
        known = self._chunks
        lines: list[Line] = []
        first_lines = []
        for passage in passages:
            first_lines.append(len(lines))
            lines += passage.lines()
        files = np.repeat([each.file for each in passages], np.diff([*first_lines, len(lines)]))
        split_lines = [(line.text or "").split() for line in lines]
        line_lengths = np.fromiter(map(len, split_lines), np.int64, len(lines))
        numbers = np.array([line.number for line in lines], np.uint32)
        times = np.array([line.times for line in lines], np.int64)
        documents = np.cumsum(line_lengths == 0)
        written = list(chain.from_iterable(split_lines))
        chunks = np.fromiter(map(known.__getitem__, written), np.int64, len(written))

        last_chunks = self._last_chunks(chunks, line_lengths, times)
        sentence_lines = np.searchsorted(np.cumsum(line_lengths), last_chunks, side="right")
        starts = np.asarray(known.token_starts)
        lengths = starts[chunks + 1] - starts[chunks]
        places = ranges(starts[chunks], lengths)
        distinct, tokens = _renumbered(np.asarray(known.tokens)[places], len(known.words))
        starting = zip(first_lines, passages, strict=True)
        return Batch(
            words=[known.words[number] for number in distinct.tolist()],
            tokens=tokens,
            capitals=np.asarray(known.capitals)[places],
            text=" ".join([*written, ""]).encode(),
            token_ends=np.cumsum(lengths)[last_chunks],
            text_ends=np.asarray(known.byte_lengths)[chunks].cumsum(dtype=np.int64)[last_chunks],
            files=files[sentence_lines],
            lines=numbers[sentence_lines],
            times=times[sentence_lines],
            documents=documents[sentence_lines],
            last_document=int(documents.max(initial=0)),
            titles={int(documents[line]): each.title for line, each in starting if each.title},
            faults=[(int(files[n]), at.number) for n, at in enumerate(lines) if at.text is None],
        )

    def _last_chunks(self, chunks: Array, line_lengths: Array, times: Array) -> Array:
        """Of the sentences. An n-gram is never cut."""
        endings = np.asarray(self._chunks.endings)[chunks]
        is_last = endings == Ending.YES
        opens_next = np.asarray(self._chunks.openers)[chunks[1:]] == 1
        is_last[:-1] |= (endings[:-1] == Ending.BEFORE_AN_OPENER) & opens_next
        is_last &= np.repeat(times == 0, line_lengths)
        is_last[np.cumsum(line_lengths)[line_lengths > 0] - 1] = True
        return np.flatnonzero(is_last)


def _renumbered(numbers: Array, size: int) -> tuple[Array, Array]:
    """The distinct numbers as they first appear, and each number's place among those."""
    places = np.arange(len(numbers), dtype=np.uint32)
    table = np.full(size, len(numbers), np.uint32)
    np.minimum.at(table, numbers, places)
    distinct = numbers[table[numbers] == places]
    table[distinct] = places[: len(distinct)]
    return distinct, table[numbers]
