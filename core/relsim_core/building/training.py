"""`relsim train analogies`: a bridge model and an SVM for no encoder and for each one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.analogy.features.groups import (
    ENCODER_GROUP,
    RELATION_GROUP,
    FeatureGroup,
    further_groups,
)
from relsim_core.analogy.features.rows import feature_groups
from relsim_core.analogy.svm.fitting import Examples, fit_svm, search_grid
from relsim_core.analogy.svm.loading import bundled_relation_models, svm_file
from relsim_core.building.bridges.fitting import BridgeFitter
from relsim_core.building.bridges.wordings import find_wordings
from relsim_core.building.examples import gather_examples
from relsim_core.building.inventory import BridgeExamples
from relsim_core.building.training_data import TrainingData
from relsim_core.evidence.source import EvidenceSource
from relsim_core.relations.bridge_model import BridgeModel, bridges_file
from relsim_core.relations.bridge_reader import BridgeReader
from relsim_core.relations.encoder import NO_ENCODER, Encoder
from relsim_core.tasks.progress import Progress

_PAPER_GRID = (0.3, 1.0, 10.0), (0.01, 0.1)
_DEFAULT_GRID = (1.0,), (0.0005, 0.001)
"""The values of C, and of γ. With a larger γ the decision value levels off at high bridge scores,
and so cannot rank the choices of a hard question."""
_KERNEL_WEIGHTS = {RELATION_GROUP.name: 1.0, ENCODER_GROUP.name: 0.8}
_OTHER_WEIGHT = 0.25
"""Of every other feature. At full weight they learn the habits of whoever wrote the questions,
and overrule the bridges more often to no gain."""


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
        examples = gather_examples(self.data.questions, self.source, (), None, self.progress)
        yield self._fit(examples, (), NO_ENCODER)
        for encoder in (None, *encoders):
            yield self.train_default(encoder)

    def train_default(self, encoder: Encoder | None) -> TrainingSummary:
        size, further = encoder.size if encoder else NO_ENCODER, further_groups(bool(encoder))
        models = replace(bundled_relation_models(), encoder=encoder)
        path, data = self.folder / bridges_file(size), self.data
        BridgeFitter(models, self.progress).fit(self._inventory).save(path)
        bridges = BridgeReader(BridgeModel.load(path), models)  # As it ships, rounded.
        examples = gather_examples(data.questions, self.source, further, bridges, self.progress)
        groups = feature_groups(further).values()
        weights = np.array([_KERNEL_WEIGHTS.get(group, _OTHER_WEIGHT) for group in groups])
        return self._fit(replace(examples, weights=weights), further, size)

    @cached_property
    def _inventory(self) -> list[BridgeExamples]:
        wordings = find_wordings(self.data.bridges, bundled_knowledge().lexicon, self.progress)
        return [
            replace(each, bridge=replace(each.bridge, wordings=found))
            for each, found in zip(self.data.bridges, wordings, strict=True)
        ]

    def _fit(
        self, examples: Examples, further: Sequence[FeatureGroup], encoder: str
    ) -> TrainingSummary:
        preset, grid = ("default", _DEFAULT_GRID) if further else ("paper", _PAPER_GRID)
        self.progress.report(f"Searching for the {preset} preset's C and γ")
        best = search_grid(replace(examples, calibrating=len(self.data.hard)), *grid)
        svm = fit_svm(
            examples,
            feature_groups(further),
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
