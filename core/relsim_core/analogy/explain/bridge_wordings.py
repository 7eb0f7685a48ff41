"""The corpus's wordings that go with a bridge, and whether each pair was seen in them."""

from dataclasses import dataclass

from relsim_core.analogy.explain.readability import readability
from relsim_core.analogy.explain.stem_pattern import FROM_CHOICE, FROM_STEM, FilledPattern
from relsim_core.analogy.method.contexts import X
from relsim_core.analogy.method.equation_5 import Score
from relsim_core.analogy.method.pair_counts import HitCount
from relsim_core.analogy.verdict import Verdict
from relsim_core.relations.bridge import PairBridge, swap_slots

_SHOWN_WORDINGS = 5


@dataclass(frozen=True)
class BridgeWording:
    pattern: str
    """X is each pair's first word, wherever it stands."""
    stem: FilledPattern
    choices: tuple[FilledPattern, ...]


def bridge_wordings(verdict: Verdict, bridge: PairBridge) -> list[BridgeWording]:
    """Those that the question's own pairs were seen in come first."""
    found = []
    for wording in filter(readability, bridge.wordings):
        reverse = not wording.startswith(X)
        pattern = swap_slots(wording) if reverse else wording
        stem = _filled(pattern, verdict.choices[0].scores[FROM_STEM[reverse]])
        choices = (_filled(pattern, each.scores[FROM_CHOICE[reverse]]) for each in verdict.choices)
        found.append(BridgeWording(wording, stem, tuple(choices)))
    found.sort(key=lambda each: -sum(filled.fits for filled in (each.stem, *each.choices)))
    return found[:_SHOWN_WORDINGS]


def _filled(pattern: str, score: Score) -> FilledPattern:
    pair = score.given
    if pattern in pair.frequencies:
        hits = score.given_hits[pair.patterns.index(pattern)]
    else:
        hits = HitCount(None if pair.cooccurrences.value is None else 0.0)
    return FilledPattern.of(pattern, pair, hits)
