"""`relsim evaluate analogies`. The evaluation is imported only when run: it brings in scipy."""

from pathlib import Path

from relsim_core.cli.options import Arguments, Commands, open_solver, positive
from relsim_core.cli.output import print_json, print_table, terminal_progress
from relsim_core.documents.benchmark_files import write_rows
from relsim_core.errors import InputError, SourceError
from relsim_core.evaluation.benchmark import findings
from relsim_core.evaluation.benchmark.published import PUBLISHED, PUBLISHED_NOTE
from relsim_core.evaluation.benchmark.scorecard import PAPER_FOLDS, SVM, Scorecard, Study
from relsim_core.evaluation.benchmark.versions import VERSIONS_NOTE
from relsim_core.text.questions import read_questions


def add_evaluation(kinds: Commands) -> None:
    parser = kinds.add("analogies", "accuracy on questions with answers", analogies)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--study", action="store_true", help="run the paper's experiments, fitting SVMs in folds"
    )
    parser.add_argument("--folds", type=positive, help=f"of a study ({PAPER_FOLDS})")
    parser.add_argument("--seed", type=int, help="deals the stems into a study's folds (0)")
    parser.add_argument("--export", type=Path, metavar="CSV", help="save a row for each question")
    parser.add_argument("--features", type=Path, metavar="CSV", help="save a row for each choice")


def analogies(arguments: Arguments) -> None:
    from relsim_core.evaluation.benchmark.sheets import feature_rows, question_rows
    from relsim_core.evaluation.benchmark.solving import evaluate_analogies

    options = {name: v for name in ("folds", "seed") if (v := getattr(arguments, name)) is not None}
    _check(arguments, options)
    questions, solver = read_questions(arguments.file, need_answers=True), open_solver(arguments)
    with terminal_progress() as progress:
        if arguments.study:
            from relsim_core.evaluation.benchmark.study import run_study

            evaluation = run_study(solver, questions, progress, **options)
        else:
            evaluation = evaluate_analogies(solver, questions, progress)
    card = evaluation.scorecard
    if arguments.json:
        print_json(card.to_json())
    else:
        _print_scorecard(card)
    for path, rows in ((arguments.export, question_rows), (arguments.features, feature_rows)):
        if path:
            write_rows(path, rows(evaluation))
    if card.failures:
        raise SourceError(card.warning)


def _check(arguments: Arguments, options: dict[str, int]) -> None:
    """Before the long run, not after it."""
    if options and not arguments.study:
        raise InputError(f"--{next(iter(options))} belongs to a study. Add --study.")
    if arguments.study and arguments.svm:
        raise InputError("A study fits its own SVMs, so it takes no --svm.")
    taken = [arguments.file.resolve()]
    for path in filter(None, (arguments.export, arguments.features)):
        if path.resolve() in taken:
            raise InputError(f"{path} is named twice, and would be overwritten.")
        if path.is_dir() or not path.parent.is_dir():
            raise InputError(f"Cannot write {path}: name a file in a folder that exists.")
        taken.append(path.resolve())


def _print_scorecard(card: Scorecard) -> None:
    print(f"{findings.headline(card)}. {findings.conditions(card)}\n\n{findings.FORCED_NOTE}")
    print_table(
        ("method", ">forced accuracy", ">Fisher's p against the SVM"),
        [
            (name, rate, "" if name == SVM else findings.p_text(card.fisher[SVM][name]))
            for name, rate in card.methods.items()
        ],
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
