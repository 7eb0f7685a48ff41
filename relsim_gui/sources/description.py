"""What a source is and what it holds, in words."""

from dataclasses import dataclass

from relsim_core.documents.figures import counted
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

    @staticmethod
    def of(source: EvidenceSource) -> "SourceDescription":
        info = source.info
        is_index = isinstance(source, Index) and info.kind != TEACHING
        has_own_vectors = isinstance(source, Index) and source.pack is not None
        contents = f"{_size(source)} It counts {info.unit}. {privacy_notice(info)}"
        return SourceDescription(contents.strip(), info.limits, is_index, has_own_vectors)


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
    summary = source.manifest["summary"]
    rows = counted(summary["sentences"], "row" if source.has_ngrams else "sentence")
    size = f"{counted(summary['tokens'], 'token')} in {rows}, from "
    size += f"{counted(summary['files'], 'file')}."
    if not source.pack:
        return f"{size} Solving uses the bundled English neighbours and vectors."
    learnt = source.pack.manifest
    size += f" It has its own neighbours and vectors for {counted(learnt['words'], 'word')}"
    return size + ("." if learnt["tokens"] == summary["tokens"] else ", but not for added text.")
