"""The paper's method beside the default, and the cause where they disagree."""

from relsim_core.analogy.explain.contrast import Contrast, named_groups
from relsim_core.analogy.verdict import Verdict, leaders
from relsim_core.text.pairs import choice_letter


def outcome(verdict: Verdict) -> str:
    """What a verdict comes to, in a few words. Equal outcomes agree."""
    if verdict.pick is None:
        return "no pick"
    choice = verdict.choices[verdict.pick]
    if len(verdict.choices) == 1:
        return "analogous" if (choice.decision or 0.0) > 0 else "not analogous"
    return f"{choice_letter(verdict.pick)}, {choice.pair}"


def cause_of_disagreement(paper: Verdict, default: Verdict) -> str:
    """For one question on one source. Empty when the two agree."""
    if outcome(paper) == outcome(default):
        return ""
    if paper.searches.failed or default.searches.failed:
        return "A search failed, so the two cannot be compared."
    if default.pick is None:
        return f"Under the default preset: {default.reason}"
    if paper.pick is None:
        return f"{_why_no_pick(paper)} {_what_the_default_adds(default, default.pick)}"
    if paper.pick == default.pick:
        added = _what_the_default_adds(default, default.pick)
        return f"The paper's method uses only the eight scores of the words as typed. {added}"
    ours, theirs = default.choices[default.pick], default.choices[paper.pick]
    contrast = Contrast.of(ours, theirs)
    assert contrast
    groups = named_groups(contrast.gains, 1, 2, least=0.0)
    if not any(paper.choices[paper.pick].symmetries):
        start = f"The paper's method finds no pattern for {theirs.pair}; the others scored worse."
    elif not any(paper.choices[default.pick].symmetries):
        start = f"As typed, {theirs.pair} shares a pattern with the stem and {ours.pair} does not."
    else:
        start = f"On the words as typed, the paper's SVM prefers the scores of {theirs.pair}."
    favoured = ours if (ours.mean or 0.0) > (theirs.mean or 0.0) else theirs
    return (
        f"{start} With inflections folded and patterns borrowed, {favoured.pair} "
        f"{'has' if favoured is ours else 'still has'} the higher mean score"
        f"{', and' if favoured is ours else ', but'} the default prefers {ours.pair} for {groups}."
    )


def _why_no_pick(paper: Verdict) -> str:
    stem = paper.question.stem
    if any(any(choice.symmetries) for choice in paper.choices):
        tied = len(leaders([choice.decision for choice in paper.choices]))
        return f"Under the paper's method, {tied} choices tie for the highest decision value."
    of_stem = (score for score in paper.choices[0].scores if not score.symmetry.from_choice)
    if any(score.given.patterns for score in of_stem):
        return f"As typed, no choice shares a pattern with {stem}, so the paper's scores are all 0."
    return f"As typed, {stem} is seen too seldom to give the paper's method a pattern."


def _what_the_default_adds(default: Verdict, pick: int) -> str:
    choice = default.choices[pick]
    shares = {group: value or 0.0 for group, value in choice.contributions.items()}
    others = [each for each in default.choices if each is not choice]
    if others:
        contrast = Contrast.of(choice, max(others, key=lambda each: each.decision or 0.0))
        shares = contrast.gains if contrast else shares
    sign = 1 if others or (choice.decision or 0.0) > 0 else -1
    groups = named_groups(shares, sign, 2, least=0.0)
    return "The default also borrows patterns and has further features" + (
        f"; its verdict owes most to {groups}." if groups else "."
    )
