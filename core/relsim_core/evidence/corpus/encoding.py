"""Turning passages into numbered tokens, with Python touching each distinct chunk once."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from relsim_core.evidence.corpus.chunk_numbers import ChunkNumbers
from relsim_core.evidence.corpus.chunk_table import ChunkTable
from relsim_core.evidence.corpus.chunk_tokens import ChunkTokens, tokens_of_chunks
from relsim_core.evidence.corpus.chunks import Chunks
from relsim_core.evidence.corpus.passage_lines import PassageLines
from relsim_core.evidence.corpus.passages import Passage
from relsim_core.storage.formats import Array
from relsim_core.text.sentences import Ending, is_opener

REMEMBERED_CHUNKS = 4_000_000


@dataclass(frozen=True)
class Batch:
    """Sentences in order, cut into tokens."""

    process: int
    """Which process made it. Each numbers tokens in its own way, and spells each out only once."""
    new_words: list[str]
    """The tokens that have new numbers, as they first appear. One token may have several."""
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


@dataclass(frozen=True)
class NumberedChunks:
    lines: PassageLines
    numbers: Array
    new: Array
    """The UTF-8 of those met for the first time, a line each."""
    starts_afresh: bool
    """Whether all earlier chunks have been forgotten."""


class PassageTokenizer:
    """A translated batch never depends on what was tokenized before, so any worker may take any.

    `number` and `cut` share nothing, so each may have a thread, if both keep the passages' order.
    """

    def __init__(self, remembered: int = REMEMBERED_CHUNKS) -> None:
        self._remembered = remembered
        self._numbers, self._known = ChunkNumbers(), ChunkTable()

    def tokenize(self, passages: Sequence[Passage]) -> Batch:
        numbered = self.number(passages)
        return self.cut(numbered, tokens_of_chunks(numbered.new))

    def number(self, passages: Sequence[Passage]) -> NumberedChunks:
        lines = PassageLines.of(passages)
        if starts_afresh := len(self._numbers) + len(lines.chunks) > self._remembered:
            self._numbers = ChunkNumbers()
        numbers, new = self._numbers.number(lines.chunks)
        return NumberedChunks(lines, numbers, lines.chunks.as_lines(new), starts_afresh)

    def cut(self, numbered: NumberedChunks, new: ChunkTokens) -> Batch:
        lines, found = numbered.lines, numbered.lines.chunks
        line_lengths = np.diff(found.through_line, prepend=0)
        documents = np.cumsum(line_lengths == 0)
        if numbered.starts_afresh:
            self._known = ChunkTable()
        known_words = self._known.word_count
        cut = self._known.cut(numbered.numbers, new)

        last_chunks = _last_chunks(found, cut.endings, line_lengths, lines.times)
        sentence_lines = found.through_line.searchsorted(last_chunks, side="right")
        fresh = cut.tokens[cut.tokens >= known_words]
        fresh = fresh[np.sort(np.unique(fresh, return_index=True)[1])]
        faults = lines.files[lines.faulty].tolist(), lines.numbers[lines.faulty].tolist()
        return Batch(
            process=os.getpid(),
            new_words=list(map(cut.new_words.__getitem__, (fresh - known_words).tolist())),
            new_numbers=fresh,
            known_words=known_words,
            tokens=cut.tokens,
            capitals=cut.capitals,
            text=found.codes[: found.ends[-1] if len(found) else 0].tobytes(),
            token_ends=cut.token_ends[last_chunks],
            text_ends=found.ends[last_chunks],
            files=lines.files[sentence_lines],
            lines=lines.numbers[sentence_lines],
            times=lines.times[sentence_lines],
            documents=documents[sentence_lines],
            last_document=int(documents.max(initial=0)),
            titles={int(documents[line]): title for line, title in lines.titles.items()},
            faults=list(zip(*faults, strict=True)),
        )


def _last_chunks(chunks: Chunks, endings: Array, line_lengths: Array, times: Array) -> Array:
    """Of the sentences. An n-gram is never cut."""
    is_last = endings == Ending.YES.value
    unsure = np.flatnonzero(endings[:-1] == Ending.BEFORE_AN_OPENER.value)
    is_last[unsure] = list(map(is_opener, chunks.texts(unsure + 1)))
    if times.any():
        is_last &= np.repeat(times == 0, line_lengths)
    is_last[chunks.through_line[line_lengths > 0] - 1] = True
    return np.flatnonzero(is_last)
