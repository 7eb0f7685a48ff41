"""Exact intervals, Fisher's tests and reliability. Shares of ties can make a count fractional;
it is rounded to whole questions for the intervals and tests."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import fsum
from statistics import fmean

from scipy.stats import binomtest, fisher_exact

from relsim_core.evaluation.benchmark.scorecard import (
    ConfidenceBin,
    QuestionResult,
    Rate,
    Reliability,
)

_BIN_EDGES = (0.0, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95, 1.0)


def rate_of(credits: Sequence[float]) -> Rate:
    interval = binomtest(_right(credits), len(credits)).proportion_ci(0.95, method="exact")
    return Rate(fmean(credits), (float(interval.low), float(interval.high)))


def fisher_tests(credits: Mapping[str, Sequence[float]]) -> dict[str, dict[str, float]]:
    counts = {name: (_right(each), len(each) - _right(each)) for name, each in credits.items()}
    tests = {name: dict.fromkeys(counts, 1.0) for name in counts}
    for one, other in combinations(counts, 2):
        p_value = float(fisher_exact([counts[one], counts[other]]).pvalue)
        tests[one][other] = tests[other][one] = p_value
    return tests


def reliability_of(outcomes: Sequence[QuestionResult]) -> Reliability:
    binned: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
    for outcome in outcomes:
        if outcome.confidence is not None:
            place = bisect_right(_BIN_EDGES[1:-1], outcome.confidence)
            binned[place].append((outcome.confidence, outcome.is_right))
    bins = []
    for place, picks in sorted(binned.items()):
        stated, right = zip(*picks, strict=True)
        low, high = _BIN_EDGES[place : place + 2]
        bins.append(ConfidenceBin(low, high, len(picks), fmean(stated), rate_of(right)))
    gaps = [abs(each.stated - each.right.value) for each in bins]
    return Reliability(
        tuple(bins),
        next((each for each in bins if each.low < 0.8 < each.high), None),
        fmean(gaps, [each.picks for each in bins]) if bins else None,
    )


def _right(credits: Sequence[float]) -> int:
    return round(fsum(credits))
