"""A scorecard's findings in sentences, for the page and the command."""

from statistics import fmean

from relsim_core.evaluation.benchmark.scorecard import Scorecard

SIGNIFICANT = 0.01
"""The paper's level for Fisher's test."""
FORCED_NOTE = (
    "Forced accuracy, with exact 95% intervals: a tie among k choices that include the key counts "
    "as 1/k."
)


def headline(card: Scorecard) -> str:
    return f"{card.accuracy.value:.1%} of {_counted(len(card.outcomes), 'question')} right"


def solver_setup(preset: str, source: str, encoder: str) -> str:
    which = "no" if encoder == "none" else f"the {encoder}"
    return f"The {preset} preset on {source}, with {which} encoder."


def conditions(card: Scorecard) -> str:
    low, high = card.accuracy.ci95
    text = (
        f"95% interval {low:.1%} to {high:.1%}; no pick on {card.abstained:,}. "
        f"{solver_setup(card.preset, card.source, card.encoder)}"
    )
    if study := card.study:
        text += (
            f" Fitted anew in {study.folds} folds (seed {study.seed}); mean C "
            f"{fmean(study.costs):.3g}, mean γ {fmean(study.gammas):.2g}."
        )
    if vectors := card.vectors:
        answered = _counted(vectors.answered, "question")
        text += f" Your vectors, {vectors.name}, know every word of {answered}."
    return text


def on_groups(card: Scorecard) -> str:
    if card.study:
        return "The SVM is fitted again without each group, and on each group alone."
    return "A group that is off is held at its training mean. The SVM is not fitted again."


def on_patterns(card: Scorecard) -> str:
    found = card.pattern_evidence
    if not found.picks:
        return "There are no picks to compare with the pattern evidence."
    return (
        f"Of {_counted(found.picks, 'pick')}, {found.shared / found.picks:.0%} share a pattern "
        f"with the stem. The pattern evidence favours the pick over the runner-up in "
        f"{found.favoured / found.picks:.0%}, and the mean of the eight scores alone makes the "
        f"same pick in {found.ranked_first / found.picks:.0%}."
    )


def on_confidence(card: Scorecard) -> str:
    error, near = card.reliability.calibration_error, card.reliability.near_80
    if error is None:
        return "No pick came with a confidence."
    gap = f"Stated confidence and hit rate differ by {error * 100:.1f} points on average."
    if not near:
        return f"No pick was stated at 75 to 85%. {gap}"
    return f"Of {_counted(near.picks, 'pick')} stated at 75 to 85%, {near.right} were right. {gap}"


def p_text(p_value: float) -> str:
    return f"{p_value:.0e}".replace("e-0", "e-") if p_value < 0.001 else f"{p_value:.3f}"


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
