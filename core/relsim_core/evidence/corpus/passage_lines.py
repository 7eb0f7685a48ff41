"""The lines and chunks of some passages: the part of tokenizing that remembers nothing."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import repeat

import numpy as np

from relsim_core.evidence.corpus.chunks import Chunks
from relsim_core.evidence.corpus.formats import plain_lines
from relsim_core.evidence.corpus.passages import CorpusLine, Passage
from relsim_core.storage.formats import Array


@dataclass(frozen=True)
class PassageLines:
    """The arrays have an item for each line."""

    chunks: Chunks
    files: Array
    numbers: Array
    times: Array
    titles: dict[int, str]
    """By the first line of each passage that has one."""
    faulty: list[int]

    @staticmethod
    def of(passages: Sequence[Passage]) -> "PassageLines":
        texts: list[bytes] = []
        numbers, times, firsts, faulty = array("I"), array("q"), [], []
        for passage in passages:
            firsts.append(len(numbers))
            is_plain = passage.parse is plain_lines
            for text, number, count in (_as_one_line(passage) if is_plain else passage).lines():
                if text is None:
                    faulty.append(len(numbers))
                encoded = (text or "").encode()
                texts.append(encoded if is_plain else encoded.replace(b"\n", b" "))
                lines = texts[-1].count(b"\n") + 1
                numbers.extend(range(number, number + lines))
                times.extend(repeat(count, lines))
        files = np.repeat([each.file for each in passages], np.diff([*firsts, len(numbers)]))
        chunks = Chunks(b"\n".join([*texts, b""]))
        titles = {
            line: each.title for line, each in zip(firsts, passages, strict=True) if each.title
        }
        return PassageLines(chunks, files, np.asarray(numbers), np.asarray(times), titles, faulty)


def _as_one_line(passage: Passage) -> Passage:
    """Plain text needs no parsing, and an object for each of its lines would be slow."""
    return replace(passage, parse=lambda text, first_line: iter([CorpusLine(text, first_line)]))
