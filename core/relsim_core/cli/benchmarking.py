"""`relsim evaluate analogies`."""

from collections.abc import Callable
from typing import Any

from relsim_core.analogy.solver import Solver
from relsim_core.cli.options import Arguments, open_solver
from relsim_core.cli.output import print_json, print_table, terminal_progress, warn
from relsim_core.cli.solver_workers import solver_workers
from relsim_core.cli.vector_options import open_vectors
from relsim_core.documents.benchmark_files import write_rows
from relsim_core.documents.overwriting import check_outputs
from relsim_core.errors import InputError, SourceError
from relsim_core.evaluation.benchmark import findings
from relsim_core.evaluation.benchmark.csv_rows import feature_rows, question_rows
from relsim_core.evaluation.benchmark.published import PUBLISHED, PUBLISHED_NOTE
from relsim_core.evaluation.benchmark.scorecard import SVM, Scorecard, Study
from relsim_core.evaluation.benchmark.solving import evaluate_analogies
from relsim_core.evaluation.benchmark.summary import Evaluation
from relsim_core.evaluation.benchmark.versions import VERSIONS_NOTE
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Question
from relsim_core.text.questions import read_questions


def analogies(arguments: Arguments) -> None:
    if options := study_options(arguments):
        raise InputError(f"--{next(iter(options))} belongs to a study. Add --study.")

    def evaluate(
        solver: Solver, questions: list[Question], progress: Progress, vectors: ImportedModel | None
    ) -> Evaluation:
        workers = solver_workers(arguments, solver, len(questions))
        return evaluate_analogies(solver, questions, progress, vectors=vectors, workers=workers)

    run_benchmark(arguments, evaluate)


def study_options(arguments: Arguments) -> dict[str, Any]:
    given = {"folds": arguments.folds, "seed": arguments.seed}
    return {name: value for name, value in given.items() if value is not None}


def run_benchmark(arguments: Arguments, evaluate: Callable[..., Evaluation]) -> None:
    inputs = arguments.file, arguments.vectors, arguments.svm, arguments.source
    check_outputs([arguments.export, arguments.features], inputs)
    questions = read_questions(arguments.file, need_answers=True)
    vectors, solver = open_vectors(arguments), open_solver(arguments)
    with terminal_progress() as progress:
        evaluation = evaluate(solver, questions, progress, vectors=vectors)
    card = evaluation.scorecard
    for caution in card.cautions:
        warn(caution)
    if arguments.json:
        print_json(card.to_json())
    else:
        _print_scorecard(card)
    for path, rows in ((arguments.export, question_rows), (arguments.features, feature_rows)):
        if path:
            write_rows(path, rows(evaluation))
    if card.failures:
        raise SourceError(card.warning)


def _print_scorecard(card: Scorecard) -> None:
    print(f"{findings.headline(card)}. {findings.conditions(card)}\n\n{findings.FORCED_NOTE}")
    print_table(
        ("method", ">forced accuracy", ">Fisher's p against the SVM"),
        [
            (name, rate, "" if name == SVM else findings.p_text(card.fisher[SVM][name]))
            for name, rate in card.methods.items()
        ],
    )
    if groups := card.groups:
        print()
        print_table(
            ("group", ">questions", ">accuracy"),
            [(name, each.questions, f"{each.accuracy:.1%}") for name, each in groups.items()],
        )
    print(f"\n{findings.on_groups(card)}")
    print_table(
        ("feature group", ">without it", ">alone"),
        [(name, rate, card.group_alone[name]) for name, rate in card.without_group.items()],
    )
    print(f"\n{findings.on_patterns(card)}\n\n{findings.on_confidence(card)}")
    if bins := card.reliability.bins:
        print_table(
            ("confidence", ">picks", ">mean stated", ">right"),
            [(each.span, each.picks, f"{each.stated:.1%}", each.right) for each in bins],
        )
    if card.study:
        _print_study(card.study)
    print(f"\n{PUBLISHED_NOTE}")
    print_table(
        ("published", ">accuracy", "from"),
        [(each.name, f"{each.accuracy:.1%}", each.cited_from) for each in PUBLISHED],
    )


def _print_study(study: Study) -> None:
    versions = list(study.versions.values())
    print(f"\nTable 4. {VERSIONS_NOTE}")
    print_table(
        ("method", *(f">{name}" for name in study.versions)),
        [(name, *(f"{each[name].value:.1%}" for each in versions)) for name in versions[0]],
    )
    print("\nDepartures from the paper:", *study.departures, sep="\n- ")
