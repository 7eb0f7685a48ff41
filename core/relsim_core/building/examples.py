"""The SVMs' rows: the features of each choice of each training question."""

from collections.abc import Sequence

import numpy as np

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.word_knowledge import WordKnowledge
from relsim_core.analogy.features.groups import FeatureGroup
from relsim_core.analogy.features.rows import FeatureExtractor
from relsim_core.analogy.settings import PRESETS
from relsim_core.analogy.svm.fitting import Examples
from relsim_core.errors import SourceError
from relsim_core.evaluation.benchmark.tuning import examples_of
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import EvidenceSource
from relsim_core.relations.bridge_reader import BridgeReader
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Question


def gather_examples(
    questions: Sequence[Question],
    source: EvidenceSource,
    further: Sequence[FeatureGroup],
    bridges: BridgeReader | None,
    progress: Progress,
) -> Examples:
    """For the default preset, or without bridges for the paper's."""
    settings, knowledge = PRESETS["default" if bridges else "paper"], WordKnowledge.of(source)
    features = []
    for number, question in enumerate(questions):
        progress.report(f"Scoring for the {settings.preset} preset", number, len(questions))
        lookup = PairLookup(Searches(source, progress.quiet()), knowledge, settings, bridges)
        extractor, rows = FeatureExtractor(lookup, further), []
        for choice in question.choices:
            forms = extractor.compare(question.stem, choice).forms
            if forms is None:
                raise SourceError(lookup.searches.tally.failures[0])
            # The questions take Table 4's forms in turn, so that the SVM meets them all.
            rows.append(forms[number % len(forms)])
        features.append(np.array(rows))
    return examples_of(questions, features)
