"""`relsim evaluate analogies --study`."""

from functools import partial

from relsim_core.cli.benchmarking import run_benchmark, study_options
from relsim_core.cli.options import Arguments
from relsim_core.errors import InputError
from relsim_core.evaluation.benchmark.study import run_study


def study(arguments: Arguments) -> None:
    if arguments.svm:
        raise InputError("A study fits its own SVMs, so it takes no --svm.")
    if arguments.workers:
        raise InputError("A study scores its questions in one process, so it takes no --workers.")
    run_benchmark(arguments, partial(run_study, **study_options(arguments)))
