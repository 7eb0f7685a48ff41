"""Finding the trained models that go with a preset and an encoder."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import relsim_data
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.analogy.features.groups import FeatureGroup, further_groups
from relsim_core.analogy.features.rows import feature_groups
from relsim_core.analogy.features.version_1 import READER_FEATURES, Version1Features
from relsim_core.analogy.settings import Settings
from relsim_core.analogy.svm.model import Svm
from relsim_core.errors import InputError
from relsim_core.relations.bridge_model import BridgeModel, bridges_file
from relsim_core.relations.bridge_reader import BridgeReader, RelationModels
from relsim_core.relations.encoder import NO_ENCODER, Encoder
from relsim_core.relations.offline_inputs import InputReader
from relsim_core.relations.offline_model import OFFLINE_FILE, OfflineModel
from relsim_core.relations.version_1.known_pairs import KnownPairs, known_file
from relsim_core.relations.version_1.reader import READER_FILE, RelationReader


def svm_file(preset: str, encoder: str = NO_ENCODER) -> str:
    return f"svm-{preset}.npz" if encoder == NO_ENCODER else f"svm-{preset}-{encoder}.npz"


@dataclass(frozen=True)
class Models:
    svm: Svm
    further: tuple[FeatureGroup, ...] = ()
    """Its feature groups beside the eight scores."""
    bridges: BridgeReader | None = None
    version_1: Version1Features | None = None


def load_models(settings: Settings, encoder: Encoder | None, svm_path: str | Path | None) -> Models:
    """An SVM goes with the models that were trained beside it, or else with the bundled ones."""
    size = encoder.size if encoder else NO_ENCODER
    path = Path(svm_path or relsim_data.MODELS / svm_file(settings.preset, size))
    svm = Svm.load(path)
    if not settings.extended:
        models = Models(svm)
    elif set(READER_FEATURES) <= set(svm.features):
        version_1 = _version_1(path, encoder)
        models = Models(svm, version_1.groups(), version_1=version_1)
    else:
        models = Models(svm, further_groups(encoder is not None), _bridges(path, encoder))
    if svm.features != list(feature_groups(models.further)) or svm.encoder != size:
        raise InputError(f"{path} {_misfit(svm, settings.preset, size)}")
    return models


def _misfit(svm: Svm, preset: str, encoder: str) -> str:
    """Names only what differs."""
    if svm.preset != preset:
        trained, used = f"for the {svm.preset} preset", f"for the {preset} preset"
    elif svm.encoder != encoder:
        trained, used = _with_encoder(svm.encoder), _with_encoder(encoder)
    else:
        return "uses other features than this version computes. Train it again: `relsim train svm`."
    return f"was trained {trained}, not {used}. Use it as it was trained, or train another."


def _with_encoder(size: str) -> str:
    return "with no encoder" if size == NO_ENCODER else f"with the {size} encoder"


@cache
def bundled_relation_models() -> RelationModels:
    inputs = InputReader(bundled_knowledge().lexicon, relsim_data.MODELS)
    return RelationModels(inputs, OfflineModel.load(relsim_data.MODELS / OFFLINE_FILE))


@cache
def bundled_bridges(file: str) -> BridgeModel:
    return BridgeModel.load(relsim_data.MODELS / file)


def _bridges(svm: Path, encoder: Encoder | None) -> BridgeReader:
    file = bridges_file(encoder.size if encoder else NO_ENCODER)
    path = _beside(svm, file, relsim_data.MODELS)
    model = bundled_bridges(file) if path.parent == relsim_data.MODELS else BridgeModel.load(path)
    return BridgeReader(model, replace(bundled_relation_models(), encoder=encoder))


def _version_1(svm: Path, encoder: Encoder | None) -> Version1Features:
    bundled = relsim_data.MODELS / "version-1"
    reader = RelationReader.load(_beside(svm, READER_FILE, bundled))
    if encoder and (own := svm.with_name(known_file(encoder.size))).exists():
        return Version1Features(reader, encoder, KnownPairs.load(own), is_named_by_encoder=True)
    known = KnownPairs.load(_beside(svm, known_file(NO_ENCODER), bundled))
    return Version1Features(reader, encoder, known, is_named_by_encoder=False)


def _beside(svm: Path, name: str, otherwise: Path) -> Path:
    return svm.with_name(name) if svm.with_name(name).exists() else otherwise / name
