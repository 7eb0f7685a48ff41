"""The talk's protocol for word similarity: Spearman's ρ against people's ratings, as the mean
over ten splits, each tuned on a quarter of the pairs and scored on the rest."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from itertools import product
from statistics import fmean
from typing import Any

import numpy as np
from scipy.stats import mannwhitneyu, spearmanr

from relsim_core.errors import InputError
from relsim_core.evaluation.coverage import unknown_in_pairs
from relsim_core.storage.formats import Array
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.symmetric.models import MODELS, WordModels
from relsim_core.symmetric.similarity import SimilarityModel, Tuning
from relsim_core.tasks.progress import Progress
from relsim_core.text.pair_lists import RatedPair, Ratings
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
    known_spearman: float | None
    """On the pairs that the model can score, which is the figure that gensim reports."""
    split_spearman: float | None
    """The mean over the splits' test parts. None for too few pairs."""
    by_part_of_speech: dict[str, float | None]
    """Likewise, for each part of speech within the test parts."""
    tuned: list[dict[str, float]]
    """What each split chose."""
    warning: str = ""
    columns: dict[str, str] = field(default_factory=dict)
    """Where in the file the words and the rating were found."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class AntonymyScore:
    pairs: int
    unknown: int
    auc: float | None
    """With an unknown pair at the median score. None when no pair is known."""
    known_auc: float | None
    warning: str

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def evaluate_named_model(
    models: WordModels,
    name: str,
    ratings: Ratings,
    parameters: Mapping[str, str],
    seed: int = 0,
    progress: Progress | None = None,
) -> SimilarityScore:
    """Each split tunes those of the model's parameters that are not given."""
    tuning = Tuning().changed(parameters)
    models.model(name, tuning)  # Refuses a wrong name.
    fixed = set(map(Tuning.field, parameters))
    free = [each for each in MODELS[name].parameters if each not in fixed]
    model_for = partial(models.model, name)
    score = evaluate_similarity(model_for, ratings.pairs, tuning, free, seed, progress)
    return replace(score, columns=ratings.columns)


def evaluate_imported(model: ImportedModel, ratings: Ratings, seed: int = 0) -> SimilarityScore:
    """Vectors that were trained on tagged text know a pair by its tags."""
    rated = [
        replace(each, pair=each.tagged)
        if each.tagged and model.pair_vectors(each.tagged) is not None
        else each
        for each in ratings.pairs
    ]
    score = evaluate_similarity(lambda _: model, rated, Tuning(), (), seed)
    return replace(score, columns=ratings.columns)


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
    known = ~np.isnan(untuned)
    unknown_words, warning = unknown_in_pairs(model.similarities, pairs)
    score = SimilarityScore(
        pairs=len(pairs),
        unknown=int(np.sum(~known)),
        unknown_words=unknown_words,
        spearman=_spearman(_filled(untuned), ratings),
        known_spearman=_spearman(untuned[known], ratings[known]),
        split_spearman=None,
        by_part_of_speech={},
        tuned=[],
        warning=warning,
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


def evaluate_antonymy(
    antonymy: Callable[[Sequence[Pair]], Array], rated: Sequence[RatedPair]
) -> AntonymyScore:
    if {each.rating for each in rated} != {0, 1}:
        raise InputError("The pairs must be rated 1 (antonyms) or 0 (synonyms), with some of each.")
    pairs, opposite = [each.pair for each in rated], np.array([each.rating == 1 for each in rated])
    scores = antonymy(pairs)
    known = ~np.isnan(scores)
    has_both = len(np.unique(opposite[known])) == 2
    return AntonymyScore(
        pairs=len(pairs),
        unknown=int(np.sum(~known)),
        auc=area_under_curve(scores, opposite) if known.any() else None,
        known_auc=area_under_curve(scores[known], opposite[known]) if has_both else None,
        warning=unknown_in_pairs(antonymy, pairs)[1],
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
