"""Finding the trained models that go with a preset and an encoder."""

from dataclasses import dataclass
from pathlib import Path

import relsim_data
from relsim_core.analogy.features.rows import feature_groups
from relsim_core.analogy.settings import Settings
from relsim_core.analogy.svm.model import Svm
from relsim_core.errors import InputError
from relsim_core.relations.encoder import NO_ENCODER
from relsim_core.relations.reader import READER_FILE, RelationReader
from relsim_core.relations.readings import KnownPairs, known_file


def svm_file(preset: str, encoder: str = NO_ENCODER) -> str:
    return f"svm-{preset}.npz" if encoder == NO_ENCODER else f"svm-{preset}-{encoder}.npz"


@dataclass(frozen=True)
class Models:
    svm: Svm
    reader: RelationReader
    known: KnownPairs | None


def load_models(settings: Settings, encoder: str, svm_path: str | Path | None) -> Models:
    """An SVM goes with the models that were trained beside it, or else with the bundled ones."""
    path = Path(svm_path or relsim_data.MODELS / svm_file(settings.preset, encoder))
    svm = Svm.load(path)
    expected = list(feature_groups(settings, encoder != NO_ENCODER))
    if svm.features != expected or svm.encoder != encoder:
        raise InputError(
            f"{path} was trained for the {svm.preset} preset with the encoder “{svm.encoder}”, "
            f"not for the {settings.preset} preset with “{encoder}”."
        )

    def beside(name: str) -> Path:
        return path.with_name(name) if path.with_name(name).exists() else relsim_data.MODELS / name

    known = KnownPairs.load(beside(known_file(encoder))) if settings.extended else None
    return Models(svm, RelationReader.load(beside(READER_FILE)), known)
