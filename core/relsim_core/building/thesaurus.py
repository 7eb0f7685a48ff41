"""Synonyms and opposites read off a corpus's dictionary lines.

In `feeble, frail: weak; not strong`, the headwords are fellows, `weak` is a gloss of both, and
`strong` is denied of both.
"""

from itertools import groupby, permutations

import numpy as np

from relsim_core.building.terms import NONE, Terms
from relsim_core.evidence.pack.table import Cells
from relsim_core.storage.arrays import tally
from relsim_core.symmetric.thesaurus import DictionaryLink
from relsim_core.text.tokens import NEGATION

_BREAKS = {";", ".", ":"}
_LEADING = {"to", "a", "an", "the", "be", "-"}
_DENYING = ([NEGATION], ["opposed", "to"], ["opposite", "of"], ["opposite", "to"], ["lacking"])


def thesaurus_cells(terms: Terms) -> Cells:
    """Cells of (entry, other entry, `DictionaryLink`, count), in both orders."""
    found: list[tuple[int, int, int]] = []
    for text in terms.marked_segments():
        starting = text.word_entries, text.phrase_entries
        for definition in text.definitions:
            heads = [int(starting[len(h) - 1][h.start]) for h in definition.headwords if len(h) < 3]
            found += [(a, b, DictionaryLink.FELLOW) for a, b in permutations(heads, 2)]
            body = definition.body
            words = [terms.tokens[token] for token in text.tokens[body.start : body.stop].tolist()]
            for is_break, places in groupby(range(len(words)), lambda n: words[n] in _BREAKS):  # noqa: B023
                clause = list(places)
                link = None if is_break else _link([words[place] for place in clause])
                if link is not None:
                    word = int(text.word_entries[body.start + clause[-1]])
                    found += [each for h in heads for each in ((h, word, link), (word, h, link))]
    a, b, kind = np.array(found, np.int64).reshape(-1, 3).T
    size, usable = len(terms.entries), (a != NONE) & (b != NONE) & (a != b)
    keys, counts = tally(((a * size + b) * len(DictionaryLink) + kind)[usable])
    row, column, kind = np.unravel_index(keys, (size, size, len(DictionaryLink)))
    return Cells(row, column, kind, counts)


def _link(clause: list[str]) -> DictionaryLink | None:
    """How a clause ties its last word to the headword, if that word is all that it says."""
    lead = clause[:-1]
    while lead and lead[0] in _LEADING:
        del lead[0]
    if not lead:
        return DictionaryLink.GLOSS
    return DictionaryLink.DENIED if lead in _DENYING else None
