"""Opening a source by the name or path that a user gives.

The clients of servers and the index builder are imported here on demand, to keep start-up short.
"""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path
from threading import Lock
from zlib import crc32

import relsim_data
from relsim_core.errors import InputError, RelSimError
from relsim_core.evidence.index import INDEX_FORMAT
from relsim_core.evidence.index.source import UNITS, Index
from relsim_core.evidence.pack import PACK_FORMAT
from relsim_core.evidence.pack.sharing import open_pack
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.remote import INFINI_GRAM, OPENSEARCH, WIKIPEDIA
from relsim_core.evidence.remote.base import RemoteSource, RequestState, TwoSources
from relsim_core.evidence.source import EvidenceSource
from relsim_core.storage.atomic import is_untouched, remove
from relsim_core.storage.folders import cache_folder
from relsim_core.storage.formats import MANIFEST, MANIFEST_COPY, reading
from relsim_core.tasks.progress import Progress
from relsim_core.text.file_reports import reading_files

BUNDLED, TEACHING = "bundled", "teaching"
_TEACHING_SENTENCES = relsim_data.FOLDER / "teaching" / "made-up.txt"
_indexing_teaching = Lock()
_BUILDING_SECONDS = 60
"""Another running copy may be building an edition that is younger."""


@cache
def bundled_pack() -> Pack:
    return Pack(relsim_data.PACK, name="the bundled pack")


def teaching_corpus() -> Index:
    """A few made-up sentences in which the paper's own example has evidence, indexed into the cache
    on first use. They are no part of the pack, and their kind lets a benchmark refuse them."""
    edition = f"{crc32(_TEACHING_SENTENCES.read_bytes()):08x}-{INDEX_FORMAT.version}"
    with _indexing_teaching:
        return _open_teaching(cache_folder() / TEACHING / edition)


def is_remote(name: str | Path) -> bool:
    return isinstance(name, str) and _split(name)[0] in (WIKIPEDIA, OPENSEARCH, INFINI_GRAM)


def open_source(
    name: str | Path, unit: str | None = None, *, counts: str | None = None, contact: str = ""
) -> EvidenceSource:
    """Nothing is sent to a server until the first query."""
    source: EvidenceSource
    if is_remote(name):
        source = _open_server(str(name), contact or os.environ.get("RELSIM_CONTACT", ""))
    elif name == TEACHING:
        source = teaching_corpus()
    elif name == BUNDLED:
        source = bundled_pack()
    else:
        source = _open_folder(Path(name).expanduser(), unit or UNITS[0])
    if counts is not None:
        source = _with_counts(source, counts)
    if unit not in (None, source.info.unit):
        info = source.info
        raise InputError(
            f"Only an index counts {unit}; {info.counts or info.name} counts {info.unit}."
        )
    return source


def local_part(source: EvidenceSource) -> Pack | Index:
    """Where words are studied: the source itself if it is on this computer, or the bundled pack."""
    finder = source.finder if isinstance(source, TwoSources) else source
    return finder if isinstance(finder, Pack | Index) else bundled_pack()


def check_source(source: EvidenceSource, progress: Progress | None = None) -> str:
    """Tests each server afresh, with none of the user's words. A failure is a `SourceError`."""
    if isinstance(source, TwoSources):
        return f"{check_source(source.finder, progress)} {check_source(source.counter, progress)}"
    if isinstance(source, RemoteSource):
        return source.check(RequestState(progress or Progress(), uses_cache=False))
    return f"{source.info.name[:1].upper()}{source.info.name[1:]} is on this computer, and opens."


def _split(name: str) -> tuple[str, str]:
    kind, _, url = name.strip().partition(":")
    return kind.lower(), url.strip()


def _open_server(name: str, contact: str) -> RemoteSource:
    kind, url = _split(name)
    if kind == WIKIPEDIA:
        from relsim_core.evidence.remote.wikipedia import URL, Wikipedia

        return Wikipedia(url if ":" in name else URL, contact.strip())
    if kind == OPENSEARCH:
        from relsim_core.evidence.remote.opensearch.source import OpenSearchIndex

        return OpenSearchIndex(url)
    raise InputError(f"{INFINI_GRAM} finds no patterns, so it is no source. Give it to --counts.")


def _with_counts(source: EvidenceSource, name: str) -> TwoSources:
    from relsim_core.evidence.remote.infini_gram import URL, InfiniGram

    kind, url = _split(name)
    if kind != INFINI_GRAM:
        raise InputError(f"Counts can come from “{INFINI_GRAM}” or “{INFINI_GRAM}:URL”.")
    counter, info = InfiniGram(url if ":" in name else URL), source.info
    both = replace(
        info,
        unit=counter.info.unit,
        limits=f"{info.limits} Counts come from {counter.info.name}. {counter.info.limits}",
        hosts=tuple(dict.fromkeys(info.hosts + counter.info.hosts)),
        counts=counter.info.name,
    )
    return TwoSources(source, counter, both)


def _open_folder(folder: Path, unit: str) -> Pack | Index:
    if not folder.exists():
        shown = "That path" if "@" in str(folder) else folder  # It may be a URL with a password.
        raise InputError(
            f"{shown} does not exist. A source is “bundled”, an index, a pack, “{WIKIPEDIA}” or "
            f"“{OPENSEARCH}:URL/INDEX”."
        )
    if PACK_FORMAT.is_in(folder):
        return open_pack(folder)
    if (folder / MANIFEST).exists() or (folder / MANIFEST_COPY).exists():
        return Index(folder, unit)
    raise InputError(
        f"{folder} is not an index or a pack. To index text, run: relsim index build OUT FILE…"
    )


@cache
def _open_teaching(folder: Path) -> Index:
    try:
        index = Index(folder)
        with reading(folder):
            index.vocabulary.read_whole()
            for segment in index.segments:
                segment.read_whole()
    except RelSimError:  # It has not been built yet, or has been damaged since.
        from relsim_core.evidence.index.build import build_index

        for edition in folder.parent.glob("*"):
            if is_untouched(edition, _BUILDING_SECONDS):
                remove(edition)
        with reading_files():  # The file is ours, so the user is not told how it was read.
            build_index(folder, [_TEACHING_SENTENCES])
        index = Index(folder)
    index.info = replace(
        index.info,
        kind=TEACHING,
        name="the made-up teaching corpus",
        limits="Its sentences were written by a model to show the method. They prove nothing.",
    )
    return index
