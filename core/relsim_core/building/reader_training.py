"""Fitting the relation reader: first to name relations, then to mimic the encoder."""

from collections.abc import Mapping, Sequence

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPClassifier

from relsim_core.building.relation_sets import Relation
from relsim_core.relations.encoder import Encoder
from relsim_core.relations.reader import Layer, RelationReader
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair

_HIDDEN_UNITS = 512
_EPOCHS = 12
_DROPPED_INPUTS = 0.3
_PENALTY = 0.01
_BATCH = 256
_RIDGE = 30.0


def fit_reader(
    relations: Sequence[Relation],
    inputs: Mapping[Pair, Array],
    teacher: Encoder,
    mimicked: Sequence[Pair],
    progress: Progress,
) -> RelationReader:
    """`inputs` has each known pair's in both orders."""
    hidden, spread = _fit_names(relations, inputs, progress)
    pairs = [pair for pair in mimicked if pair in inputs]
    states = np.maximum(hidden(np.concatenate([inputs[pair] for pair in pairs])), 0)
    both_orders = [ordered for pair in pairs for ordered in (pair, pair.reversed())]
    ridge = Ridge(_RIDGE).fit(states, teacher.encode(both_orders, progress))
    return RelationReader(hidden, spread, Layer(ridge.coef_.T, ridge.intercept_))


def _fit_names(
    relations: Sequence[Relation], inputs: Mapping[Pair, Array], progress: Progress
) -> list[Layer]:
    rows: list[Array] = []
    names: list[str] = []
    for relation in relations:
        backward = relation.name if relation.symmetric else f"{relation.name}, reversed"
        for pair in filter(inputs.__contains__, relation.pairs):
            rows.append(inputs[pair])
            names += [relation.name, backward]
    table, chance = np.concatenate(rows), np.random.default_rng(0)
    batch, classes = min(_BATCH, len(table)), np.unique(names)
    network = MLPClassifier(
        (_HIDDEN_UNITS,), alpha=_PENALTY, batch_size=batch, random_state=np.random.RandomState(0)
    )
    for epoch in range(_EPOCHS):
        progress.report("Fitting the relation reader", epoch, _EPOCHS)
        kept = chance.random(table.shape, np.float32) >= _DROPPED_INPUTS
        network.partial_fit(table * kept / (1 - _DROPPED_INPUTS), names, classes=classes)
    return list(map(Layer, network.coefs_, network.intercepts_))
