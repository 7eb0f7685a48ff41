"""The evaluations of `relsim evaluate`, with its options as arguments."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from relsim_core.analogy.solver import Solver
from relsim_core.api.results import ResultList
from relsim_core.api.warning import FilePath, warn, warning_of_files
from relsim_core.api.words import Words, check_count
from relsim_core.documents.result_tables import result_html
from relsim_core.errors import InputError
from relsim_core.evaluation import categories, completion, similarity
from relsim_core.evaluation.benchmark import solving
from relsim_core.evaluation.benchmark.answers import refuse_made_up
from relsim_core.evaluation.benchmark.scorecard import PAPER_FOLDS, Scorecard
from relsim_core.evaluation.benchmark.study import run_study
from relsim_core.evaluation.completion_score import CompletionScore
from relsim_core.evaluation.completion_sets import Sampling, read_completion_set
from relsim_core.evidence.opening import TEACHING
from relsim_core.symmetric.arithmetic import Arithmetic, arithmetic_named
from relsim_core.symmetric.categories.methods import CategoryAlgorithm
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.tasks.progress import Progress
from relsim_core.text.category_tables import read_category_table
from relsim_core.text.pair_lists import read_ratings
from relsim_core.text.pairs import Question
from relsim_core.text.questions import read_questions

Names = str | Sequence[str | int]
"""A list, or text with commas between the items."""

for _kind in similarity.SimilarityScore, similarity.AntonymyScore, Scorecard, CompletionScore:
    _kind._repr_html_ = result_html  # type: ignore[union-attr]


def evaluate_analogies(
    questions: FilePath | Iterable[Question],
    solver: Solver | None = None,
    *,
    vectors: Words | FilePath | None = None,
    study: bool = False,
    folds: int = PAPER_FOLDS,
    seed: int = 0,
    encoding: str | None = None,
) -> Scorecard:
    """`vectors` are measured too, as baselines. A `study` fits its own SVMs, in `folds`."""
    with warning_of_files(encoding):
        if isinstance(questions, str | PathLike):
            questions = read_questions(Path(questions), need_answers=True)
    own, solver = _words(vectors).imported if vectors else None, solver or Solver()
    if study:
        card = run_study(solver, list(questions), folds=folds, seed=seed, vectors=own).scorecard
    else:
        card = solving.evaluate_analogies(solver, list(questions), vectors=own).scorecard
    warn(card.warning, *card.cautions)
    return card


def evaluate_completion(
    path: FilePath,
    model: Solver | Words | FilePath | None = None,
    *,
    method: Arithmetic = "3cosadd",
    each: int | None = None,
    seed: int = 0,
    held_out: bool | None = None,
    columns: Names = (),
    encoding: str | None = None,
) -> CompletionScore:
    """Measures a solver, or a file of vectors by `method`. `each` limits a section's questions, and
    `held_out` says whether to keep only BATS's held-out relations."""
    model = model or Solver()
    sampling = Sampling(
        isinstance(model, Solver), each and check_count("each", each), seed, held_out
    )
    with warning_of_files(encoding):
        asked = read_completion_set(Path(path), sampling, _names(columns))
    if isinstance(model, Solver):
        refuse_made_up(model)
        score = completion.evaluate_completion(model, asked.questions, Progress(), asked.notes)
    else:
        how = asked.questions, arithmetic_named(method), Progress(), asked.notes
        score = completion.evaluate_vectors(_words(model).imported, *how)
    warn(score.warning)
    return score


def evaluate_similarity(
    path: FilePath,
    model: Words | FilePath = "default",
    *,
    seed: int = 0,
    columns: Names = (),
    encoding: str | None = None,
) -> similarity.SimilarityScore:
    with warning_of_files(encoding):
        ratings = read_ratings(Path(path), _names(columns))
    words = _words(model)
    if isinstance(words.model, ImportedModel):
        score = similarity.evaluate_imported(words.model, ratings, abs(seed))
    else:
        named = words.models, words.name, ratings, words.parameters
        score = similarity.evaluate_named_model(*named, abs(seed))
    warn(score.warning)
    return score


def evaluate_antonymy(
    path: FilePath,
    *,
    source: FilePath = "bundled",
    columns: Names = (),
    encoding: str | None = None,
) -> similarity.AntonymyScore:
    """The pairs are rated 1 for antonyms and 0 for synonyms."""
    with warning_of_files(encoding):
        rated = read_ratings(Path(path), _names(columns)).pairs
    score = similarity.evaluate_antonymy(_words(Words(source=source)).models.antonymy, rated)
    warn(score.warning)
    return score


def evaluate_categories(
    path: FilePath,
    names: Names = (),
    *,
    source: FilePath = "bundled",
    seeds: Sequence[int] = (4, 10, 20, 40),
    draws: int = 20,
    seed: int = 0,
    method: str = CategoryAlgorithm.method,
    graph: str | None = None,
    columns: Names = (),
    encoding: str | None = None,
) -> ResultList[categories.CategoryScore]:
    """A score for each count of `seeds`, on the categories named, or on "all"."""
    with warning_of_files(encoding):
        table = read_category_table(Path(path), _names(columns))
    scores = categories.evaluate_categories(
        _words(Words(source=source)).models.lexicon,
        table,
        categories.named_categories(table, _names(names)),
        seeds,
        check_count("draws", draws),
        CategoryAlgorithm.named(method, graph),
        seed,
    )
    warn(scores[0].warning)
    return ResultList(scores, f"Means over {draws:,} draws of the seeds")


def _words(model: Words | FilePath) -> Words:
    words = model if isinstance(model, Words) else Words(model)
    if words.source == TEACHING:
        raise InputError("The teaching corpus is made up, so nothing is measured on it.")
    return words


def _names(names: Names) -> list[str]:
    return [str(each).strip() for each in (names.split(",") if isinstance(names, str) else names)]
