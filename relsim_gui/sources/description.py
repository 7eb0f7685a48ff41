"""What a source is and what it holds, in words."""

from dataclasses import dataclass
from functools import partial

from relsim_core.building.learning_time import learning_time
from relsim_core.documents.figures import counted
from relsim_core.errors import DamageError
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import BUNDLED, TEACHING, is_remote
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.remote import OPENSEARCH, privacy_notice
from relsim_core.evidence.saved import SavedSource
from relsim_core.evidence.source import EvidenceSource


@dataclass(frozen=True)
class SourceDescription:
    contents: str
    limits: str
    is_index: bool
    """One that text can be added to."""
    has_own_vectors: bool
    learning_time: str = ""

    @staticmethod
    def of(source: EvidenceSource) -> "SourceDescription":
        info = source.info
        is_index = isinstance(source, Index) and info.kind != TEACHING
        contents = f"{_size(source)} It counts {info.unit}. {privacy_notice(info)}"
        description = partial(SourceDescription, contents.strip(), info.limits, is_index)
        if isinstance(source, Index):
            return description(bool(source.manifest.pack), learning_time(source))
        return description(has_own_vectors=False)


def kind_of(source: SavedSource) -> str:
    kind = {BUNDLED: "Comes with the app", TEACHING: "Made up, for teaching"}.get(source.address)
    if is_remote(source.address):
        kind = "OpenSearch" if source.address.lower().startswith(OPENSEARCH) else "Live search"
    return "Counts from infini-gram" if source.counts else kind or "On this computer"


def _size(source: EvidenceSource) -> str:
    if isinstance(source, Pack):
        tokens, words = source.manifest["tokens"], source.manifest["words"]
        return f"Phrases from {counted(tokens, 'token')}, and vectors for {counted(words, 'word')}."
    if not isinstance(source, Index):
        return ""
    summary = source.manifest.summary
    rows = counted(summary["sentences"], "row" if source.has_ngrams else "sentence")
    size = f"{counted(summary['tokens'], 'token')} in {rows}, from "
    size += f"{counted(summary['files'], 'file')}."
    try:
        pack = source.pack
    except DamageError:
        return f"{size} Its own neighbours and vectors are damaged. Learn them again."
    if not pack:
        return f"{size} Solving uses the bundled English neighbours and vectors."
    learnt = pack.manifest
    size += f" It has its own neighbours and vectors for {counted(learnt['words'], 'word')}"
    return size + ("." if learnt["tokens"] == summary["tokens"] else ", but not for added text.")
