"""Dictionary lines such as `awl, bradawl: a pointed tool`.

A rare word occurs in little else, and a narrow window would miss most of its definition.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from relsim_core.evidence.index.source import Index

_HEAD_TOKENS = 24
_HEADWORD_TOKENS = 3


@dataclass(frozen=True)
class DictionaryLine:
    """Places in one segment's tokens."""

    headwords: list[range]
    body: range


def dictionary_lines(index: Index, segment_number: int) -> list[DictionaryLine]:
    """Sentences that open a line in lower case, with short headwords before a colon."""
    segment, vocabulary = index.segments[segment_number], index.vocabulary
    colon, comma = vocabulary.number(":"), vocabulary.number(",")
    if colon is None:
        return []
    colons = segment.places(colon)
    sentences, firsts = np.unique(segment.sentences_at(colons), return_index=True)
    found = []
    for sentence, place in zip(sentences.tolist(), colons[firsts].tolist(), strict=True):
        start, end = segment.sentence_span(sentence)
        opens_line = not sentence or segment.lines[sentence] != segment.lines[sentence - 1]
        if not opens_line or place - start > _HEAD_TOKENS or segment.is_capital(start):
            continue
        head = segment.tokens.span(start, place).tolist()
        cuts = [start - 1, *(start + i for i, token in enumerate(head) if token == comma), place]
        headwords = [range(low + 1, high) for low, high in pairwise(cuts)]
        only_words = all(vocabulary.is_word[token] or token == comma for token in head)
        if only_words and all(1 <= len(words) <= _HEADWORD_TOKENS for words in headwords):
            found.append(DictionaryLine(headwords, range(place + 1, end)))
    return found
