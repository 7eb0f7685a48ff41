"""The stem's most informative pattern, and how often each choice was seen in it."""

from dataclasses import dataclass
from math import log

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.analogy.explain.literal_phrases import literal_quote, times
from relsim_core.analogy.explain.readability import readability, spoken, with_fitting_article
from relsim_core.analogy.method.pair_counts import HitCount, PairSummary
from relsim_core.analogy.method.patterns import wording_of
from relsim_core.analogy.verdict import ChoiceVerdict, Quote, Verdict
from relsim_core.text.pairs import Pair

FROM_STEM = {False: 0, True: 4}
"""The score that holds the stem's patterns, as given and with both pairs reversed: T1 and T5."""
FROM_CHOICE = {False: 2, True: 6}

_BORROWED_WORTH = 0.4
"""Of an occurrence of the pair's own."""
LEAST_BORROWED = 0.75
"""Less than this, with no occurrence of the pair's own, is one distant neighbour's accident."""
_COMMONEST_WORDING = 1e7
_RAREST_WORDING = 2000
"""Rarer wordings are no more telling, only more often accidents."""
_SHARED_BONUS = 4.0
_WELL_SEEN = 2.0


@dataclass(frozen=True)
class FilledPattern:
    """One pair put into a wording."""

    pair: Pair
    phrase: str
    """As the source has it, if the pair was seen in the pattern."""
    hits: HitCount
    quote: Quote | None

    @staticmethod
    def of(pattern: str, pair: PairSummary, hits: HitCount) -> "FilledPattern":
        quote = literal_quote(pattern, pair, hits)
        phrase = quote.phrase if quote and not quote.is_borrowed else spoken(pattern, pair.pair)
        return FilledPattern(pair.pair, phrase, hits, quote)

    @property
    def own(self) -> int:
        return own_count(self.hits)

    @property
    def fits(self) -> bool:
        return bool(self.own)

    @property
    def finding(self) -> str:
        if self.hits.value is None:
            return "the search failed"
        if not self.hits.asked:
            return "not asked"
        if self.quote and self.quote.is_borrowed:
            return f"seen only with similar words: “{self.quote.phrase}”"
        if self.quote:
            return f"seen {times(self.quote.count)}"
        if self.own:
            return f"seen {'about ' if self.hits.estimated else ''}{times(self.own)}, in some form"
        return "seen only with similar words" if self.hits.borrowed else "not seen"

    @property
    def question(self) -> str:
        return f"“{self.phrase}”? {self.finding[0].upper()}{self.finding[1:]}."


@dataclass(frozen=True)
class StemPattern:
    pattern: str
    reverse: bool
    """Whether X is each pair's second word."""
    stem: FilledPattern
    choices: tuple[FilledPattern, ...]
    """One for each choice."""

    @property
    def opening(self) -> str:
        if not (quote := self.stem.quote):
            who = self.stem.pair if self.stem.own else f"words like {self.stem.pair}"
            return f"The corpus has the pattern “{self.pattern}” for {who}."
        if quote.is_borrowed:
            return f"Of words like {self.stem.pair}, the corpus says “{quote.phrase}”."
        return f"The corpus says “{quote.phrase}”."


def best_stem_pattern(verdict: Verdict) -> StemPattern | None:
    """None when the stem has no wording worth quoting. The pick plays no part in the choice."""
    ranked: dict[tuple[str, bool], float] = {}
    hits: dict[tuple[str, bool], list[HitCount]] = {}
    for reverse, place in FROM_STEM.items():
        for choice in verdict.choices:
            for term in choice.scores[place].terms():
                if readability(term.pattern) and is_attested(term.given_hits):
                    hits.setdefault((term.pattern, reverse), [term.given_hits])
                    hits[term.pattern, reverse].append(term.target_hits)
    for key, (own, *target) in hits.items():
        supports = sorted(min(support(each), _WELL_SEEN) / _WELL_SEEN for each in target)
        # A wording tells most when it fits one choice, and not the general run of them.
        apart = supports[-1] - sum(supports[:-1]) / max(len(supports) - 1, 1)
        ranked[key] = informativeness(key[0], own) * (1 + _SHARED_BONUS * apart)
    if not ranked:
        return None
    pattern, reverse = best = max(ranked, key=ranked.__getitem__)
    stem = verdict.choices[0].scores[FROM_STEM[reverse]].given
    choices = (
        _try(pattern, reverse, choice, count, verdict.settings.extended)
        for choice, count in zip(verdict.choices, hits[best][1:], strict=True)
    )
    return StemPattern(
        pattern, reverse, FilledPattern.of(pattern, stem, hits[best][0]), (*choices,)
    )


def why_no_stem_pattern(verdict: Verdict) -> str:
    stem = verdict.question.stem
    scores = [verdict.choices[0].scores[place] for place in FROM_STEM.values()]
    if any(score.given.cooccurrences.value is None for score in scores):
        return f"The search for the wordings of {stem} failed."
    if any(score.given.patterns for score in scores):
        return f"None of the corpus's wordings for {stem} spells out how the two are related."
    return f"The corpus gives no wording for {stem}."


def informativeness(pattern: str, *hits: HitCount) -> float:
    """Higher for a wording that is readable, uncommon, and seen with the pairs' own words."""
    total = bundled_knowledge().lexicon.pack.wording_totals([wording_of(pattern)])[0]
    rarity = log(1 + _COMMONEST_WORDING / max(total, _RAREST_WORDING))
    least = min(map(support, hits))
    return readability(pattern) * rarity * (least if least < 1 else 1 + log(least))


def own_count(hits: HitCount) -> int:
    return round((hits.value or 0.0) - hits.borrowed)


def support(hits: HitCount) -> float:
    """Neighbours alone never count for as much as one occurrence, but they bear a lone one out."""
    return own_count(hits) + _BORROWED_WORTH * min(hits.borrowed, 2.0)


def is_attested(hits: HitCount) -> bool:
    return own_count(hits) > 0 or hits.borrowed >= LEAST_BORROWED


def _try(
    pattern: str, reverse: bool, choice: ChoiceVerdict, hits: HitCount, extended: bool
) -> FilledPattern:
    score = choice.scores[FROM_CHOICE[reverse]]
    pair = score.given.pair
    fitted = with_fitting_article(pattern, pair)
    # Only the default preset lists all of a pair's wordings, and so knows the other's count.
    if extended and fitted != pattern and hits.value is not None and not own_count(hits):
        counts = {term.pattern: term.given_hits for term in score.terms()}
        pattern, hits = fitted, counts.get(fitted, HitCount(0.0, exact=False))
    return FilledPattern.of(pattern, score.given, hits)
