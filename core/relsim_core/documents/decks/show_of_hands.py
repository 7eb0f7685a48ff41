"""How a room voted on a question, and how that stands against the key and the method."""

from dataclasses import dataclass

from relsim_core.analogy.verdict import Verdict
from relsim_core.text.pairs import Question, choice_letter

_ALIKE_OR_NOT = "Alike", "Not alike"


def vote_options(question: Question) -> tuple[str, ...]:
    """A question of one choice is answered with yes or no."""
    count = len(question.choices)
    return _ALIKE_OR_NOT if count == 1 else tuple(map(choice_letter, range(count)))


def methods_vote(verdict: Verdict) -> int | None:
    """Its place among the `vote_options`."""
    if verdict.pick is None or len(verdict.choices) > 1:
        return verdict.pick
    return 0 if (verdict.choices[0].decision or 0) > 0 else 1


@dataclass(frozen=True)
class ShowOfHands:
    counts: tuple[int, ...] = ()
    """For each of the `vote_options`."""

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def favourite(self) -> int | None:
        """None with no hands, or on a tie."""
        most = max(self.counts, default=0)
        return self.counts.index(most) if most and self.counts.count(most) == 1 else None

    def share(self, option: int) -> float:
        return self.counts[option] / self.total if self.total else 0.0

    def finding(self, verdict: Verdict) -> str:
        """Against the key or, where there is none, against the method."""
        key, vote = verdict.question.answer, methods_vote(verdict)
        if key is not None and len(verdict.choices) > 1:
            result = "cannot tell" if vote is None else f"is {'right' if vote == key else 'wrong'}"
            return f"{self.counts[key]} of {self.total} in the room had it, and the method {result}"
        if vote is None:
            return "The method cannot tell"
        return f"{self.counts[vote]} of {self.total} in the room agreed with the method"
