"""Turning passages into numbered tokens, with Python touching each distinct chunk once."""

import os
from array import array
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, count, islice
from operator import itemgetter

import numpy as np

from relsim_core.evidence.corpus.chunks import ChunkNumbers, Chunks
from relsim_core.evidence.corpus.passages import CorpusLine, Passage
from relsim_core.storage.arrays import ranges
from relsim_core.storage.formats import Array
from relsim_core.text.sentences import Ending, ending, is_opener
from relsim_core.text.tokens import cut_chunk

REMEMBERED_CHUNKS = 2_000_000


@dataclass(frozen=True)
class Batch:
    """Sentences in order, cut into tokens."""

    process: int
    """Which process made it. Each numbers tokens in its own way, and spells each out only once."""
    new_words: list[str]
    """The tokens that its process had not met, as they first appear."""
    new_numbers: Array
    known_words: int
    """How many of the process's earlier numbers still hold."""
    tokens: Array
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


class Translator:
    """Turns the tokens of each batch, taken in order, into what `meanings` makes of their text."""

    def __init__(self, meanings: Callable[[list[str]], Array]) -> None:
        self._meanings = meanings
        self._tables = defaultdict[int, Array](lambda: meanings([]))

    def translate(self, batch: Batch) -> Array:
        new = self._meanings(batch.new_words)
        table = np.concatenate([self._tables[batch.process][: batch.known_words], new])
        table[batch.new_numbers] = new
        self._tables[batch.process] = table
        return table.take(batch.tokens)


class _ChunkTable:
    """What is needed of each chunk met, by its number."""

    def __init__(self, capacity: int) -> None:
        self.numbers = ChunkNumbers(capacity)
        self._word_numbers: defaultdict[str, int] = defaultdict(count().__next__)
        self.words: list[str] = []
        self.tokens = array("i")
        self.capitals = array("B")
        self.token_starts = array("i", [0, 0])
        self.endings = array("B", [0])
        self.openers = array("B", [0])

    def add(self, chunks: list[str]) -> None:
        cut = list(map(cut_chunk, chunks))
        tokens = list(chain.from_iterable(cut))
        self.token_starts.extend(accumulate(map(len, cut), initial=self.token_starts.pop()))
        self.tokens.extend(map(self._word_numbers.__getitem__, map(str.lower, tokens)))
        added = len(self._word_numbers) - len(self.words)
        self.words += list(islice(reversed(self._word_numbers), added))[::-1]
        self.capitals.extend(map(str.isupper, map(itemgetter(0), tokens)))
        self.endings.extend(map(ending, chunks))
        self.openers.extend(map(is_opener, chunks))


class PassageTokenizer:
    """A translated batch never depends on what was tokenized before, so any worker may take any."""

    def __init__(self, remembered: int = REMEMBERED_CHUNKS) -> None:
        self._remembered = remembered
        self._known = _ChunkTable(remembered)

    def tokenize(self, passages: Sequence[Passage]) -> Batch:
        lines: list[CorpusLine] = []
        first_lines = []
        for passage in passages:
            first_lines.append(len(lines))
            lines += passage.lines()
        files = np.repeat([each.file for each in passages], np.diff([*first_lines, len(lines)]))
        found = Chunks([line.text or "" for line in lines])
        numbers = np.array([line.number for line in lines], np.uint32)
        times = np.array([line.times for line in lines], np.int64)
        line_lengths = np.diff(found.through_line, prepend=0)
        documents = np.cumsum(line_lengths == 0)
        if self._known.numbers.room < len(found):
            self._known = _ChunkTable(max(self._remembered, len(found)))
        known, known_words = self._known, len(self._known.words)
        chunks, new = known.numbers.number(found)
        known.add(new)

        last_chunks = self._last_chunks(chunks, line_lengths, times)
        sentence_lines = found.through_line.searchsorted(last_chunks, side="right")
        starts = np.asarray(known.token_starts).take(chunks)
        lengths = np.asarray(known.token_starts)[1:].take(chunks) - starts
        places = ranges(starts, lengths)
        tokens = np.asarray(known.tokens).take(places)
        fresh = tokens[tokens >= known_words]
        fresh = fresh[np.sort(np.unique(fresh, return_index=True)[1])]
        starting = zip(first_lines, passages, strict=True)
        return Batch(
            process=os.getpid(),
            new_words=list(map(known.words.__getitem__, fresh.tolist())),
            new_numbers=fresh,
            known_words=known_words,
            tokens=tokens,
            capitals=np.asarray(known.capitals).take(places),
            text=found.data[: found.ends[-1] if len(found) else 0],
            token_ends=np.cumsum(lengths)[last_chunks],
            text_ends=found.ends[last_chunks],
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
        endings = np.asarray(self._known.endings).take(chunks)
        is_last = endings == Ending.YES.value
        unsure = np.flatnonzero(endings[:-1] == Ending.BEFORE_AN_OPENER.value)
        is_last[unsure] = np.asarray(self._known.openers)[chunks[unsure + 1]]
        is_last &= np.repeat(times == 0, line_lengths)
        is_last[np.cumsum(line_lengths)[line_lengths > 0] - 1] = True
        return np.flatnonzero(is_last)
