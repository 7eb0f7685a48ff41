"""The notes under a verdict: which counts are missing, not asked or estimated, and from where."""

from collections.abc import Iterator

from relsim_core.analogy.verdict import ChoiceVerdict, Verdict
from relsim_core.evidence.remote import OPENSEARCH, WIKIPEDIA
from relsim_core.relations.encoder import NO_ENCODER

_KINDS = {"pack": "a pack", "index": "an index", WIKIPEDIA: "Wikipedia", OPENSEARCH: "OpenSearch"}


def verdict_notes(
    verdict: Verdict, trained_on: str, has_own_words: bool, has_idle_encoder: bool
) -> tuple[str, ...]:
    """`trained_on` is the SVM's kind of source, and `has_own_words` says whether the neighbours
    and vectors are the source's own."""
    settings = verdict.settings
    words = [*verdict.stem_words, *(word for choice in verdict.choices for word in choice.words)]
    notes = [
        f"“{word.term}” is not known as a whole, so it is read as a kind of “{word.entry}”."
        for word in words
        if settings.extended and word.is_read_by_head
    ]
    notes += _source_notes(verdict, trained_on, has_own_words)
    if verdict.encoder != NO_ENCODER and verdict.unknown:
        notes.append("The encoder can only guess at an unknown word from its spelling.")
    if has_idle_encoder:
        notes.append(f"The {settings.preset} preset makes no use of the encoder.")
    if idle := settings.idle_parameters():
        notes.append(f"The {settings.preset} preset makes no use of {' or '.join(idle)}.")
    return tuple(dict.fromkeys(notes))


def _source_notes(verdict: Verdict, trained_on: str, has_own_words: bool) -> Iterator[str]:
    info, settings, choices = verdict.source, verdict.settings, verdict.choices
    scores = [score for choice in choices for score in choice.scores]
    if missing := [each for each in map(_missing, choices) if each]:
        yield f"Missing, because a search failed: {'; '.join(missing)}. Retry to get them."
    if left_out := sum(score.not_asked for score in scores):
        terms = "1 term was not asked, and so adds"
        if left_out > 1:
            terms = f"{left_out:,} terms were not asked, and so add"
        yield (
            f"{terms} nothing: the most frequent "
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
        typed = ", for the words as typed" if info.kind == WIKIPEDIA else ""
        yield (
            f"A pair's own patterns are counted in {info.name}{typed}; borrowed ones, neighbours "
            "and vectors come from the bundled pack."
        )
    elif settings.extended and info.kind != "pack" and not has_own_words:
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


def unused_text_note(verdict: Verdict, has_own_words: bool) -> str:
    """For a source of the user's: says so when nothing counted in it speaks for the pick."""
    if verdict.pick is None or not verdict.settings.extended:
        return ""
    pick = verdict.choices[verdict.pick]
    if any(pick.symmetries):
        return ""
    if has_own_words and "word vectors" in pick.groups_used:
        return f"The pick shares no pattern with the stem in {verdict.source.name}."
    if "wordings" in pick.groups_used:
        return f"Both pairs occur in {verdict.source.name}, but share no pattern there."
    return f"The pick owes nothing to {verdict.source.name}: it comes from the app's own models."
