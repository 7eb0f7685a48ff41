"""Training everything that `relsim train` writes: the relation reader and each preset's SVM."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from relsim_core.analogy.features import Comparer, feature_groups
from relsim_core.analogy.fitting import Examples, fit_svm, search_grid
from relsim_core.analogy.inquiry import Inquiry, WordKnowledge
from relsim_core.analogy.models import svm_file
from relsim_core.analogy.portrait import Portrait
from relsim_core.analogy.settings import PRESETS, Settings
from relsim_core.building.relation_sets import Relation, pairs_of
from relsim_core.building.training_data import TrainingData
from relsim_core.errors import SourceError
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import EvidenceSource
from relsim_core.progress import Progress
from relsim_core.relations.reader import READER_FILE, RelationReader
from relsim_core.stored import Array
from relsim_core.text.pairs import Pair, Question

_COSTS = (0.1, 1.0, 10.0)
_GAMMAS = (0.003, 0.01, 0.03, 0.1)
_HIDDEN_UNITS = 512
_EPOCHS = 15


@dataclass(frozen=True)
class TrainingSummary:
    model: str
    questions: int
    cost: float
    gamma: float
    support_vectors: int
    cross_validated_accuracy: float
    """Of the best grid point, so a little flattering."""


def train_models(
    folder: Path, data: TrainingData, source: EvidenceSource, progress: Progress
) -> list[TrainingSummary]:
    trainer = _Trainer(source, WordKnowledge.of(source), progress)
    inputs = trainer.reader_inputs(data.relations)
    # The SVM must meet the reader on pairs that it has not seen, or it will trust it too much.
    asked = pairs_of(data.questions)
    unseen = _fit_reader([each.without(asked) for each in data.relations], inputs, progress)
    svms, summaries = {}, []
    for preset, settings in PRESETS.items():
        examples = trainer.examples(data.questions, settings, unseen)
        progress.report(f"Searching for the {preset} preset's C and γ")
        best = search_grid(examples, _COSTS, _GAMMAS)
        path = folder / svm_file(preset)
        svms[path] = svm = fit_svm(
            examples,
            feature_groups(settings),
            cost=best.cost,
            gamma=best.gamma,
            preset=preset,
            trained_on=source.info.kind,
        )
        size = len(svm.coefficients)
        summaries.append(
            TrainingSummary(
                str(path), len(data.questions), svm.cost, svm.gamma, size, best.accuracy
            )
        )
    _fit_reader(data.relations, inputs, progress).save(folder / READER_FILE)
    for path, svm in svms.items():
        svm.save(path)
    return summaries


@dataclass(frozen=True)
class _Trainer:
    source: EvidenceSource
    knowledge: WordKnowledge
    progress: Progress

    def reader_inputs(self, relations: Sequence[Relation]) -> dict[Pair, tuple[Array, Array]]:
        pairs = list(dict.fromkeys(pair for relation in relations for pair in relation.pairs))
        inputs = {}
        for done, pair in enumerate(pairs):
            self.progress.report("Reading the pairs of each relation", done, len(pairs))
            inquiry = self._inquiry(PRESETS["default"])
            if found := Portrait.of(pair, inquiry, None).reader_inputs:
                inputs[pair] = found
            inquiry.searches.raise_failure()
        return inputs

    def examples(
        self, questions: Sequence[Question], settings: Settings, reader: RelationReader
    ) -> Examples:
        rows, labels, numbers, stems = [], [], [], []
        stem_numbers: dict[frozenset[str], int] = {}
        for number, question in enumerate(questions):
            self.progress.report(
                f"Scoring for the {settings.preset} preset", number, len(questions)
            )
            inquiry = self._inquiry(settings)
            comparer = Comparer(inquiry, reader)
            for place, choice in enumerate(question.choices):
                forms = comparer.compare(question.stem, choice).forms
                if forms is None:
                    raise SourceError(inquiry.searches.tally.failures[0])
                # The questions take Table 4's forms in turn, so that the SVM meets them all.
                rows.append(forms[number % len(forms)])
                labels.append(place == question.answer)
                numbers.append(number)
                stems.append(stem_numbers.setdefault(frozenset(question.stem.terms), number))
        return Examples(*map(np.array, (rows, labels, numbers, stems)))

    def _inquiry(self, settings: Settings) -> Inquiry:
        return Inquiry(Searches(self.source, self.progress), self.knowledge, settings)


def _fit_reader(
    relations: Sequence[Relation], inputs: dict[Pair, tuple[Array, Array]], progress: Progress
) -> RelationReader:
    progress.report("Fitting the relation reader")
    rows: list[Array] = []
    names: list[str] = []
    for relation in relations:
        backward = relation.name if relation.symmetric else f"{relation.name}, reversed"
        for pair in filter(inputs.__contains__, relation.pairs):
            rows += inputs[pair]
            names += [relation.name, backward]
    network = MLPClassifier((_HIDDEN_UNITS,), alpha=0.03, max_iter=_EPOCHS, random_state=0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # Stopping early is meant.
        network.fit(np.array(rows), names)
    (hidden, output), (hidden_bias, output_bias) = network.coefs_, network.intercepts_
    return RelationReader(network.classes_.tolist(), hidden, hidden_bias, output, output_bias)
