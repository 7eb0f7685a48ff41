"""Fetching a checkpoint into the model hub's shared cache."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url

from relsim_core.errors import RelSimError, SourceError
from relsim_core.relations.checkpoints import Checkpoint, RemoteFile
from relsim_core.storage.atomic import writing
from relsim_core.storage.folders import cache_folder
from relsim_core.storage.locks import exclusively
from relsim_core.tasks.progress import Progress
from relsim_core.tasks.time_left import Countdown

_HUB_SETTINGS = {
    # Cancel acts between chunks, so they must be small and pass through Python, as Xet's do not.
    "DOWNLOAD_CHUNK_SIZE": 1_000_000,
    "HF_HUB_DISABLE_XET": True,
    "HF_HUB_DISABLE_TELEMETRY": True,
}


def download(checkpoint: Checkpoint, progress: Progress) -> Path:
    """The folder with the checkpoint's files, after fetching those that are missing."""
    if folder := checkpoint.find():
        return folder
    # The library has a lock too, but waiting for that one cannot be cancelled.
    lock = cache_folder() / "encoders" / "downloads"
    with writing(lock), exclusively(lock, progress), _hub_settings():
        if folder := checkpoint.find():
            return folder
        for file in checkpoint.files:
            path = _fetch(checkpoint, file, progress)
            _check(checkpoint, file, path, progress)
    return path.parent


def _fetch(checkpoint: Checkpoint, file: RemoteFile, progress: Progress) -> Path:
    name = f"{checkpoint.repository} ({checkpoint.megabytes:,} MB)"
    progress.report(f"Downloading {name}")
    repository, revision = checkpoint.repository, checkpoint.revision
    # The library reads this only once, when it is imported.
    endpoint = os.environ.get("HF_ENDPOINT", "").rstrip("/") or None
    try:
        # This fails at once and with the cause, where the download would retry for half a minute.
        url = hf_hub_url(repository, file.name, revision=revision, endpoint=endpoint)
        get_hf_file_metadata(url, endpoint=endpoint)
        bar = _progress_bar(Countdown(progress, f"Downloading {name}", file.size), file)
        return Path(
            hf_hub_download(
                repository, file.name, revision=revision, endpoint=endpoint, tqdm_class=bar
            )
        )
    except RelSimError:
        raise
    except Exception as error:  # The library passes on the errors of its HTTP client.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise SourceError(
            f"Could not download {name}: {cause.rstrip('.')}. "
            "Everything but the encoder works without it."
        ) from error


def _check(checkpoint: Checkpoint, file: RemoteFile, path: Path, progress: Progress) -> None:
    """The file is in the cache by now, so it is checked even if the work is cancelled."""
    try:
        progress.report(f"Checking {checkpoint.repository}")
    finally:
        if not file.is_at(path):
            path.resolve().unlink()  # The cache keeps the content apart, and links to it.
            path.unlink(missing_ok=True)
            raise SourceError(f"{file.name} of {checkpoint.repository} arrived damaged. Try again.")


def _progress_bar(countdown: Countdown, file: RemoteFile) -> Any:
    """A class with as much of tqdm's interface as the library uses."""

    class DownloadBar:
        def __init__(self, **_: object) -> None:
            self._done = 0

        def __enter__(self) -> Self:
            return self

        def __exit__(self, *_: object) -> None:
            pass

        def update(self, size: int) -> None:
            self._done += size
            if self._done > file.size:
                raise SourceError(f"{file.name} is larger than it should be. Try again.")
            countdown.report(self._done)

    return DownloadBar


@contextmanager
def _hub_settings() -> Iterator[None]:
    """They are global, so they are put back for a notebook's other downloads."""
    before = {name: getattr(constants, name) for name in _HUB_SETTINGS}
    vars(constants).update(_HUB_SETTINGS)
    try:
        yield
    finally:
        vars(constants).update(before)
