"""A verdict's sentences in the order that a report or a slide gives them, none of them twice."""

from dataclasses import dataclass

from relsim_core.analogy.explain.reason import patterns_against
from relsim_core.analogy.verdict import Verdict


@dataclass(frozen=True)
class VerdictText:
    headline: str
    reason: str
    """Empty when the headline gives it."""
    against: str
    """The reason's last sentence, if that speaks against the pick."""

    @staticmethod
    def of(verdict: Verdict) -> "VerdictText":
        headline, reason = verdict.headline or verdict.reason, verdict.reason
        if reason in headline:
            return VerdictText(headline, "", "")
        if (against := patterns_against(verdict)) and reason.endswith(against):
            return VerdictText(headline, reason.removesuffix(against).rstrip(), against)
        return VerdictText(headline, reason, "")
