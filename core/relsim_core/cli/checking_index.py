"""`relsim index check`."""

from relsim_core.cli.options import Arguments
from relsim_core.cli.output import print_json, terminal_progress, warn
from relsim_core.errors import DamageError
from relsim_core.evidence.index.check import check_index, restore_manifest

_NO_CHECKSUMS = (
    "An earlier release wrote some of it, without checksums. Those parts agree with each other, "
    "but a changed letter could go unseen. Build it again to give them checksums."
)


def check(arguments: Arguments) -> None:
    folder = arguments.index
    with terminal_progress() as progress:
        repaired = arguments.repair and restore_manifest(folder, progress)
        found = check_index(folder, progress)
    if repaired:
        warn("The manifest was damaged, and has been restored from its copy.")
    if arguments.json:
        print_json(
            {
                "index": str(folder),
                "ok": not found.faults,
                "faults": found.faults,
                "checksums": found.has_checksums,
                "repaired": repaired,
            }
        )
    if found.faults:
        raise DamageError("\n".join(found.faults))
    if not arguments.json:
        print(f"No damage was found in {folder}.")
    if not found.has_checksums:
        warn(_NO_CHECKSUMS)
