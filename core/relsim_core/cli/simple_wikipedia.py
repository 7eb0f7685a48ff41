"""`relsim index simplewiki`."""

from dataclasses import asdict

from relsim_core.cli.indexing import print_index_summary
from relsim_core.cli.options import Arguments
from relsim_core.cli.output import terminal_progress
from relsim_core.evidence.index.simple_wikipedia import index_simple_wikipedia


def download(arguments: Arguments) -> None:
    with terminal_progress() as progress:
        summary = index_simple_wikipedia(arguments.index, progress, arguments.contact)
    print_index_summary(arguments, asdict(summary), summary.skipped)
