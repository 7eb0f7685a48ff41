"""What a lecture quotes from a recorded verdict. The pick and the key play no part in it."""

from dataclasses import dataclass

from relsim_core.analogy.explain.readability import readability
from relsim_core.analogy.explain.shared_patterns import ChoicePattern, shared_patterns
from relsim_core.analogy.explain.stem_pattern import (
    StemPattern,
    best_stem_pattern,
    why_no_stem_pattern,
)
from relsim_core.analogy.method.contexts import X, Y
from relsim_core.analogy.method.pair_counts import Lender, Occurrence
from relsim_core.analogy.verdict import Verdict
from relsim_core.documents.decks.recorded_counts import RecordedCounts
from relsim_core.text.pairs import Pair
from relsim_core.text.tokens import tokenize


@dataclass(frozen=True)
class QuotedContext:
    words: tuple[tuple[str, int | None], ...]
    """Each word, with 0 if it is the pair's first, 1 if its second, and otherwise None."""
    times: int
    lender: Lender | None


@dataclass(frozen=True)
class Quotations:
    quotes: dict[Pair, list[QuotedContext]]
    """For the stem and each choice, the pair's own first."""
    stem_pattern: StemPattern | None
    why_no_stem_pattern: str
    shared: tuple[list[ChoicePattern], ...]
    """The patterns that each choice shares with the stem, those that add most first."""

    @staticmethod
    def of(verdict: Verdict, pairs: list[RecordedCounts]) -> "Quotations":
        question, evidence = verdict.question, {each.summary.pair: each for each in pairs}
        return Quotations(
            {
                pair: _quotes(evidence[pair], evidence[pair.reversed()])
                for pair in (question.stem, *question.choices)
            },
            best_stem_pattern(verdict),
            why_no_stem_pattern(verdict),
            tuple(map(shared_patterns, verdict.choices)),
        )


def _quotes(*orders: RecordedCounts) -> list[QuotedContext]:
    """The patterns take turns, so that the first few quotes differ in their wording."""
    ranked = [
        (
            (bool(each.lender), not readability(pattern), each.by_skipping, turn),
            order,
            pattern,
            each,
        )
        for order, evidence in enumerate(orders)
        for pattern in evidence.seen
        for turn, each in enumerate(evidence.occurrences(pattern))
    ]
    quotes: dict[str, QuotedContext] = {}
    for _, order, pattern, occurrence in sorted(ranked, key=lambda each: each[0]):
        if occurrence.context.text not in quotes:
            quotes[occurrence.context.text] = _quote(occurrence, pattern, order)
    return list(quotes.values())


def _quote(occurrence: Occurrence, pattern: str, order: int) -> QuotedContext:
    context, lender = occurrence.context, occurrence.lender
    terms = (lender.first, lender.second) if lender else occurrence.pair.terms
    slots = [X, Y] if occurrence.by_skipping else pattern.split()
    # The match runs from one end of the pattern to the other, and X may come after Y.
    (early, before), (late, after) = sorted(
        ((0, slots.index(X)), (1, slots.index(Y))), key=lambda slot: slot[1]
    )
    start, end = context.start + before, context.end - (len(slots) - 1 - after)
    sides = dict.fromkeys(range(start, start + len(tokenize(terms[early]))), early ^ order)
    sides |= dict.fromkeys(range(end - len(tokenize(terms[late])), end), late ^ order)
    chunks = context.text.split()
    owners = [place for place, chunk in enumerate(chunks) for _ in tokenize(chunk)]
    if len(owners) != len(context.tokens):
        chunks, owners = list(context.tokens), list(range(len(context.tokens)))
    marks = {owner: sides[token] for token, owner in enumerate(owners) if token in sides}
    words = tuple((chunk, marks.get(place)) for place, chunk in enumerate(chunks))
    if lender and order:
        lender = Lender(lender.second, lender.first, lender.weight)
    return QuotedContext(words, context.times, lender)
