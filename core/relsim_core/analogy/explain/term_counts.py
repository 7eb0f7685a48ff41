"""One term of equation 5 opened up: its four counts, and the queries that gave them."""

from collections.abc import Sequence
from dataclasses import dataclass

from relsim_core.analogy.method.contexts import X, Y
from relsim_core.analogy.method.equation_5 import Term
from relsim_core.analogy.method.pair_counts import HitCount, Lender, PairSummary
from relsim_core.analogy.method.symmetries import SymmetryScore
from relsim_core.evidence.query import MAX_GAP

_ANY = "*"
_TOGETHER = " ".join([X, *_ANY * MAX_GAP, Y])


@dataclass(frozen=True)
class BorrowedPart:
    """What one pair of neighbours adds to a count."""

    lender: Lender
    query: str
    neighbours: tuple[tuple[str, str], ...]
    """Each word of the lender that stands in for another, and that other."""

    @property
    def lent(self) -> float:
        return self.lender.count * self.lender.weight


@dataclass(frozen=True)
class TermCount:
    operator: str
    """How it enters the term: nothing for the first, then ÷ or ×."""
    symbol: str
    meaning: str
    query: str
    """For the pair's own part. `a|b` is a query for each spelling, with the counts added."""
    amount: HitCount | None
    """None when it was not asked, because another count of the term is zero or failed, or to save
    requests."""
    loans: tuple[BorrowedPart, ...] = ()
    """For the two numerators; they add up to what was borrowed."""

    @property
    def own(self) -> int | None:
        if self.amount is None or self.amount.value is None:
            return None
        return round(self.amount.value - self.amount.borrowed)


def term_counts(score: SymmetryScore, term: Term) -> tuple[TermCount, ...]:
    given, target, pattern = score.given, score.target, term.pattern
    a, b, c, d = *given.pair.terms, *target.pair.terms
    slot = [word if side == score.kept else _ANY for side, word in enumerate((c, d))]
    # A second source of counts is asked for the words as typed, and lends nothing.
    is_second_source = target.has_second_source
    forms = [[term] for term in target.pair.terms] if is_second_source else list(target.forms)
    kept = [[_ANY] if each == _ANY else own for each, own in zip(slot, forms, strict=True)]
    return (
        TermCount(
            "",
            f"h(p({c}, {d}))",
            f"How often the pattern joins {target.pair}",
            _query(pattern, forms),
            term.target_hits,
            () if is_second_source else _borrowed_parts(pattern, target),
        ),
        TermCount(
            "÷",
            f"h(p({', '.join(slot)}))",
            f"How often it has any word in the place of “{score.hidden_word}”",
            _query(pattern, kept),
            term.slot_hits,
        ),
        TermCount(
            "×",
            f"h(p({a}, {b}))",
            f"How often it joins {given.pair}",
            _query(pattern, given.forms),
            term.given_hits,
            _borrowed_parts(pattern, given),
        ),
        TermCount(
            "÷",
            f"h({a} * * * {b})",
            f"How often {given.pair} are close together at all",
            _query(_TOGETHER, given.forms),
            term.cooccurrences,
        ),
    )


def why_not_asked(term: Term) -> str:
    if term.asked:
        return "another count of the term is 0 or failed"
    return "more frequent patterns went first, or the source cannot search for it"


def _query(pattern: str, forms: Sequence[Sequence[str]]) -> str:
    slots = {X: "|".join(forms[0]), Y: "|".join(forms[1])}
    return " ".join(slots.get(token, token) for token in pattern.split())


def _borrowed_parts(pattern: str, summary: PairSummary) -> tuple[BorrowedPart, ...]:
    parts = []
    for lender in summary.lenders.get(pattern, ()):
        words = lender.first, lender.second
        swaps = zip(words, summary.pair.terms, strict=True)
        neighbours = tuple((word, term) for word, term in swaps if word != term)
        parts.append(BorrowedPart(lender, _query(pattern, [[word] for word in words]), neighbours))
    return tuple(parts)
