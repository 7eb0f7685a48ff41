"""One copy of a pack, however many solvers, pages and slides open it.

Each has caches of 100 MB or more. Nothing is kept here once its last user has let go.
"""

from pathlib import Path
from weakref import WeakValueDictionary

from relsim_core.evidence.pack.source import Pack

_in_use = WeakValueDictionary[tuple[Path, str, str], Pack]()


def open_pack(folder: Path, name: str | None = None) -> Pack:
    """The manifest has the files' checksums, so a pack that was built again counts as another."""
    pack = Pack(folder, name)
    return _in_use.setdefault((pack.folder.resolve(), pack.info.name, repr(pack.manifest)), pack)
