"""`relsim discover`."""

import tempfile
from dataclasses import asdict
from pathlib import Path

from relsim_core.building.pattern_discovery import discover_in
from relsim_core.building.terms import Terms
from relsim_core.cli.options import Arguments
from relsim_core.cli.output import print_records, terminal_progress, warn
from relsim_core.evidence.index.build import build_index
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import local_part, open_source
from relsim_core.symmetric.discovery import Discovered, ranked
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.models import WordModels
from relsim_core.tasks.progress import Progress

_TABLE_EXAMPLES = 3


def discover(arguments: Arguments) -> None:
    with terminal_progress() as progress:
        found = ranked(_candidates(arguments, progress), arguments.measure)
    found = [each for each in found if each.symmetry[arguments.measure]][: arguments.top]
    if not found:
        warn("No pattern holds enough pairs, some in both orders. The text may be too short.")
    records = []
    for each in found:
        record = {"pattern": each.pattern, "m": each.symmetry[arguments.measure]}
        examples = ", ".join(f"{x}/{y}" for x, y, _, _ in each.reversing[:_TABLE_EXAMPLES])
        brief = {"instances": each.instances, "both ways": examples}
        records.append(record | (asdict(each) if arguments.json else brief))
    print_records(records, arguments.json, digits=3)


def _candidates(arguments: Arguments, progress: Progress) -> list[Discovered]:
    if arguments.files:
        # Windows cannot delete files that are still mapped.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            for skipped in build_index(Path(folder), arguments.files, progress).skipped:
                warn(skipped.report)
            return discover_in(Terms(Index(Path(folder))), progress)
    source = local_part(open_source(arguments.source))
    if isinstance(source, Index):
        return discover_in(Terms(source), progress)
    return WordModels(Lexicon(source)).discovered()
