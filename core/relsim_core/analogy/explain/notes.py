"""What a verdict must say of its counts: what is missing, not asked or estimated, and whence."""

from collections.abc import Iterator, Sequence

from relsim_core.analogy.settings import Settings
from relsim_core.analogy.verdict import ChoiceVerdict
from relsim_core.evidence.remote import OPENSEARCH, WIKIPEDIA
from relsim_core.evidence.source import SourceInfo

_KINDS = {"pack": "a pack", "index": "an index", WIKIPEDIA: "Wikipedia", OPENSEARCH: "OpenSearch"}


def source_notes(
    info: SourceInfo,
    settings: Settings,
    choices: Sequence[ChoiceVerdict],
    trained_on: str,
    uses_bundled_words: bool,
) -> Iterator[str]:
    scores = [score for choice in choices for score in choice.scores]
    if missing := [each for each in map(_missing, choices) if each]:
        yield f"Missing, because a search failed: {'; '.join(missing)}. Retry to get them."
    if left_out := sum(score.not_asked for score in scores):
        terms = "1 term was" if left_out == 1 else f"{left_out:,} terms were"
        yield (
            f"{terms} not asked, and so add{'s' * (left_out == 1)} nothing: the most frequent "
            "patterns go first, and some cannot be searched for."
        )
    if any(score.is_estimated for score in scores):
        yield "Some counts are estimated. They and their scores are marked ≈."
    if info.counts:
        yield (
            f"Equation 5's first ratio is counted by {info.counts}, for the words as typed. The "
            "patterns and its second ratio come from the source of the contexts."
        )
    if settings.extended and info.kind in (WIKIPEDIA, OPENSEARCH):
        typed = ", for the words as typed" * (info.kind == WIKIPEDIA)
        yield (
            f"A pair's own patterns are counted in {info.name}{typed}; borrowed ones, neighbours "
            "and vectors come from the bundled pack."
        )
    elif settings.extended and info.kind != "pack" and uses_bundled_words:
        yield (
            f"Patterns are counted in {info.name}; neighbours and vectors come from the bundled "
            "pack."
        )
    if info.kind != trained_on or info.counts:
        kind = _KINDS.get(trained_on, trained_on)
        yield f"The SVM was trained on another kind of source: {kind}."


def _missing(choice: ChoiceVerdict) -> str:
    names = [score.symmetry.name for score in choice.scores if score.value is None]
    which = "every score" if len(names) == len(choice.scores) else ", ".join(names)
    return f"{which} of {choice.pair}" if names else ""
