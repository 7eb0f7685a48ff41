"""`relsim evaluate completion`."""

from relsim_core.cli.options import Arguments, open_solver, refuse_teaching
from relsim_core.cli.output import print_json, print_table, terminal_progress, warn
from relsim_core.cli.vector_options import arithmetic_of, open_vectors
from relsim_core.documents.benchmark_files import write_rows
from relsim_core.documents.overwriting import check_outputs
from relsim_core.evaluation.completion import evaluate_completion, evaluate_vectors
from relsim_core.evaluation.completion_score import CompletionScore, percent
from relsim_core.evaluation.completion_sets import HELD_OUT_NOTE, Sampling, read_completion_set
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.text.msr_files import msr_files

_MISSES_SHOWN = 10


def evaluate(arguments: Arguments) -> None:
    refuse_teaching(arguments)
    inputs = arguments.path, arguments.vectors, arguments.source, *(msr_files(arguments.path) or ())
    check_outputs([arguments.export], inputs)
    sampling = Sampling(
        for_solver=not arguments.vectors,
        each=arguments.each if arguments.each_is_given else None,
        seed=arguments.seed,
        held_out=arguments.relations and arguments.relations == "held-out",
    )
    asked = read_completion_set(arguments.path, sampling, arguments.columns)
    for note in asked.notes:
        warn(note + (" --relations all measures every one." if note == HELD_OUT_NOTE else ""))
    model = open_vectors(arguments) or open_solver(arguments)
    with terminal_progress() as progress:
        if isinstance(model, ImportedModel):
            method = arithmetic_of(arguments)
            score = evaluate_vectors(model, asked.questions, method, progress, asked.notes)
        else:
            score = evaluate_completion(model, asked.questions, progress, asked.notes)
    if score.warning:
        warn(score.warning)
    if arguments.json:
        print_json(score.to_json())
    else:
        _print_score(score)
    if arguments.export:
        write_rows(arguments.export, (each.row() for each in score.outcomes))


def _print_score(score: CompletionScore) -> None:
    print(score.headline)
    if score.accuracy is None:
        return
    if score.groups:
        print()
        print_table(
            ("section", ">questions", ">answered", ">first", ">in the top ten"),
            [
                (name, f"{t.questions:,}", f"{t.answered:,}", *map(percent, (t.accuracy, t.top_10)))
                for name, t in score.groups.items()
            ],
        )
    if len(score.by_place) > 1:
        print()
        print_table(
            ("gap at", ">in the top ten"), [(k, percent(v)) for k, v in score.by_place.items()]
        )
    if misses := score.misses:
        shown = misses[:: -(-len(misses) // _MISSES_SHOWN)]
        print(f"\n{len(shown)} of the {len(misses):,} misses; --json and --export have them all.")
        print_table(
            ("question", "answer", "came first", "the answer's rank"),
            [(m.question, m.question.answers[0], m.first or "nothing", m.standing) for m in shown],
        )
