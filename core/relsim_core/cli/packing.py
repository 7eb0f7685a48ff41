"""`relsim pack build`."""

from dataclasses import asdict

from relsim_core.building.pack import build_pack
from relsim_core.cli.options import Arguments
from relsim_core.cli.output import print_summary, terminal_progress
from relsim_core.errors import InputError
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import open_source


def build(arguments: Arguments) -> None:
    index = open_source(arguments.index)
    if not isinstance(index, Index):
        raise InputError(f"{arguments.index} is a pack already. A pack is made from an index.")
    if index.has_ngrams:
        raise InputError(
            f"A pack cannot hold the counts of n-grams. Use {arguments.index} itself, after "
            "`relsim index learn` if it should have neighbours of its own."
        )
    with terminal_progress() as progress:
        summary = build_pack(arguments.out, index, progress)
    print_summary({"pack": str(arguments.out), **asdict(summary)}, arguments.json)
