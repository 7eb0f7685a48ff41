"""`relsim train pairs`: the index of the inventory's pairs, and the test of relatedness."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from relsim_core.analogy.svm.loading import bundled_relation_models
from relsim_core.building.inventory import BridgeExamples, read_inventory
from relsim_core.relations.bridge_reader import RelationModels
from relsim_core.relations.inventory_index import INVENTORY_INDEX_FILE, InventoryIndex
from relsim_core.relations.offline_inputs import InputReader
from relsim_core.relations.relatedness import (
    RELATEDNESS_FILE,
    RelatednessModel,
    relatedness_features,
)
from relsim_core.storage.arrays import to_bytes, unit_rows
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair

_KEPT_SHARE = 0.67
"""Of each bridge's pairs: those nearest its centre, of which its sentence is surest to be true."""
_AXES, _LARGEST_MULTIPLE = 96, 7
_RELATEDNESS_PAIRS = 4000


@dataclass(frozen=True)
class PairModelsSummary:
    index: str
    indexed_pairs: int
    relatedness: str


def train_pair_models(folder: Path, progress: Progress) -> PairModelsSummary:
    models, inventory = bundled_relation_models(), read_inventory()
    index = index_inventory(inventory, models, progress)
    index.save(folder / INVENTORY_INDEX_FILE)
    pairs = [pair for examples in inventory for pair in examples.pairs]
    fit_relatedness(pairs, models.inputs, progress).save(folder / RELATEDNESS_FILE)
    return PairModelsSummary(
        str(folder / INVENTORY_INDEX_FILE), len(index.codes), str(folder / RELATEDNESS_FILE)
    )


def index_inventory(
    inventory: Sequence[BridgeExamples], models: RelationModels, progress: Progress
) -> InventoryIndex:
    kept = {}
    for done, examples in enumerate(inventory):
        progress.report("Reading the bridges' examples", done, len(inventory))
        kept[examples.bridge.name] = _most_typical(examples.pairs, models)
    vectors = np.array([vector for each in kept.values() for vector in each.values()])
    basis = np.linalg.eigh(vectors.T @ vectors).eigenvectors.T[::-1][:_AXES]
    texts = {name: "|".join(":".join(pair.terms) for pair in each) for name, each in kept.items()}
    return InventoryIndex(texts, to_bytes(vectors @ basis.T, _LARGEST_MULTIPLE)[0], basis)


def fit_relatedness(
    related: Sequence[Pair], reader: InputReader, progress: Progress
) -> RelatednessModel:
    chance = random.Random(0)
    sample = chance.sample(related, min(len(related), _RELATEDNESS_PAIRS))
    labelled = [(pair, True) for pair in sample]
    labelled += [(Pair(pair.first, chance.choice(related).second), False) for pair in sample]
    rows, labels = [], []
    for done, (pair, is_related) in enumerate(labelled):
        progress.report("Measuring related and chance pairs", done, len(labelled))
        if (features := relatedness_features(pair, reader)) is not None:
            rows.append(features)
            labels.append(is_related)
    fitted = LogisticRegression(max_iter=1000).fit(rows, labels)
    return RelatednessModel(float(fitted.intercept_[0]), fitted.coef_[0])


def _most_typical(pairs: Sequence[Pair], models: RelationModels) -> dict[Pair, Array]:
    read = zip(pairs, models.offline_vectors(pairs), strict=True)
    vectors = {pair: unit_rows(vector.ravel()) for pair, vector in read if vector is not None}
    centre = np.mean(list(vectors.values()), axis=0)
    ranked = sorted(vectors, key=lambda pair: -vectors[pair] @ centre)
    return {pair: vectors[pair] for pair in sorted(ranked[: round(_KEPT_SHARE * len(ranked))])}
