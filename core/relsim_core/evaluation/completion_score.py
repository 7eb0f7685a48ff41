"""What a test of completion found: the one object that the page, the command and the API show."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any

from relsim_core.errors import InputError
from relsim_core.evaluation.coverage import unknown_warning
from relsim_core.text.file_reports import counted
from relsim_core.text.gaps import GapQuestion

TOP = 10


@dataclass(frozen=True)
class GapOutcome:
    question: GapQuestion
    first: str | None
    """The word that came first, if any did."""
    rank: int | None
    """Of the right word, from 1. None if it is not in the top ten."""
    is_answered: bool
    """Whether the three words and an answer are all known."""

    @property
    def standing(self) -> str:
        """The right word's, in words."""
        if self.rank or not self.is_answered:
            return str(self.rank or "a word is unknown")
        is_given = set(self.question.answers) <= set(self.question.terms)
        return "one of the given words" if is_given else f"over {TOP}"

    def row(self) -> dict[str, str | float | None]:
        """For a spreadsheet."""
        question = self.question
        return {
            "section": question.group,
            **dict(zip("abcd", question.cased or question.terms, strict=True)),
            "answer": "/".join(question.answers),
            "first": self.first,
            "rank": self.rank,
            "right": int(self.rank == 1),
            "answered": int(self.is_answered),
        }

    def to_json(self) -> dict[str, Any]:
        return {
            "question": [term or None for term in self.question.terms],
            "group": self.question.group,
            "answers": list(self.question.answers),
            "first": self.first,
            "rank": self.rank,
            "answered": self.is_answered,
        }


@dataclass(frozen=True)
class GapTally:
    questions: int
    answered: int
    accuracy: float | None
    """The right word is first, over all the questions. None if every word is unknown."""
    top_10: float | None
    answered_accuracy: float | None
    """Over the answered questions alone, which is the figure that gensim reports."""

    @property
    def coverage(self) -> float:
        return self.answered / max(self.questions, 1)

    @property
    def top_1(self) -> float | None:
        return self.accuracy


@dataclass(frozen=True, repr=False)
class CompletionScore(GapTally):
    method: str
    groups: dict[str, GapTally]
    by_place: dict[str, float | None]
    """`top_10` with the gap at A, B, C and D."""
    unknown_words: list[str]
    warning: str
    notes: Sequence[str]
    outcomes: Sequence[GapOutcome]

    def __repr__(self) -> str:
        return f"<CompletionScore: {self.headline}>"

    @property
    def total(self) -> GapTally:
        return GapTally(*(getattr(self, each.name) for each in fields(GapTally)))

    @property
    def by_group(self) -> dict[str, float | None]:
        return {name: tally.accuracy for name, tally in self.groups.items()}

    @property
    def no_candidates(self) -> int:
        return sum(each.first is None for each in self.outcomes)

    @property
    def misses(self) -> list[GapOutcome]:
        return [each for each in self.outcomes if each.rank != 1]

    @property
    def headline(self) -> str:
        questions = counted(self.questions, "question")
        if self.accuracy is None or self.top_10 is None:
            return f"Of {questions}, none could be answered."
        text = (
            f"Of {questions}, the right word is first in {self.accuracy:.1%} and "
            f"in the top ten in {self.top_10:.1%}; no candidates for {self.no_candidates:,}. "
            f"All four words are known in {self.answered:,} ({self.coverage:.1%})"
        )
        if self.answered_accuracy is None or self.answered == self.questions:
            return f"{text}."
        return f"{text}, and the right word is first in {self.answered_accuracy:.1%} of those."

    def to_json(self) -> dict[str, Any]:
        names = ["questions", "answered", "coverage", "accuracy", "answered_accuracy", "top_1"]
        names += ["top_10", "no_candidates", "by_place", "by_group", "method", "unknown_words"]
        return {name: getattr(self, name) for name in names} | {
            "top_10_by_group": {name: tally.top_10 for name, tally in self.groups.items()},
            "groups": {name: vars(tally) for name, tally in self.groups.items()},
            "notes": [*self.notes, *filter(None, [self.warning])],
            "misses": [each.to_json() for each in self.misses],
        }


def percent(share: float | None) -> str:
    return "" if share is None else f"{share:.1%}"


def check_answers(questions: Sequence[GapQuestion]) -> None:
    if not questions:
        raise InputError("There are no questions.")
    if unkeyed := next((each for each in questions if not each.answers), None):
        raise InputError(f"{unkeyed} has no answer, and one is needed here.")


def score_completions(
    method: str,
    questions: Sequence[GapQuestion],
    results: Iterable[tuple[str | None, int | None]],
    unknown_among: Callable[[set[str]], set[str]],
    notes: Sequence[str],
) -> CompletionScore:
    """`results` gives each question's first word, and the rank of its answer."""
    check_answers(questions)
    words = {word for each in questions for word in (*each.terms, *each.answers[:1])} - {""}
    answers = {word for each in questions for word in each.answers}
    found = list(results)
    unknown = unknown_among(words | answers)
    outcomes = [
        GapOutcome(
            each,
            first,
            rank if rank and rank <= TOP else None,
            unknown.isdisjoint(each.terms) and not unknown.issuperset(each.answers),
        )
        for each, (first, rank) in zip(questions, found, strict=True)
    ]
    has_figures = not words <= unknown

    def tallies(labels: Iterable[str | None]) -> dict[str, GapTally]:
        parts = defaultdict(list)
        for label, outcome in zip(labels, outcomes, strict=True):
            if label:
                parts[label].append(outcome)
        return {label: _tally(part, has_figures) for label, part in parts.items()}

    places = tallies("ABCD"[each.place] for each in questions)
    return CompletionScore(
        **vars(_tally(outcomes, has_figures)),
        method=method,
        groups=tallies(each.group for each in questions),
        by_place={place: places[place].top_10 for place in sorted(places)},
        unknown_words=sorted(unknown & words),
        warning=unknown_warning(unknown & words, len(words)),
        notes=notes,
        outcomes=outcomes,
    )


def _tally(outcomes: Sequence[GapOutcome], has_figures: bool) -> GapTally:
    def share(hits: list[bool]) -> float | None:
        return sum(hits) / len(hits) if hits and has_figures else None

    answered = [each for each in outcomes if each.is_answered]
    return GapTally(
        questions=len(outcomes),
        answered=len(answered),
        accuracy=share([each.rank == 1 for each in outcomes]),
        top_10=share([each.rank is not None for each in outcomes]),
        answered_accuracy=share([each.rank == 1 for each in answered]),
    )
