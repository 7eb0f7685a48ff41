"""The sentence or two that come first: the stem's bridge, and how the pick stands to it."""

from relsim_core.analogy.explain.contrast import Contrast
from relsim_core.analogy.features.groups import ENCODER_GROUP, RELATION_GROUP
from relsim_core.analogy.features.rows import EIGHT_SCORES
from relsim_core.analogy.verdict import ChoiceVerdict, Verdict, leaders
from relsim_core.relations.bridge import FITS, PARTLY_FITS
from relsim_core.text.pairs import choice_letter

_OVERRULING = {
    RELATION_GROUP.name: "its own bridges fit the stem better",
    ENCODER_GROUP.name: "the encoder finds it more like the stem in ways that no bridge names",
    EIGHT_SCORES: "the eight symmetry scores favour it",
    "wordings": "its wordings in the corpus are more like the stem's",
    "word vectors": "the word vectors favour it",
    "SP similarity": "its words' SP similarity is more like the stem's",
    "spelling": "it makes the same change of spelling",
}


def headline_for(verdict: Verdict) -> str:
    """Without bridges, or without a pick, it is the verdict's reason."""
    if not verdict.bridges:
        return verdict.reason
    return f"{stem_sentence(verdict)} {pick_sentence(verdict)}"


def stem_sentence(verdict: Verdict) -> str:
    first = verdict.bridges[0]
    if first.fit < FITS:
        return f"No bridge fits {verdict.question.stem} well. The nearest is: “{first.sentence}”"
    return first.sentence


def pick_sentence(verdict: Verdict) -> str:
    if verdict.pick is None:
        return verdict.reason
    pick = verdict.choices[verdict.pick]
    if len(verdict.choices) == 1:
        return _comparison(pick)
    top = leaders([choice.bridge_score or 0.0 for choice in verdict.choices])
    if verdict.pick not in top:
        return _overruled(verdict, verdict.pick, top[0])
    letter, first = choice_letter(verdict.pick), pick.bridges[0]
    if (first.fit or 0.0) >= FITS:
        return f"{letter} fits best: “{first.sentence}”"
    for theirs, own in zip(verdict.bridges, pick.bridges, strict=True):
        if min(theirs.fit, own.fit or 0.0) >= FITS:
            return f"Also: “{theirs.sentence}” {letter} fits best, by this bridge: “{own.sentence}”"
    return f"No choice fits well, but {letter}, {pick.pair}, comes nearest."


def _comparison(choice: ChoiceVerdict) -> str:
    fits, is_analogous = (choice.bridge_score or 0.0) >= PARTLY_FITS, (choice.decision or 0.0) > 0
    degree = (
        "fits"
        if (choice.bridge_score or 0.0) >= FITS
        else "partly fits"
        if fits
        else "does not fit"
    )
    return (
        f"{choice.pair} {degree} the stem's bridges, {'and' if fits == is_analogous else 'but'} "
        f"on all the evidence the pairs {'look' if is_analogous else 'do not look'} analogous."
    )


def _overruled(verdict: Verdict, pick: int, top: int) -> str:
    contrast = Contrast.of(verdict.choices[pick], verdict.choices[top])
    assert contrast
    group = max(contrast.gains, key=contrast.gains.__getitem__)
    return (
        f"{choice_letter(top)}, {contrast.that.pair}, fits the stem's bridges best, but is "
        f"overruled: the pick is {choice_letter(pick)}, {contrast.this.pair}, because "
        f"{_OVERRULING[group]} ({group})."
    )
