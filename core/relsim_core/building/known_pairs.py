"""Choosing the pairs by which a model's vectors are turned into the names of relations."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from relsim_core.building.relation_sets import Relation
from relsim_core.relations.readings import KnownPairs, likeness
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import Pair, Question

_PAIRS_A_RELATION = 20
_UNNAMED_SHARE = 0.03
_STRANGERS_SHARE = 0.35


def choose_known_pairs(
    model: str,
    relations: Sequence[Relation],
    questions: Sequence[Question],
    encode: Callable[[Sequence[Pair]], dict[Pair, Array]],
) -> KnownPairs:
    """`encode` gives the vectors, in both orders, of the pairs that it can read. The thresholds
    come from `questions`, which the model has not seen: so many of their stems go unnamed, and so
    many of their answers are not near enough to share the stem's relation under another name."""
    chance, named = random.Random(0), [relation for relation in relations if relation.roles]
    rows = [
        (pair, number, vectors[0])
        for number, relation in enumerate(named)
        for pair, vectors in encode(
            chance.sample(relation.pairs, min(_PAIRS_A_RELATION, len(relation.pairs)))
        ).items()
    ]
    pairs, numbers, forward = zip(*rows, strict=True)
    known = KnownPairs(
        model,
        [list(relation.roles) for relation in named],
        [list(pair.terms) for pair in pairs],
        np.array(numbers, np.int16),
        np.array(forward),
        least_fit=0,
        least_kinship=0,
    )
    fits, kinships = [], []
    solved = [(each.stem, each.choices[each.answer or 0]) for each in questions]
    read = encode([pair for both in solved for pair in both])
    for stem, answer in solved:
        if stem in read and answer in read:
            fits.append(known.fits(read[stem]).max())
            kinships.append(likeness(read[stem], read[answer])[0])
    return replace(
        known,
        least_fit=float(np.quantile(fits, _UNNAMED_SHARE)),
        least_kinship=float(np.quantile(kinships, _STRANGERS_SHARE)),
    )
