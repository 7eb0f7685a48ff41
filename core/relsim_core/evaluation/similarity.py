"""The talk's protocol for word similarity: Spearman's ρ against people's ratings, as the mean
over ten splits, each tuned on a quarter of the pairs and scored on the rest."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import product
from statistics import fmean
from typing import Any

import numpy as np
from scipy.stats import mannwhitneyu, spearmanr

from relsim_core.storage.formats import Array
from relsim_core.symmetric.similarity import SimilarityModel, Tuning
from relsim_core.tasks.progress import Progress
from relsim_core.text.pair_lists import RatedPair
from relsim_core.text.pairs import Pair

SPLITS = 10
LEAST_PAIRS_TO_SPLIT = 40
GRID: dict[str, tuple[Any, ...]] = {
    "alpha": (0.03, 0.1, 0.3, 7.0),
    "beta": (0.0, 1.0, 2.0, 4.0, 7.0),
    "n": (10, 50, 250),
    "gamma": (0.2, 0.4, 0.6, 0.8),
}
"""Each reaches the talk's own value."""

TALK_ANTONYMS = (
    Pair("new", "old"),
    Pair("narrow", "wide"),
    Pair("necessary", "unnecessary"),
    Pair("bottom", "top"),
    Pair("absence", "presence"),
    Pair("receive", "send"),
    Pair("fail", "succeed"),
)


@dataclass(frozen=True)
class SimilarityScore:
    pairs: int
    unknown: int
    """Pairs that the model cannot score. They are kept, at the median score."""
    unknown_words: list[str]
    spearman: float | None
    """On all pairs, with no tuning. None where it is undefined."""
    split_spearman: float | None
    """The mean over the splits' test parts. None for too few pairs."""
    by_part_of_speech: dict[str, float | None]
    """Likewise, for each part of speech within the test parts."""
    tuned: list[dict[str, float]]
    """What each split chose."""


def evaluate_similarity(
    model_for: Callable[[Tuning], SimilarityModel],
    rated: Sequence[RatedPair],
    tuning: Tuning,
    free: Sequence[str],
    seed: int = 0,
    progress: Progress | None = None,
) -> SimilarityScore:
    """`free` names the fields of `tuning` that each split may choose."""
    pairs, ratings = [each.pair for each in rated], np.array([each.rating for each in rated])
    model = model_for(tuning)
    untuned = model.similarities(pairs)
    words = sorted({term for n in np.flatnonzero(np.isnan(untuned)) for term in pairs[n].terms})
    alone = model.similarities([Pair(word, word) for word in words])
    score = SimilarityScore(
        pairs=len(pairs),
        unknown=int(np.isnan(untuned).sum()),
        unknown_words=[word for word, own in zip(words, alone, strict=True) if np.isnan(own)],
        spearman=_spearman(_filled(untuned), ratings),
        split_spearman=None,
        by_part_of_speech={},
        tuned=[],
    )
    if len(pairs) < LEAST_PAIRS_TO_SPLIT:
        return score

    grid = [dict(zip(free, values, strict=True)) for values in product(*(GRID[f] for f in free))]
    scores = []
    for done, point in enumerate(grid):
        (progress or Progress()).report("Scoring each setting", done, len(grid))
        scores.append(_filled(model_for(Tuning(**asdict(tuning) | point)).similarities(pairs)))
    chance, tests, chosen = np.random.default_rng(seed), [], []
    for _ in range(SPLITS):
        development, test = np.split(chance.permutation(len(pairs)), [len(pairs) // 4])
        fits = [_spearman(each[development], ratings[development]) or 0.0 for each in scores]
        tests.append(test)
        chosen.append(int(np.argmax(fits)))

    def mean_within(wanted: Array) -> float | None:
        parts = [(scores[n], test[wanted[test]]) for n, test in zip(chosen, tests, strict=True)]
        found = [rho for s, part in parts if (rho := _spearman(s[part], ratings[part])) is not None]
        return fmean(found) if found else None

    tags = np.array([each.part_of_speech or "" for each in rated])
    return replace(
        score,
        split_spearman=mean_within(np.ones(len(pairs), bool)),
        by_part_of_speech={
            tag: mean_within(tags == tag) for tag in sorted({*tags.tolist()} - {""})
        },
        tuned=[grid[n] for n in chosen] if free else [],
    )


def deciles(
    model: SimilarityModel, pairs: Sequence[Pair], among: Sequence[Pair]
) -> list[int | None]:
    """The talk's table of antonyms: each pair's score as a decile of the scores of `among`,
    from 1 (least similar) to 10."""
    background = model.similarities(among)
    background = background[~np.isnan(background)]
    return [
        None
        if np.isnan(score) or not len(background)
        else min(10, 1 + int(10 * np.mean(background < score)))
        for score in model.similarities(pairs)
    ]


def area_under_curve(scores: Array, is_positive: Array) -> float:
    """The chance that a positive outscores a negative. An unknown pair takes the median score."""
    scores = _filled(scores)
    positive, negative = scores[is_positive], scores[~is_positive]
    return float(mannwhitneyu(positive, negative).statistic / (len(positive) * len(negative)))


def _filled(scores: Array) -> Array:
    known = scores[~np.isnan(scores)]
    return np.nan_to_num(scores, nan=np.median(known) if len(known) else 0.0)


def _spearman(scores: Array, ratings: Array) -> float | None:
    if len(np.unique(scores)) < 2 or len(np.unique(ratings)) < 2:
        return None
    return float(spearmanr(scores, ratings).statistic)
