"""What a student is told of a question: the hint, and why each choice does or does not fit.

All of it is read off the model's verdict. The key alone says what is right.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from relsim_core.analogy.explain.headline import stem_sentence
from relsim_core.analogy.solver import Solver
from relsim_core.analogy.verdict import ChoiceVerdict, Verdict
from relsim_core.errors import SourceError
from relsim_core.relations.bridge import FITS, PARTLY_FITS, PairBridge
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair, Question, choice_letter


@dataclass(frozen=True)
class ChoiceExplanation:
    sentence: str
    """The choice in the stem's first bridge. Empty if the stem has none."""
    fit: float | None
    why: str

    def __str__(self) -> str:
        return f"“{self.sentence}” {self.why}" if self.sentence else self.why


@dataclass(frozen=True)
class Explanation:
    question: Question
    pick: int | None
    """The model's."""
    bridge: PairBridge | None
    """The stem's first, if it fits."""
    hint: str
    choices: tuple[ChoiceExplanation, ...]
    note: str
    """How the model stands to the key, where they do not simply agree."""

    @property
    def answer(self) -> int | None:
        """The key, or the model's pick for a question that has none."""
        return self.pick if self.question.answer is None else self.question.answer


def as_typed(pair: Pair) -> str:
    return " : ".join(pair.cased)


def has_alternatives(question: Question) -> bool:
    """With one choice it is a comparison of two pairs, and there is nothing to choose."""
    return len(question.choices) > 1


def explain_all(
    questions: Sequence[Question], solver: Solver, progress: Progress
) -> list[Explanation]:
    explanations: list[Explanation] = []
    for question in questions:
        progress.report("Writing the explanations", len(explanations), len(questions))
        explanations.append(explain(solver.solve(question, progress=progress.quiet())))
    return explanations


def explain(verdict: Verdict) -> Explanation:
    if verdict.searches.failures:
        raise SourceError(verdict.searches.failures[0])
    first, key = next(iter(verdict.bridges), None), verdict.question.answer
    choices = tuple(
        _explain_choice(choice, first, None if key is None else place == key)
        for place, choice in enumerate(verdict.choices)
    )
    bridge = first if first and first.fit >= FITS else None
    return Explanation(
        verdict.question, verdict.pick, bridge, _hint(verdict), choices, _note(verdict)
    )


def _hint(verdict: Verdict) -> str:
    if not verdict.bridges:
        return "The model has no bridge for this pair. Make a sentence of your own with its words."
    lead = "The model's bridge: " if verdict.bridges[0].fit >= FITS else ""
    is_missed = verdict.question.answer not in (None, verdict.pick)
    caution = " (The model misses this question, so this may mislead.)" if is_missed else ""
    return f"{lead}{stem_sentence(verdict)}{caution}"


def _explain_choice(
    choice: ChoiceVerdict, stems: PairBridge | None, is_key: bool | None
) -> ChoiceExplanation:
    if not stems:
        return ChoiceExplanation("", None, _own_bridge(choice))
    tried = choice.bridges[0]
    if tried.fit is None:
        why = "The model does not know these words."
    elif tried.fit >= FITS:
        why = (
            "The model finds that it fits, but it is not the key."
            if is_key is False
            else "It fits."
        )
    elif is_key:
        degree = "only partly fits" if tried.fit >= PARTLY_FITS else "does not fit"
        why = f"It is the key, though the model finds that it {degree}. {_own_bridge(choice)}"
    elif choice.agreement == "reversed":
        why = f"Its words are in the wrong order. {_own_bridge(choice)}"
    else:
        degree = "fits only loosely" if tried.fit >= PARTLY_FITS else "does not fit"
        why = f"It {degree}. {_own_bridge(choice)}"
    return ChoiceExplanation(tried.sentence, tried.fit, why.strip())


def _own_bridge(choice: ChoiceVerdict) -> str:
    own = next(iter(choice.own_bridges), None)
    return f"The model reads it as: {own.sentence}" if own and own.fit >= FITS else ""


def _note(verdict: Verdict) -> str:
    key, pick = verdict.question.answer, verdict.pick
    theirs = "has no pick" if pick is None else f"picks {choice_letter(pick)}"
    if key is None:
        caution = "" if pick is None else ", which may be wrong"
        return f"This question has no key. The model {theirs}{caution}."
    if key == pick:
        return ""
    return f"The key is {choice_letter(key)}, but the model {theirs}. The key rules."
