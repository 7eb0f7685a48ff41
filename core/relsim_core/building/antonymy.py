"""Fitting the antonymy model to pairs labelled as antonyms or synonyms."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from relsim_core.building.exclusions import ExcludedPairs
from relsim_core.errors import InputError
from relsim_core.evidence.pack.table import CountTable
from relsim_core.storage.formats import Array
from relsim_core.symmetric.antonymy import Antonymy, cues
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.matrices import directed_links
from relsim_core.text.pair_lists import RatedPair
from relsim_core.text.pairs import Pair

_LEAST_LINKS = 3
_COMMON_WORDS = 15_000


def fit_antonymy(
    lexicon: Lexicon, labelled: Sequence[RatedPair], excluded: ExcludedPairs
) -> tuple[Antonymy, int]:
    """The model, and how many of the labelled pairs it learnt from. A rating of 1 marks antonyms.

    As many unlabelled pairs again stand as non-antonyms, which nearly all are. Without them the
    model would call any two words opposites for not being synonyms.
    """
    usable = [each for each in labelled if each.pair not in excluded]
    rows = [(*lexicon.entries(each.pair), each.rating == 1) for each in usable]
    known = np.array([r for r in rows if None not in r], int)
    if len(set(known.reshape(-1, 3)[:, 2].tolist())) < 2:
        raise InputError("Training needs known pairs rated 1 (antonyms) and 0 (synonyms).")
    others = [
        (a, b, 0)
        for a, b in _ordinary_pairs(lexicon, known)
        if Pair(lexicon.words[a], lexicon.words[b]) not in excluded
    ]
    first, second, labels = np.vstack([known, others]).T
    fitted = LogisticRegression(max_iter=1000).fit(cues(lexicon, first, second), labels)
    return Antonymy(fitted.coef_[0], float(fitted.intercept_[0])), len(known)


def _ordinary_pairs(lexicon: Lexicon, known: Array) -> list[list[int]]:
    """Equal parts of near neighbours, pairs that patterns often link, and random pairs."""
    chance, each = np.random.default_rng(0), len(known) // 3
    near = CountTable(lexicon.pack.folder, "neighbours").everything()
    links = directed_links(lexicon.graph).tocoo()
    often = (links.data >= _LEAST_LINKS) & (np.maximum(links.row, links.col) < _COMMON_WORDS)
    pools = [
        np.column_stack([near.row, near.column]),
        np.column_stack([links.row[often], links.col[often]]),
        np.column_stack([known[:, 0], chance.permutation(known[:, 1])]),
    ]
    return np.vstack([chance.choice(pool, each) for pool in pools if len(pool)]).tolist()
