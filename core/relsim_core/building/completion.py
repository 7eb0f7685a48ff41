"""Fitting the completion ranker on questions drawn from relations."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np

from relsim_core.analogy.completion.arrangements import arrangements_of
from relsim_core.analogy.completion.candidate_pool import CandidatePool
from relsim_core.analogy.completion.ranker import RANKER_FILE, Ranker, softmax
from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.solver import Solver
from relsim_core.building.exclusions import ExcludedPairs
from relsim_core.building.gap_relations import wordnet_relations
from relsim_core.building.inventory import read_inventory
from relsim_core.building.relation_sets import bats_relations, semeval_relations, written_relations
from relsim_core.evaluation.bats import Rows, draw_questions, read_bats
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.gaps import GapQuestion
from relsim_core.text.pairs import Pair

_QUESTIONS = {
    **{"E": 80, "L": 80, "I": 4, "D": 12},
    **{"SemEval": 4, "written": 12, "bridges": 2, "WordNet": 100},
}
"""For each relation of a kind. Grammar answers most questions about inflection."""
_FAMILY_QUESTIONS = {"names": 32, "kind": 24, "nature": 8, "grammar": 6, "part": 6}
_EVERYDAY_QUESTIONS = 80
_EVERYDAY_BRIDGES = ("female-counterpart", "feminine-form-of", "family-counterpart", "young-of")
"""People mostly ask gaps of relations with one right word, so these are drawn more often."""
_UNITS = 96
_EPOCHS = 12
_BATCH = 8
_RATE = 0.003
_DECAY = 0.2
_DROPOUT = 0.15


@dataclass(frozen=True)
class RankingExample:
    """One question's candidates in both arrangements, shape (candidates, features), and which of
    them are right. The ranker is not told which arrangement is which."""

    features: list[str]
    table: Array
    right: Array


@dataclass(frozen=True)
class RankerSummary:
    model: str
    questions: int
    learnt_from: int
    """The questions with a right word among their candidates."""


def train_ranker(
    out: Path, semeval: Path, bats: Path, excluded: ExcludedPairs, progress: Progress
) -> RankerSummary:
    questions, examples = training_questions(semeval, bats, excluded), []
    solver = Solver()
    for done, question in enumerate(questions):
        progress.report("Gathering candidates", done, len(questions))
        if example := ranking_example(question, solver.bridge_lookup()):
            examples.append(example)
    fit_ranker(examples, progress).save(out / RANKER_FILE)
    return RankerSummary(str(out / RANKER_FILE), len(questions), len(examples))


def training_questions(semeval: Path, bats: Path, excluded: ExcludedPairs) -> list[GapQuestion]:
    excluded = excluded.plus(bats_relations(bats)[1])
    relations: dict[str, tuple[int, Rows]] = {
        name: (_QUESTIONS[name[0]], rows) for name, rows in read_bats(bats, held_out=False).items()
    }
    for each in (*semeval_relations(semeval), *written_relations()):
        relations[each.name] = _QUESTIONS[each.collection], _rows(each.pairs)
    for examples in read_inventory():
        name, family = examples.bridge.name, examples.bridge.family
        count = _FAMILY_QUESTIONS.get(family, _QUESTIONS["bridges"])
        count = _EVERYDAY_QUESTIONS if name in _EVERYDAY_BRIDGES else count
        relations[name] = count, _rows(examples.pairs)
    relations |= {name: (_QUESTIONS["WordNet"], rows) for name, rows in wordnet_relations().items()}
    questions = []
    for name, (count, rows) in relations.items():
        kept = [
            [pair for pair in row if pair not in excluded] for row in rows if row[0] not in excluded
        ]
        questions += draw_questions(name, kept, count, seed=0)
    random.Random(0).shuffle(questions)
    return questions


def _rows(pairs: Sequence[Pair]) -> Rows:
    return [list(row) for _, row in groupby(sorted(pairs), key=lambda pair: pair.first)]


def ranking_example(question: GapQuestion, lookup: PairLookup) -> RankingExample | None:
    given, *others = arrangements_of(question)
    pools = [CandidatePool.of(given, lookup, lambda _: True)]
    if not (pools[0].is_rankable and set(question.answers) & set(pools[0].words)):
        return None
    pools += [CandidatePool.of(each, lookup, lambda _: True) for each in others]
    tables, right = [], []
    for pool in pools:
        if pool.is_rankable:
            features, is_answer = pool.features(), np.isin(pool.words, question.answers)
            # The right word in the wrong arrangement is neither right nor wrong.
            kept = ~(is_answer & pool.arrangement.is_swapped)
            tables.append(np.column_stack(list(features.values()))[kept].astype("f2"))
            right.append(is_answer[kept])
    return RankingExample(list(features), np.vstack(tables), np.concatenate(right))


def fit_ranker(examples: Sequence[RankingExample], progress: Progress) -> Ranker:
    """AdamW on the log of the share that each question's right words get together. scikit-learn
    has no such loss over lists."""
    chance, features = np.random.default_rng(0), examples[0].features
    sample = np.vstack([example.table[::50] for example in examples], dtype="f4")
    # A rare flag would otherwise be scaled to a huge value.
    mean, scale = np.nanmean(sample, axis=0), np.maximum(np.nanstd(sample, axis=0), 0.1)
    weights = [
        chance.normal(0, 0.5 / np.sqrt(shape[0]), shape).astype("f4")
        for shape in ((len(features), _UNITS), (_UNITS,), (_UNITS,))
    ]
    ranker = Ranker(features, mean, scale, *weights)
    tables = [ranker.standardised(example.table).astype("f4") for example in examples]
    order = np.concatenate([chance.permutation(len(examples)) for _ in range(_EPOCHS)])
    batches = np.array_split(order, max(len(order) // _BATCH, 1))
    speeds, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    for step, batch in enumerate(batches):
        progress.report("Fitting the ranker", step, len(batches))
        slopes = [_slopes(ranker, tables[n], examples[n].right, chance) for n in batch]
        rate = _RATE * (1 - step / len(batches))
        for weight, speed, square, parts in zip(
            weights, speeds, squares, zip(*slopes, strict=True), strict=True
        ):
            slope = np.mean(parts, axis=0)
            speed += 0.1 * (slope - speed)
            square += max(0.001, 1 / (step + 1)) * (slope**2 - square)
            weight -= rate * (speed / (np.sqrt(square) + 1e-8) + _DECAY * weight)
    return ranker


def _slopes(ranker: Ranker, table: Array, right: Array, chance: np.random.Generator) -> list[Array]:
    """The loss's gradient for `hidden`, `bias` and `output`, with some features dropped."""
    kept = (chance.random((table.shape[1], 1)) >= _DROPOUT).astype("f4") / (1 - _DROPOUT)
    units = np.maximum(table @ (ranker.hidden * kept) + ranker.bias, 0)
    logits = units @ ranker.output
    errors = softmax(logits)
    errors[right] -= softmax(logits[right])
    back = np.outer(errors, ranker.output) * (units > 0)
    return [table.T @ back * kept, back.sum(axis=0), errors @ units]
