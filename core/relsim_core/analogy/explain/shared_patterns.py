"""A choice's patterns, and which of them it shares with the stem."""

from collections import defaultdict
from dataclasses import dataclass, replace

from relsim_core.analogy.explain.literal_phrases import literal_quote
from relsim_core.analogy.explain.readability import readability
from relsim_core.analogy.explain.stem_pattern import (
    FROM_CHOICE,
    LEAST_BORROWED,
    informativeness,
    is_attested,
    own_count,
)
from relsim_core.analogy.method.pair_counts import HitCount, PairSummary
from relsim_core.analogy.verdict import ChoiceVerdict, Quote


@dataclass(frozen=True)
class ChoicePattern:
    pattern: str
    reverse: bool
    """Whether X is each pair's second word."""
    pair: PairSummary
    """The choice, in that order."""
    hits: HitCount
    stem_hits: HitCount
    added: float
    """The sum of its terms in the eight scores."""

    @property
    def quote(self) -> Quote | None:
        return literal_quote(self.pattern, self.pair, self.hits)

    @property
    def is_shared(self) -> bool:
        return bool(self.added)

    @property
    def is_settled(self) -> bool:
        """False when the search that would show whether the stem has it failed or was not made."""
        return self.is_shared or (self.stem_hits.value is not None and self.stem_hits.asked)

    @property
    def is_borrowed(self) -> bool:
        """Whether the choice, or the stem that shares it, has it only from neighbours."""
        return self.hits.only_borrowed or self.stem_hits.only_borrowed

    def __str__(self) -> str:
        """In the source's own words where they are known, and otherwise with X and Y."""
        text = quote.phrase if (quote := self.quote) else self.pattern
        return f"≈ {text}" if self.is_borrowed else text


def choice_patterns(choice: ChoiceVerdict) -> list[ChoicePattern]:
    """In both orders. The choice's own come before the borrowed, and the readable first."""
    shared = {(each.pattern, each.reverse): each for each in shared_patterns(choice)}
    found = dict(shared)
    for reverse, place in FROM_CHOICE.items():
        score = choice.scores[place]
        for term in score.terms():
            found.setdefault(
                (term.pattern, reverse),
                ChoicePattern(
                    term.pattern, reverse, score.given, term.given_hits, term.target_hits, 0.0
                ),
            )
    return sorted(
        found.values(),
        key=lambda each: (
            not own_count(each.hits),
            not readability(each.pattern),
            -each.added,
            -(each.hits.value or 0.0),
        ),
    )


def shared_patterns(choice: ChoiceVerdict, attested_only: bool = False) -> list[ChoicePattern]:
    """Those that add to the eight scores, the most first. Few are attested for both pairs, so
    asking for those alone is much quicker."""
    added: defaultdict[tuple[str, bool], float] = defaultdict(float)
    found: dict[tuple[str, bool], ChoicePattern] = {}
    for score in choice.scores:
        step = 1 if score.symmetry.from_choice else -1
        pair = score.given if score.symmetry.from_choice else score.target
        for term in score.shared_terms(least_hits=LEAST_BORROWED if attested_only else 0):
            key = term.pattern, score.symmetry.reverse
            added[key] += term.value or 0.0
            if key not in found:
                hits, stem_hits = (term.given_hits, term.target_hits)[::step]
                found[key] = ChoicePattern(*key, pair, hits, stem_hits, 0.0)
    ranked = sorted(added, key=lambda key: -added[key])
    return [replace(found[key], added=added[key]) for key in ranked]


def telling_patterns(shared: list[ChoicePattern]) -> list[ChoicePattern]:
    """The most telling first, without punctuation, a bare “and” or a far neighbour's accident."""
    quotable = [
        each
        for each in shared
        if is_attested(each.hits) and is_attested(each.stem_hits) and readability(each.pattern)
    ]
    return sorted(
        quotable, key=lambda each: -informativeness(each.pattern, each.hits, each.stem_hits)
    )
