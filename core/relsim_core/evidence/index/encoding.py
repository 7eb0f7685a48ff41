"""Turning lines of text into numbered tokens, with Python touching each distinct chunk once."""

from array import array
from itertools import chain

import numpy as np

from relsim_core.arrays import ranges
from relsim_core.evidence.index.segment import Sentences
from relsim_core.evidence.index.vocabulary import END
from relsim_core.text.sentences import Ending, ending, is_opener
from relsim_core.text.tokens import cut_chunk

_MAX_REMEMBERED_CHUNKS = 1_500_000


class _Chunks(dict[str, int]):
    """Numbers each chunk of text on first sight, and notes what is needed about it."""

    def __init__(self, vocabulary: dict[str, int]) -> None:
        self._vocabulary = vocabulary
        self.tokens = array("I")
        self.capitals = array("B")
        self.token_starts = array("q", [0])
        self.byte_lengths = array("q")
        self.endings = array("B")
        self.openers = array("B")

    def __missing__(self, chunk: str) -> int:
        for token in cut_chunk(chunk):
            self.tokens.append(self._vocabulary.setdefault(token.lower(), len(self._vocabulary)))
            self.capitals.append(token[0].isupper())
        self.token_starts.append(len(self.tokens))
        self.byte_lengths.append(len(chunk.encode()) + 1)
        self.endings.append(ending(chunk))
        self.openers.append(is_opener(chunk))
        number = self[chunk] = len(self)
        return number


class Encoder:
    """Feed it the batches of each file in order. A blank line or a new file starts a document."""

    def __init__(self) -> None:
        self.vocabulary = {"": END}
        self._chunks = _Chunks(self.vocabulary)
        self._file = -1
        self._lines_read = 0
        self._document = 0

    def start_file(self) -> None:
        self._file += 1
        self._lines_read = 0
        self._document += 1

    def encode(self, lines: list[str]) -> Sentences | None:
        """None when the lines are all blank."""
        if len(self._chunks) > _MAX_REMEMBERED_CHUNKS:
            self._chunks = _Chunks(self.vocabulary)
        known = self._chunks
        split_lines = [line.split() for line in lines]
        line_lengths = np.fromiter(map(len, split_lines), np.int64, len(lines))
        first_line = self._lines_read + 1
        line_documents = self._document + np.cumsum(line_lengths == 0)
        self._lines_read += len(lines)
        self._document = int(line_documents[-1])
        written = list(chain.from_iterable(split_lines))
        if not written:
            return None
        chunks = np.fromiter(map(known.__getitem__, written), np.int64, len(written))

        line_ends = np.cumsum(line_lengths)
        endings = np.asarray(known.endings)[chunks]
        is_last = endings == Ending.YES
        opens_next = np.asarray(known.openers)[chunks[1:]] == 1
        is_last[:-1] |= (endings[:-1] == Ending.BEFORE_AN_OPENER) & opens_next
        is_last[line_ends[line_lengths > 0] - 1] = True
        last_chunks = np.flatnonzero(is_last)
        sentence_lines = np.searchsorted(line_ends, last_chunks, side="right")

        starts = np.asarray(known.token_starts)
        lengths = starts[chunks + 1] - starts[chunks]
        places = ranges(starts[chunks], lengths)
        ends = np.cumsum(lengths)[last_chunks]
        text_ends = np.cumsum(np.asarray(known.byte_lengths)[chunks])[last_chunks]
        return Sentences(
            tokens=np.insert(np.asarray(known.tokens)[places], ends, END),
            capitals=np.insert(np.asarray(known.capitals)[places], ends, 0),
            text=np.frombuffer((" ".join(written) + " ").encode(), np.uint8),
            text_lengths=np.diff(text_ends, prepend=0),
            files=np.full(len(ends), self._file, np.uint32),
            lines=(first_line + sentence_lines).astype(np.uint32),
            documents=line_documents[sentence_lines].astype(np.uint32),
        )
