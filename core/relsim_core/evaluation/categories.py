"""The talk's protocol for categories: seeds drawn at random, scored on all the other words."""

import random
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from relsim_core.errors import InputError
from relsim_core.evaluation.coverage import unknown_warning
from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.methods import CategoryAlgorithm
from relsim_core.symmetric.categories.nodes import read_nodes
from relsim_core.symmetric.categories.propagation import NO, UNLABELLED, YES
from relsim_core.symmetric.categories.running import propagate, word_graph
from relsim_core.symmetric.categories.seeds import MAX_SEEDS, Seeds
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.tasks.progress import Progress
from relsim_core.text.category_tables import CategoryTable

TALK_CATEGORIES = ("animal", "food", "clothing", "tool")


@dataclass(frozen=True)
class CategoryMetrics:
    """Each is a mean over draws. An unlabelled word counts as wrong, and as a missed member."""

    accuracy: float
    f1: float
    precision: float
    recall: float
    unlabelled: float
    """The share of words that are unknown or that no label reached."""


@dataclass(frozen=True)
class CategoryScore:
    seeds: int
    """Half of them belong."""
    words: int
    unknown: int
    mean: CategoryMetrics
    by_category: dict[str, CategoryMetrics]
    warning: str = ""

    def to_json(self) -> dict[str, Any]:
        record = asdict(self)
        return {**record.pop("mean"), **record}


def metrics_of(labels: Array, belongs: Array) -> CategoryMetrics:
    found, claimed, members = (
        np.sum(belongs & (labels == YES)),
        np.sum(labels == YES),
        belongs.sum(),
    )
    return CategoryMetrics(
        accuracy=float(np.mean(labels == np.where(belongs, YES, NO))),
        f1=float(2 * found / (claimed + members)),
        precision=float(found / max(claimed, 1)),
        recall=float(found / members),
        unlabelled=float(np.mean(labels == UNLABELLED)),
    )


def evaluate_categories(
    lexicon: Lexicon,
    table: CategoryTable,
    categories: Sequence[str],
    seed_counts: Sequence[int],
    draws: int,
    algorithm: CategoryAlgorithm,
    random_seed: int = 0,
    progress: Progress | None = None,
) -> list[CategoryScore]:
    """A score for each count of seeds, over those of `categories` that are large enough for it.
    Every algorithm gets the same draws, and an unknown word is drawn like any other."""
    progress = progress or Progress()
    plan = _plan(table, categories, seed_counts)
    words = sorted(table.words)
    nodes = read_nodes(lexicon, words)
    if not nodes:
        raise InputError("None of the table’s words is known to this source.")
    graph = word_graph(algorithm.graph, lexicon, nodes, progress)
    places = np.array([nodes.numbers.get(word, len(nodes)) for word in words])

    def one_draw(category: str, count: int, draw: int) -> CategoryMetrics:
        progress.report(f"Sorting from {count} seeds", draw, draws)
        belongs = np.array([word in table.members[category] for word in words])
        chance = random.Random(f"{random_seed} {category} {count} {draw}")
        yes, no = (
            chance.sample(np.flatnonzero(s).tolist(), count // 2) for s in (belongs, ~belongs)
        )
        labels = Seeds(tuple(words[n] for n in yes), tuple(words[n] for n in no)).labels(nodes)
        if labels.any():
            labels = propagate(algorithm.method, graph, labels, progress).labels
        labels = np.append(labels, UNLABELLED)[places]
        return metrics_of(np.delete(labels, yes + no), np.delete(belongs, yes + no))

    scores, unknown = [], [word for word in words if word not in nodes.numbers]
    warning = unknown_warning(unknown, len(words))
    for count, names in plan.items():
        metrics = {name: _mean([one_draw(name, count, n) for n in range(draws)]) for name in names}
        mean = _mean([*metrics.values()])
        scores.append(CategoryScore(count, len(words), len(unknown), mean, metrics, warning))
    return scores


def named_categories(table: CategoryTable, asked: Sequence[str]) -> list[str]:
    """Those asked for, every one for “all”, or the default ones for none."""
    names = [name for each in asked if (name := " ".join(each.lower().split()))]
    return [*table.members] if names == ["all"] else names or [*default_categories(table)]


def default_categories(table: CategoryTable) -> tuple[str, ...]:
    """The talk's four where the table has them, and otherwise all of its own."""
    has_four = all(name in table.members for name in TALK_CATEGORIES)
    return TALK_CATEGORIES if has_four else tuple(table.members)


def _plan(
    table: CategoryTable, categories: Sequence[str], seed_counts: Sequence[int]
) -> dict[int, list[str]]:
    for name in categories:
        if name not in table.members:
            raise InputError(f"“{name}” is not a category. There are: {', '.join(table.members)}.")
    sizes = {name: len(table.members[name]) for name in categories}
    plan = {}
    for count in seed_counts:
        if count % 2 or not 0 < count <= MAX_SEEDS:
            raise InputError(f"A count of seeds must be even, from 2 to {MAX_SEEDS}, not {count}.")
        if names := [
            n for n, size in sizes.items() if count / 2 < size <= len(table.words) - count / 2
        ]:
            plan[count] = names
    if not plan:
        raise InputError("No category has enough words for so many seeds. Ask for fewer.")
    return plan


def _mean(metrics: list[CategoryMetrics]) -> CategoryMetrics:
    return CategoryMetrics(
        *np.mean([list(vars(each).values()) for each in metrics], axis=0).tolist()
    )
