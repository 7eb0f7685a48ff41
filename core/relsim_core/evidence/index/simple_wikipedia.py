"""Fetching and indexing Simple English Wikipedia (CC BY-SA), for real sentences."""

import os
from pathlib import Path

from relsim_core.errors import InputError, SourceError
from relsim_core.evidence.downloads import download
from relsim_core.evidence.index.build import IndexSummary, build_index
from relsim_core.evidence.index.parts import INDEX_FOLDER
from relsim_core.storage.atomic import writing
from relsim_core.storage.folders import cache_folder
from relsim_core.storage.locks import exclusively
from relsim_core.tasks.progress import Progress

NAME = "Simple English Wikipedia"
ADDRESS_VARIABLE = "RELSIM_SIMPLE_WIKIPEDIA"
ROUGH_MEGABYTES = 350
_DUMP = "https://dumps.wikimedia.org/simplewiki/latest/simplewiki-latest-pages-articles.xml.bz2"
_MOST_BYTES = 3_000_000_000


def index_simple_wikipedia(folder: Path, progress: Progress, contact: str = "") -> IndexSummary:
    """The dump is kept until it has been indexed, so a second try need not fetch it again."""
    INDEX_FOLDER.check_free(folder)
    dump = cache_folder() / "downloads" / "simplewiki.xml.bz2"
    with writing(dump), exclusively(dump, progress):
        if not dump.exists():
            address = os.environ.get(ADDRESS_VARIABLE, _DUMP)
            download(address, dump, NAME, _MOST_BYTES, progress, contact)
        try:
            summary = build_index(folder, [dump], progress)
        except InputError as error:
            if isinstance(error.__cause__, OSError):  # The disk is at fault, not the dump.
                raise
            dump.unlink()
            raise SourceError(f"What arrived is not a dump of {NAME}. Try again later.") from error
        dump.unlink()
    return summary
