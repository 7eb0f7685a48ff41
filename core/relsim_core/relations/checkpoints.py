"""RoBERTa's published weights: which files they are, and where on this computer they lie."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import huggingface_hub  # It loads its own parts on first use.

from relsim_core.storage.folders import data_folder

WEIGHTS_FILE = "model.safetensors"
TOKENIZER_FILE = "tokenizer.json"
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
        """In the app's data folder, where release 0.1.0 put its downloads."""
        return data_folder() / "encoders" / self.repository.rpartition("/")[2]

    def find(self) -> Path | None:
        """The folder that holds both files: the app's own, or one in the hub's shared cache."""
        if self._is_in(self.folder):
            return self.folder
        cached = huggingface_hub.try_to_load_from_cache(
            self.repository, self.weights.name, revision=self.revision
        )
        if isinstance(cached, str) and self._is_in(Path(cached).parent):
            return Path(cached).parent
        return None

    def _is_in(self, folder: Path) -> bool:
        return all((folder / file.name).is_file() for file in self.files)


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
    return CHECKPOINTS[size].find() is not None
