"""The features of a file's questions, for an SVM that has yet to be fitted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.method.contexts import gather_contexts, substitute
from relsim_core.analogy.method.patterns import mine_patterns
from relsim_core.analogy.settings import Settings
from relsim_core.analogy.solver import Solver
from relsim_core.errors import SourceError
from relsim_core.evaluation.benchmark.answers import ScoredQuestion
from relsim_core.evidence.searches import Searches
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair, Question


def file_settings(solver: Solver, questions: Sequence[Question], progress: Progress) -> Settings:
    """Section 3.1, step 3: a pattern passes when the file's pairs yield it more than T times."""
    settings = solver.settings
    if not settings.threshold:
        return settings
    given = [pair for question in questions for pair in (question.stem, *question.choices)]
    pairs = dict.fromkeys(each for pair in given for each in (pair, pair.reversed()))
    frequencies: Counter[str] = Counter()
    every_subsequence = replace(settings, min_support=1)
    for done, pair in enumerate(pairs):
        progress.report("Counting the patterns of the file’s pairs", done, len(pairs))
        searches = Searches(solver.source, progress)
        found = gather_contexts(pair, searches) or ()
        stop_on_failure(searches, pair)
        contexts = [(substitute(context, pair), context.times) for context in found]
        for pattern in mine_patterns(contexts, every_subsequence, progress):
            frequencies[pattern.text] += pattern.frequency
    common = frozenset(text for text, times in frequencies.items() if times > settings.threshold)
    return replace(settings, common_patterns=common)


def score_together(
    questions: Sequence[Question], solver: Solver, settings: Settings, searches: Searches
) -> list[ScoredQuestion]:
    """Questions that share their pairs, each of which is looked up once."""
    lookup = PairLookup(searches, solver.knowledge, settings, solver.scorer.models.bridges)
    extractor = solver.scorer.extractor(lookup)
    lookup.read_ahead([questions[0].stem, *questions[0].choices])
    scored = []
    for question in questions:
        lookup.prefetch(question.stem, question.choices)
        compared = [extractor.compare(question.stem, choice) for choice in question.choices]
        stop_on_failure(searches, questions[0].stem)
        symmetries = np.array([[score.value for score in each.scores] for each in compared])
        features = np.array([each.forms[0] for each in compared if each.forms is not None])
        has_evidence = any(each.groups_used for each in compared)
        scored.append(ScoredQuestion(question, symmetries, features, has_evidence))
    return scored


def stop_on_failure(searches: Searches, pair: Pair) -> None:
    if failures := searches.tally.failures:
        raise SourceError(
            f"A search for {pair} failed, and no SVM is fitted to missing counts. {failures[0]}"
        )
