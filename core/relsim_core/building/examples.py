"""The SVMs' rows. The corpus is searched once, and each model's features are filled in after."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.words import WordKnowledge
from relsim_core.analogy.features.pair import PairFeatures
from relsim_core.analogy.features.rows import FeatureExtractor
from relsim_core.analogy.settings import PRESETS, Settings
from relsim_core.analogy.svm.fitting import Examples
from relsim_core.errors import SourceError
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import EvidenceSource
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair, Question


class ExampleBuilder:
    def __init__(self, source: EvidenceSource, progress: Progress) -> None:
        self._source, self._progress = source, progress
        self._knowledge = WordKnowledge.of(source)
        self.reader_inputs: dict[Pair, Array] = {}
        """Of each pair met whose words are known."""

    def meet(self, pairs: Sequence[Pair]) -> None:
        for done, pair in enumerate(pairs):
            self._progress.report("Reading the pairs of each relation", done, len(pairs))
            lookup = self._lookup(PRESETS["default"])
            self._note(PairFeatures.of(pair, lookup, None))
            lookup.searches.raise_failure()

    def examples(self, questions: Sequence[Question], settings: Settings) -> Examples:
        """With the reader silent, and with no columns for an encoder."""
        rows, labels, numbers, stems = [], [], [], []
        stem_numbers: dict[frozenset[str], int] = {}
        for number, question in enumerate(questions):
            step = f"Scoring for the {settings.preset} preset"
            self._progress.report(step, number, len(questions))
            lookup = self._lookup(settings)
            extractor = FeatureExtractor(lookup, None)
            for place, choice in enumerate(question.choices):
                forms = extractor.compare(question.stem, choice).forms
                if forms is None:
                    raise SourceError(lookup.searches.tally.failures[0])
                # The questions take Table 4's forms in turn, so that the SVM meets them all.
                rows.append(forms[number % len(forms)])
                labels.append(place == question.answer)
                numbers.append(number)
                stems.append(stem_numbers.setdefault(frozenset(question.stem.terms), number))
            for pair in (question.stem, *question.choices) if settings.extended else ():
                self._note(extractor.pair_features(pair))
        return Examples(np.array(rows), np.array(labels), np.array(numbers), np.array(stems))

    def _note(self, pair_features: PairFeatures) -> None:
        if pair_features.reader_inputs is not None:
            self.reader_inputs[pair_features.pair] = pair_features.reader_inputs

    def _lookup(self, settings: Settings) -> PairLookup:
        return PairLookup(Searches(self._source, self._progress), self._knowledge, settings)


def with_group(
    examples: Examples,
    questions: Sequence[Question],
    columns: Sequence[int],
    vectors: dict[Pair, Array],
    compute: Callable[[Array, Array], Iterable[float]],
) -> Examples:
    """Fills these columns, which may lie past the last, for the pairs that have vectors."""
    added = max(max(columns) + 1 - examples.rows.shape[1], 0)
    rows = np.pad(examples.rows, ((0, 0), (0, added)), constant_values=np.nan)
    compared = ((question.stem, pair) for question in questions for pair in question.choices)
    for row, (stem, choice) in zip(rows, compared, strict=True):
        if stem in vectors and choice in vectors:
            row[columns] = list(compute(vectors[stem], vectors[choice]))
    return replace(examples, rows=rows)
