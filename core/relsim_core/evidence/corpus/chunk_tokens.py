"""Cutting chunks into tokens, and finding which end a sentence. Nothing here is remembered."""

from dataclasses import dataclass
from string import ascii_letters, digits

import numpy as np

from relsim_core.evidence.corpus.chunks import Chunks
from relsim_core.evidence.corpus.simple_chunks import space_simple_chunks
from relsim_core.storage.formats import Array
from relsim_core.text.sentences import ending
from relsim_core.text.tokens import cut_any_chunk

_ENDS_NO_SENTENCE = np.isin(np.arange(256), list(f"{ascii_letters}{digits},;:".encode()))
"""By a chunk's last byte."""


@dataclass(frozen=True)
class ChunkTokens:
    spaced: bytes
    """A line for each chunk, with spaces between its tokens."""
    order: Array
    """Which chunk each line is."""
    endings: Array
    """By chunk."""


def tokens_of_chunks(lines: Array) -> ChunkTokens:
    """Takes the UTF-8 of chunks that have a line each."""
    chunks = Chunks(lines.tobytes())
    is_simple, spaced = space_simple_chunks(lines)
    others = [" ".join(cut_any_chunk(text)) for text in chunks.texts(np.flatnonzero(~is_simple))]
    spaced += "\n".join([*others, ""]).encode()
    endings = np.zeros(len(chunks), np.int32)
    unsure = np.flatnonzero(~_ENDS_NO_SENTENCE[lines[chunks.ends - 1]])
    endings[unsure] = list(map(ending, chunks.texts(unsure)))
    return ChunkTokens(spaced, np.argsort(~is_simple, kind="stable"), endings)
