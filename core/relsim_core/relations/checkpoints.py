"""RoBERTa's published weights: where they are kept, and fetching them from the model hub."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from relsim_core.errors import SourceError
from relsim_core.evidence.downloads import fetch_rest, part_of
from relsim_core.storage.atomic import writing
from relsim_core.storage.folders import data_folder
from relsim_core.storage.locks import exclusively
from relsim_core.tasks.progress import Progress

WEIGHTS_FILE = "model.safetensors"
TOKENIZER_FILE = "tokenizer.json"
_HUB = "https://huggingface.co"
_MEGABYTE = 1_000_000


@dataclass(frozen=True)
class RemoteFile:
    name: str
    size: int
    sha256: str

    def is_at(self, path: Path) -> bool:
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest() == self.sha256


@dataclass(frozen=True)
class Checkpoint:
    repository: str
    revision: str
    tokenizer: RemoteFile
    weights: RemoteFile

    @property
    def files(self) -> tuple[RemoteFile, RemoteFile]:
        return self.tokenizer, self.weights

    @property
    def megabytes(self) -> int:
        return round(sum(file.size for file in self.files) / _MEGABYTE)

    @property
    def folder(self) -> Path:
        return data_folder() / "encoders" / self.repository.rpartition("/")[2]


_TOKENIZER = RemoteFile(
    TOKENIZER_FILE, 1_355_863, "847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e"
)
_BASE_WEIGHTS = RemoteFile(
    WEIGHTS_FILE, 498_818_054, "5bde1d28afb363d0103324efeb5afc8b2b397fe5e04beabb9b1ef355255ade81"
)
_LARGE_WEIGHTS = RemoteFile(
    WEIGHTS_FILE, 1_421_700_479, "047c85f0b96269cd62e6f732644f067004eebd95af5b5d35965ae2528f13bf38"
)
CHECKPOINTS = {
    "base": Checkpoint(
        "FacebookAI/roberta-base",
        "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
        _TOKENIZER,
        _BASE_WEIGHTS,
    ),
    "large": Checkpoint(
        "FacebookAI/roberta-large",
        "722cf37b1afa9454edce342e7895e588b6ff1d59",
        _TOKENIZER,
        _LARGE_WEIGHTS,
    ),
}


def is_downloaded(size: str) -> bool:
    checkpoint = CHECKPOINTS[size]
    return all((checkpoint.folder / file.name).is_file() for file in checkpoint.files)


def download(checkpoint: Checkpoint, progress: Progress) -> Path:
    """Fetches what is missing, going on from where an earlier try stopped. A file gets its name
    only once its checksum is right."""
    for file in checkpoint.files:
        path = checkpoint.folder / file.name
        if not path.is_file():
            with writing(path), exclusively(path, progress):
                if not path.is_file():
                    _fetch(checkpoint, file, path, progress)
    return checkpoint.folder


def _fetch(checkpoint: Checkpoint, file: RemoteFile, path: Path, progress: Progress) -> None:
    part = part_of(path)
    if not part.exists() or part.stat().st_size < file.size:
        hub = os.environ.get("HF_ENDPOINT", _HUB).rstrip("/")
        url = f"{hub}/{checkpoint.repository}/resolve/{checkpoint.revision}/{file.name}"
        name = f"{checkpoint.repository} ({checkpoint.megabytes:,} MB)"
        try:
            fetch_rest(url, part, name, file.size, progress)
        except SourceError as error:
            raise SourceError(f"{error} Everything but the encoder works without it.") from error
    progress.report(f"Checking {checkpoint.repository}")
    if not file.is_at(part):
        part.unlink()
        raise SourceError(f"{file.name} of {checkpoint.repository} arrived damaged. Try again.")
    part.replace(path)
