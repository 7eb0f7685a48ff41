"""The verdict in words, made from the same numbers as the decision."""

from relsim_core.analogy.explain.contrast import Contrast, number, owed_to
from relsim_core.analogy.explain.shared_patterns import shared_patterns, telling_patterns
from relsim_core.analogy.features.rows import pattern_share
from relsim_core.analogy.verdict import ChoiceVerdict, Verdict, leaders
from relsim_core.text.pairs import Pair

_LEAST_PATTERN_LEAD = 0.05


def reason_for(verdict: Verdict) -> str:
    if verdict.pick is None:
        return f"No pick: {_why_no_pick(verdict)}"
    stem, pick = verdict.question.stem, verdict.choices[verdict.pick]
    others = [choice for choice in verdict.choices if choice is not pick]
    opening = _lead(pick, others) if others else _comparison(stem, pick)
    return " ".join(
        filter(None, (opening, _pattern_evidence(stem, pick), patterns_against(verdict)))
    )


def patterns_against(verdict: Verdict) -> str:
    """Says so when the corpus's patterns favour another choice over the pick."""
    if verdict.pick is None or not verdict.settings.extended:
        return ""
    gains = [pattern_share(each.contributions) for each in verdict.choices]
    best = max(range(len(gains)), key=gains.__getitem__)
    lead, rival = gains[best] - gains[verdict.pick], verdict.choices[best]
    if lead < _LEAST_PATTERN_LEAD or not any(rival.symmetries):
        return ""
    return f"Against it, the corpus's patterns favour {rival.pair} by {number(lead)}."


def _why_no_pick(verdict: Verdict) -> str:
    stem, choices = verdict.question.stem, verdict.choices
    best = leaders([choice.decision for choice in choices])
    if not best:
        return "a search failed, so some scores are missing."
    if not any(choice.groups_used for choice in choices):
        unknown = [f"“{each.word}”" for each in verdict.unknown if each.word in stem.terms]
        if unknown:
            return f"nothing is known of {' or '.join(unknown)} in the stem."
        unseen = "any of the choices" if len(choices) > 1 else str(choices[0].pair)
        return (
            f"there is no evidence for {unseen if _is_stem_known(verdict) else stem}. "
            f"The two words are never seen close together in {verdict.source.name}."
        )
    if verdict.settings.extended and not any(choices[place].groups_used for place in best):
        unknown = [str(choices[place].pair) for place in best]
        return f"nothing is known of {' or '.join(unknown)}, and no other choice looks analogous."
    tied = ", ".join(str(choices[place].pair) for place in best)
    if not any(choices[place].groups_used and any(choices[place].symmetries) for place in best):
        return f"{tied} tie, as none of them shares a pattern with {stem}."
    return f"{tied} tie for the highest decision value."


def _is_stem_known(verdict: Verdict) -> bool:
    of_stem = [score for score in verdict.choices[0].scores if not score.symmetry.from_choice]
    is_seen = any(score.given.cooccurrences.value for score in of_stem)
    return is_seen or (verdict.settings.extended and all(word.entry for word in verdict.stem_words))


def _lead(pick: ChoiceVerdict, others: list[ChoiceVerdict]) -> str:
    contrast = Contrast.of(pick, max(others, key=lambda choice: choice.decision or 0.0))
    assert contrast
    return contrast.sentence


def _comparison(stem: Pair, choice: ChoiceVerdict) -> str:
    decision = choice.decision or 0.0
    sign, finding = (1, "looks") if decision > 0 else (-1, "does not look")
    shares = {group: value or 0.0 for group, value in choice.contributions.items()}
    return (
        f"{choice.pair} {finding} analogous to {stem}: the decision value is "
        f"{number(decision, '+')}{owed_to(shares, sign)}."
    )


def _pattern_evidence(stem: Pair, choice: ChoiceVerdict) -> str:
    if not choice.groups_used:
        return f"There is no evidence for {choice.pair} itself: the others only scored worse."
    shared = shared_patterns(choice, attested_only=True)
    if not (telling := next(iter(telling_patterns(shared)), None)):
        what = "telling pattern" if any(choice.symmetries) else "pattern"
        return f"It shares no {what} with {stem}."
    return (
        f"It shares the pattern “{telling.pattern}” with {stem}"
        + (", with both pairs reversed" if telling.reverse else "")
        + (" (borrowed from neighbours)." if telling.is_borrowed else ".")
    )
