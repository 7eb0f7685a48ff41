"""`relsim train analogies`: the relation reader, each SVM, and the pairs that name relations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from relsim_core.analogy.features.groups import (
    ENCODER_GROUP,
    RELATION_GROUP,
    FeatureGroup,
    encoder_features,
    reader_features,
)
from relsim_core.analogy.features.rows import feature_groups
from relsim_core.analogy.settings import PRESETS
from relsim_core.analogy.svm.fitting import Examples, fit_svm, search_grid
from relsim_core.analogy.svm.loading import svm_file
from relsim_core.building.examples import ExampleBuilder, with_group
from relsim_core.building.known_pairs import choose_known_pairs
from relsim_core.building.reader_training import fit_reader
from relsim_core.building.relation_sets import pairs_in
from relsim_core.building.training_data import TrainingData
from relsim_core.evidence.source import EvidenceSource
from relsim_core.relations.encoder import NO_ENCODER, Encoder
from relsim_core.relations.version_1.known_pairs import known_file
from relsim_core.relations.version_1.reader import READER_FILE, RelationReader
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair

_GRIDS = {"default": ((0.3, 1.0), (0.002, 0.01)), "paper": ((0.3, 1.0, 10.0), (0.01, 0.1))}
"""Each preset's values of C and of γ."""
_ENCODER_GRID = (0.3, 1.0), (0.005, 0.02)
_WEIGHT_BESIDE_ENCODER = 0.2
"""Of every other feature. At full weight they learn the habits of whoever wrote the questions,
and the SVM foretells another writer's answers less well."""


@dataclass(frozen=True)
class TrainingSummary:
    model: str
    questions: int
    cost: float
    gamma: float
    support_vectors: int
    cross_validated_accuracy: float
    """Of the best grid point, so a little flattering."""


@dataclass(frozen=True)
class Trainer:
    folder: Path
    data: TrainingData
    source: EvidenceSource
    progress: Progress

    def train(self, encoders: Sequence[Encoder]) -> Iterator[TrainingSummary]:
        """The first encoder is also the one that the reader learns to mimic."""
        builder, data = ExampleBuilder(self.source, self.progress), self.data
        yield self._fit("paper", builder.examples(data.questions, PRESETS["paper"]))
        examples = builder.examples(data.questions, PRESETS["default"])
        taught = [pair for relation in data.relations for pair in relation.pairs]
        builder.meet(list(dict.fromkeys([*taught, *pairs_in(data.contrasts)])))
        examples = self._add_reader(examples, builder.reader_inputs, encoders[0])
        yield self._fit("default", examples)
        for encoder in encoders:
            yield self._fit("default", self._add_encoder(examples, encoder), encoder.size)

    def _add_reader(
        self, examples: Examples, inputs: dict[Pair, Array], teacher: Encoder
    ) -> Examples:
        data, path = self.data, self.folder / READER_FILE
        mimicked = pairs_in(data.contrasts)
        fit_reader(data.relations, inputs, teacher, mimicked, self.progress).save(path)
        reader = RelationReader.load(path)  # The SVM must meet it as it ships, rounded.

        def read(pairs: Sequence[Pair]) -> dict[Pair, Array]:
            return {pair: reader.read(inputs[pair]) for pair in pairs if pair in inputs}

        known = choose_known_pairs("the offline model", data.relations, data.hard, read)
        known.save(self.folder / known_file(NO_ENCODER))
        vectors, compute = read(pairs_in(data.questions)), partial(reader_features, reader)
        return with_group(examples, data.questions, _columns(RELATION_GROUP), vectors, compute)

    def _add_encoder(self, examples: Examples, encoder: Encoder) -> Examples:
        data = self.data

        def read(pairs: Sequence[Pair]) -> dict[Pair, Array]:
            orders = pairs, [pair.reversed() for pair in pairs]
            both = np.stack([encoder.encode(each, self.progress) for each in orders], axis=1)
            return dict(zip(pairs, both, strict=True))

        known = choose_known_pairs(f"the {encoder.size} encoder", data.relations, data.hard, read)
        known.save(self.folder / known_file(encoder.size))
        vectors, columns = read(pairs_in(data.questions)), _columns(ENCODER_GROUP)
        examples = with_group(examples, data.questions, columns, vectors, encoder_features)
        weights = np.full(examples.rows.shape[1], _WEIGHT_BESIDE_ENCODER)
        weights[columns] = 1.0
        return replace(examples, weights=weights)

    def _fit(self, preset: str, examples: Examples, encoder: str = NO_ENCODER) -> TrainingSummary:
        self.progress.report(f"Searching for the {preset} preset's C and γ")
        grid = _GRIDS[preset] if encoder == NO_ENCODER else _ENCODER_GRID
        best = search_grid(replace(examples, calibrating=len(self.data.hard)), *grid)
        svm = fit_svm(
            examples,
            feature_groups(PRESETS[preset], encoder != NO_ENCODER),
            cost=best.cost,
            gamma=best.gamma,
            preset=preset,
            trained_on=self.source.info.kind,
            sharpness=best.sharpness,
            encoder=encoder,
        )
        path = self.folder / svm_file(preset, encoder)
        svm.save(path)
        questions, size = len(self.data.questions), len(svm.coefficients)
        return TrainingSummary(str(path), questions, svm.cost, svm.gamma, size, best.accuracy)


def _columns(group: FeatureGroup) -> list[int]:
    return list(map(list(feature_groups(PRESETS["default"], True)).index, group.features))
