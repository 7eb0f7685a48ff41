"""The user's list of sources. It holds addresses, and never a password."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from itertools import count
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import BUNDLED, TEACHING, is_remote, open_source
from relsim_core.evidence.pack.sharing import open_pack
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.source import EvidenceSource
from relsim_core.storage.atomic import save_whole, writing
from relsim_core.storage.folders import data_folder, settings_folder
from relsim_core.storage.formats import DAMAGE, MANIFEST, Format
from relsim_core.storage.locks import exclusively
from relsim_core.tasks.progress import Progress

SOURCES_FORMAT = Format("RelSim list of sources", 1)
LONGEST_NAME = 60


@dataclass(frozen=True)
class SavedSource:
    name: str
    address: str
    """This and `counts` are as `--source` and `--counts` take them."""
    counts: str = ""
    contact: str = ""
    """Who runs the app, which Wikipedia asks to be told."""

    @property
    def key(self) -> tuple[str, str]:
        """No two in the list have the same."""
        return self.address, self.counts

    @property
    def folder(self) -> Path | None:
        is_named = self.address in (BUNDLED, TEACHING) or is_remote(self.address)
        return None if is_named else Path(self.address)

    @property
    def is_made_here(self) -> bool:
        """Whether the app made its files, and so may delete them."""
        folder = self.folder
        return bool(folder and not self.counts and folder.resolve().parent == _indexes())

    def open(self) -> EvidenceSource:
        source = open_source(self.address, counts=self.counts or None, contact=self.contact)
        if self.name and self.folder:
            name = f"the {source.info.kind} “{self.name}”"
            if isinstance(source, Pack):
                return open_pack(self.folder.expanduser(), name)  # Others may share `source`.
            if isinstance(source, Index):
                source.info = replace(source.info, name=name)
        return source


BUILT_IN = SavedSource("Bundled pack", BUNDLED), SavedSource("Teaching corpus", TEACHING)


def saved_sources() -> list[SavedSource]:
    path = _file()
    if not path.exists():
        return []
    try:
        fields = json.loads(path.read_text(encoding="utf-8-sig"))
        SOURCES_FORMAT.check(fields, path)
        return [SavedSource(**{k: str(v) for k, v in each.items()}) for each in fields["sources"]]
    except (*DAMAGE, AttributeError) as error:
        raise InputError(f"{path} is damaged. Mend it, or move it away to start anew.") from error


def save_source(source: SavedSource) -> SavedSource:
    """Takes the place of one with the same key. A name that is taken gets a number."""
    if not (name := " ".join(source.name.split())[:LONGEST_NAME]):
        raise InputError("A source needs a name.")
    if source.key in (each.key for each in BUILT_IN):
        raise InputError("That source comes with the app, and keeps its name.")
    if source.folder is None or source.counts:
        source.open()  # Refuses a URL with a password. Nothing is sent.
    if source.folder:
        source = replace(source, address=str(source.folder.expanduser().resolve()))
    with _editing() as sources:
        taken = {each.name for each in (*BUILT_IN, *sources) if each.key != source.key}
        source = replace(source, name=next(n for n in _numbered(name, " ") if n not in taken))
        sources[:] = ({each.key: each for each in sources} | {source.key: source}).values()
    return source


def forget_source(source: SavedSource) -> None:
    """Its files stay."""
    with _editing() as sources:
        sources[:] = [each for each in sources if each.key != source.key]


def new_index_folder(name: str) -> Path:
    """One that a killed build left is taken again, which clears it."""
    plain = "index-" + re.sub(r"\W+", "-", name.lower())[:40].strip("-")
    folders = (_indexes() / each for each in _numbered(plain, "-"))
    return next(folder for folder in folders if not (folder / MANIFEST).exists())


def _numbered(name: str, joint: str) -> Iterator[str]:
    return (name if number == 1 else f"{name}{joint}{number}" for number in count(1))


def _indexes() -> Path:
    return (data_folder() / "indexes").resolve()


def _file() -> Path:
    return settings_folder() / "sources.json"


@contextmanager
def _editing() -> Iterator[list[SavedSource]]:
    """Reads the list afresh, as another running copy may have changed it."""
    path = _file()
    with writing(path), exclusively(path, Progress()):
        yield (sources := saved_sources())
        fields = SOURCES_FORMAT.stamp({"sources": [asdict(each) for each in sources]})
        save_whole(path, (json.dumps(fields, indent=1) + "\n").encode())
