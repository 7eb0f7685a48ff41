"""The verdict in words, made from the same numbers as the decision."""

from collections.abc import Sequence

from relsim_core.analogy.explain.contrast import Contrast, number, owed_to
from relsim_core.analogy.explain.shared_patterns import most_telling, shared_patterns
from relsim_core.analogy.verdict import ChoiceVerdict, UnknownWord, leaders
from relsim_core.text.pairs import Pair


def judge(
    stem: Pair,
    choices: Sequence[ChoiceVerdict],
    unknown: Sequence[UnknownWord],
    stem_is_known: bool,
    source_name: str,
) -> tuple[int | None, str]:
    """The pick, if there is one, and why."""
    best = leaders([choice.decision for choice in choices])
    if not best:
        return None, "No pick: a search failed, so some scores are missing."
    if not any(choice.witnesses for choice in choices):
        strangers = [f"“{each.word}”" for each in unknown if each.word in stem.terms]
        if strangers:
            return None, f"No pick: no witness knows {' or '.join(strangers)} in the stem."
        unseen = "any of the choices" if len(choices) > 1 else str(choices[0].pair)
        return None, (
            f"No pick: there is no evidence for {unseen if stem_is_known else stem}. "
            f"The two words are never seen close together in {source_name}."
        )
    if len(best) > 1:
        tied = ", ".join(str(choices[place].pair) for place in best)
        if not any(choices[place].witnesses and any(choices[place].symmetries) for place in best):
            return None, f"No pick: {tied} tie, as none of them shares a pattern with {stem}."
        return None, f"No pick: {tied} tie for the highest decision value."
    pick = choices[best[0]]
    others = [choice for choice in choices if choice is not pick]
    opening = _lead(pick, others) if others else _comparison(stem, pick)
    return best[0], f"{opening} {_pattern_evidence(stem, pick)}"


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
    if not choice.witnesses:
        return f"There is no evidence for {choice.pair} itself: the others only scored worse."
    shared = shared_patterns(choice)
    if not (telling := most_telling(shared)):
        return f"It shares no {'telling ' * bool(shared)}pattern with {stem}."
    return (
        f"It shares the pattern “{telling.pattern}” with {stem}"
        + (", with both pairs reversed" if telling.reverse else "")
        + (" (borrowed from neighbours)." if telling.is_borrowed else ".")
    )
