"""The verdict in words, made from the same numbers as the decision."""

from collections import defaultdict
from collections.abc import Sequence

from relsim_core.analogy.contexts import X, Y
from relsim_core.analogy.verdict import ChoiceVerdict, UnknownWord, leaders
from relsim_core.text.pairs import Pair
from relsim_core.text.tokens import is_word

CLOSE_MARGIN = 0.1
_NAMED_GROUPS = 2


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
    second = max(others, key=lambda choice: choice.decision or 0.0)
    margin = (pick.decision or 0.0) - (second.decision or 0.0)
    gains = {
        group: (value or 0.0) - (second.contributions[group] or 0.0)
        for group, value in pick.contributions.items()
    }
    manner = "narrowly leads" if margin < CLOSE_MARGIN else "leads"
    return f"{pick.pair} {manner} {second.pair} by {_number(margin)}{_owed_to(gains, 1)}."


def _comparison(stem: Pair, choice: ChoiceVerdict) -> str:
    decision = choice.decision or 0.0
    sign, finding = (1, "looks") if decision > 0 else (-1, "does not look")
    shares = {group: value or 0.0 for group, value in choice.contributions.items()}
    return (
        f"{choice.pair} {finding} analogous to {stem}: the decision value is "
        f"{_number(decision, '+')}{_owed_to(shares, sign)}."
    )


def _owed_to(shares: dict[str, float], sign: int) -> str:
    ranked = sorted(shares, key=lambda group: -sign * shares[group])[:_NAMED_GROUPS]
    largest = sign * shares[ranked[0]]
    named = [
        f"{group} ({_number(shares[group], '+')})"
        for group in ranked
        if sign * shares[group] > max(0.0, largest / 10)
    ]
    return f", owing most to {' and '.join(named)}" if named else ""


def _pattern_evidence(stem: Pair, choice: ChoiceVerdict) -> str:
    """Names the pattern in plain words that adds most to the eight scores, if there is one."""
    if not choice.witnesses:
        return f"There is no evidence for {choice.pair} itself: the others only scored worse."
    added: defaultdict[tuple[str, bool], float] = defaultdict(float)
    borrowed = {}
    for score in choice.scores:
        for term in score.terms(limit=10):
            if term.value:
                key = term.pattern, score.symmetry.reverse
                added[key] += term.value
                borrowed[key] = term.giver_hits.only_borrowed or term.tried_hits.only_borrowed
    if not added:
        return f"It shares no pattern with {stem}."
    pattern, reverse = key = max(added, key=lambda each: (_is_plain(each[0]), added[each]))
    return (
        f"It shares the pattern “{pattern}” with {stem}"
        + (", with both pairs reversed" if reverse else "")
        + (" (borrowed from neighbours)." if borrowed[key] else ".")
    )


def _is_plain(pattern: str) -> bool:
    """Whether it says something in words, with no stray quote or bracket."""
    tokens = [token for token in pattern.split() if token not in (X, Y)]
    return any(map(is_word, tokens)) and set(tokens).isdisjoint("\"'()[]")


def _number(value: float, sign: str = "") -> str:
    return f"{value:{sign}.2f}" if abs(value) >= 0.005 else f"{value:{sign}.1g}"
