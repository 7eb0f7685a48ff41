"""What relates a pair, as a deck keeps it. These fields are part of the file's format: none may be
renamed, and a new one needs a default."""

from typing import Annotated

from msgspec import Meta, Struct

from relsim_core.analogy.solver import Solver
from relsim_core.documents.decks.recorded_source import RecordedSource
from relsim_core.errors import SourceError
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair

_KEPT_SENTENCES, _KEPT_PAIRS = 3, 8


class RecordedSentence(Struct, frozen=True):
    text: str
    source: str
    credit: str = ""


class PairRecord(Struct, frozen=True):
    headline: str
    fit: Annotated[float, Meta(ge=0, le=1)] | None
    """To the bridge that the headline states. None when no bridge fits."""
    definitions: tuple[str, str]
    """Of each word, in the sense that suits the pair. Empty where there is none."""
    sentences: tuple[RecordedSentence, ...]
    why_no_sentence: str
    similar: tuple[tuple[str, str], ...]
    """Kept only when a bridge fits, since there is otherwise no relation for them to share."""
    source: RecordedSource
    preset: str
    unknown: tuple[str, ...] = ()
    """A sentence for each word that is not known."""

    @staticmethod
    def of(pair: Pair, solver: Solver, progress: Progress | None = None) -> "PairRecord":
        profile = solver.relate(pair, top=_KEPT_PAIRS, progress=progress)
        if failures := profile.searches.failures:
            raise SourceError(failures[0])
        bridge, sentences = profile.fitting_bridge, profile.sentences[:_KEPT_SENTENCES]
        first, second = (senses[0].text if senses else "" for senses in profile.definitions)
        return PairRecord(
            profile.headline,
            bridge.fit if bridge else None,
            (first, second),
            tuple(RecordedSentence(each.text, each.source, each.credit) for each in sentences),
            "" if sentences else profile.why_no_sentence,
            tuple(each.pair.terms for each in profile.similar) if bridge else (),
            RecordedSource.of(solver),
            profile.preset,
            tuple(map(str, profile.unknown)),
        )
