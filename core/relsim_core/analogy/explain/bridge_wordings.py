"""The corpus's wordings that go with a bridge, and whether each pair was seen in them."""

import re
from dataclasses import dataclass

from relsim_core.analogy.explain.readability import readability
from relsim_core.analogy.explain.stem_pattern import FROM_CHOICE, FROM_STEM, FilledPattern
from relsim_core.analogy.method.contexts import X, Y
from relsim_core.analogy.method.equation_5 import Score
from relsim_core.analogy.method.pair_counts import HitCount
from relsim_core.analogy.verdict import Verdict
from relsim_core.relations.bridge import PairBridge, swap_slots

_SHOWN_WORDINGS = 5
_ARTICLE = re.compile(f" an? (?=[{X}{Y}])")


@dataclass(frozen=True)
class BridgeWording:
    pattern: str
    """X is each pair's first word, wherever it stands. “A” before a slot stands for “an” too."""
    stem: FilledPattern
    choices: tuple[FilledPattern, ...]

    def against(self, pick: int | None) -> list[int]:
        """The choices that were seen in it, as the stem was and the pick was not."""
        if pick is None or not self.stem.fits:
            return []
        picked = self.choices[pick]
        if picked.fits or not picked.hits.asked:
            return []
        return [place for place, each in enumerate(self.choices) if each.fits]


def bridge_wordings(verdict: Verdict, bridge: PairBridge) -> list[BridgeWording]:
    """Those that the stem was seen in come first, and then those that a choice was."""
    readable = (_ARTICLE.sub(" a ", each) for each in bridge.wordings if readability(each))
    found = []
    for wording in dict.fromkeys(readable):
        reverse = wording.index(Y) < wording.index(X)
        pattern = swap_slots(wording) if reverse else wording
        stem = _filled(pattern, verdict.choices[0].scores[FROM_STEM[reverse]])
        choices = (_filled(pattern, each.scores[FROM_CHOICE[reverse]]) for each in verdict.choices)
        found.append(BridgeWording(wording, stem, tuple(choices)))
    found.sort(key=lambda each: (not each.stem.fits, not any(one.fits for one in each.choices)))
    return found[:_SHOWN_WORDINGS]


def _filled(pattern: str, score: Score) -> FilledPattern:
    """With whichever of “a” and “an” the pair was seen with more."""
    forms = (
        FilledPattern.of(each, score.given, _hits(each, score))
        for each in (pattern, _ARTICLE.sub(" an ", pattern))
    )
    return max(forms, key=lambda filled: (filled.own, filled.hits.borrowed))


def _hits(pattern: str, score: Score) -> HitCount:
    pair = score.given
    if pattern in pair.patterns:
        return score.given_hits[pair.patterns.index(pattern)]
    return HitCount(None if pair.cooccurrences.value is None else 0.0)
