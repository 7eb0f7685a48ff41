"""How a study differs from the paper's, given what it was run on."""

from collections.abc import Sequence

from relsim_core.analogy.settings import PARAMETERS, PRESETS
from relsim_core.analogy.solver import Solver
from relsim_core.evaluation.benchmark.answers import ScoredQuestion
from relsim_core.evaluation.benchmark.scorecard import PAPER_FOLDS
from relsim_core.evaluation.benchmark.tuning import COSTS, GAMMAS

_PAPER_QUESTIONS = 374


def differences_from_paper(
    solver: Solver, scored: Sequence[ScoredQuestion], folds: int
) -> tuple[str, ...]:
    info, count = solver.source.info, len(scored)
    bare = sum(not each.symmetries.any() for each in scored)
    costs, gammas = (", ".join(f"{v:g}" for v in sorted(grid)) for grid in (COSTS, GAMMAS))
    listed = [
        f"The paper used the {_PAPER_QUESTIONS} SAT questions. This file has {count:,}, and its "
        "figures compare with the published ones only if it holds those same questions.",
        f"The paper counted pages with a web search engine. These counts are of {info.unit} in "
        f"{info.name}. {info.limits}".strip(),
        info.counts and f"Patterns are found in {info.name}, and counted in {info.counts}.",
        bare
        and f"In {bare:,} of {count:,} questions no choice shares a pattern with the stem. The "
        "paper reports no such gaps, and does not say how it broke ties. Here a tie among k "
        "choices that include the key counts as 1/k.",
        *_method(solver),
        "The SVM is given the logarithms of the eight scores, centred and scaled in each training "
        "fold, and weighs the right and the wrong choices as two equal classes. The paper speaks "
        "of no scaling and no weights. Like the paper, it keeps every wrong choice.",
        "Questions with the same stem share a fold. Accuracy is taken over all the questions, "
        "where the paper averages over folds."
        + (f" There are {folds} folds, not {PAPER_FOLDS}." if folds != PAPER_FOLDS else ""),
        f"C ({costs}) and γ ({gammas}) are chosen by cross-validation inside each training fold. "
        "The paper set aside a part of it, and gives only the means, 10 and 0.1.",
        "Table 4’s data sets are each scored and fitted anew, with the folds, C and γ of version "
        "1. The paper argues that their accuracies are equal, and does not measure them.",
        "The baselines, the feature groups and the confidence are additions. The vector space "
        "model has its own list of 64 joining terms, not Turney and Littman’s.",
    ]
    return tuple(each for each in listed if each)


def _method(solver: Solver) -> list[str]:
    settings, paper, listed = solver.settings, PRESETS["paper"], []
    if settings.extended:
        further = ", ".join(list(dict.fromkeys(solver.svm.groups))[1:])
        listed.append(
            "The default preset folds inflections, takes only the words between a pair as its "
            f"patterns, borrows patterns from SP neighbours, and gives the SVM further features: "
            f"{further}. The paper preset does none of this."
        )
        listed.append(
            "The relation reader and any encoder were trained beforehand, outside the folds. "
            "Questions from their training data would flatter them."
        )
    changed = [
        f"{name}={getattr(settings, field)} (the paper’s is {getattr(paper, field)})"
        for name, (field, _) in PARAMETERS.items()
        if name in ("L", "g", "G", "T", "θ", "n")
        and getattr(settings, field) != getattr(paper, field)
    ]
    if changed:
        no_limit = " 0 sets no limit." if settings.extended else ""
        listed.append(f"Parameters differ: {', '.join(changed)}.{no_limit}")
    if settings.threshold:
        listed.append(
            "T is counted over the contexts of all the file’s pairs, as in the paper, and in both "
            "orders, so that the four data sets have the same patterns."
        )
    return listed
