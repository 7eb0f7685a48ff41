"""Choosing the pairs by which a model's vectors are turned into the names of relations."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from relsim_core.building.relation_sets import Relation
from relsim_core.relations.readings import KnownPairs, likeness
from relsim_core.stored import Array
from relsim_core.text.pairs import Pair, Question

_PAIRS_A_RELATION = 20
_UNNAMED_SHARE = 0.1
_STRANGERS_SHARE = 0.35


def choose_known_pairs(
    model: str,
    relations: Sequence[Relation],
    questions: Sequence[Question],
    encode: Callable[[Pair], Array | None],
) -> KnownPairs:
    """`encode` gives a pair's vectors in both orders. The thresholds come from `questions`, which
    the model has not seen: so many of their stems go unnamed, and so many of their answers are not
    near enough to share the stem's relation under another name."""
    chance, named = random.Random(0), [relation for relation in relations if relation.roles]
    rows = [
        (pair, number, vectors[0])
        for number, relation in enumerate(named)
        for pair in chance.sample(relation.pairs, min(_PAIRS_A_RELATION, len(relation.pairs)))
        if (vectors := encode(pair)) is not None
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
    for question in questions:
        stem, answer = encode(question.stem), encode(question.choices[question.answer or 0])
        if stem is not None and answer is not None:
            fits.append(known.fits(stem).max())
            kinships.append(likeness(stem, answer)[0])
    return replace(
        known,
        least_fit=float(np.quantile(fits, _UNNAMED_SHARE)),
        least_kinship=float(np.quantile(kinships, _STRANGERS_SHARE)),
    )
