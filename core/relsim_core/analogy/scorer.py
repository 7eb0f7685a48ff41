"""From a question to its verdict: each pair's counts, then features, then the SVM's decision."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import isnan

from relsim_core.analogy.bridge_sentences import with_bridges
from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.word_knowledge import WordKnowledge
from relsim_core.analogy.features.rows import FeatureExtractor
from relsim_core.analogy.settings import Settings
from relsim_core.analogy.svm.loading import Models
from relsim_core.analogy.verdict import ChoiceVerdict, Verdict, pick_among
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import EvidenceSource
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair, Question


@dataclass(frozen=True)
class Scorer:
    """Any thread may use it."""

    source: EvidenceSource
    knowledge: WordKnowledge
    settings: Settings
    models: Models

    def lookup(self, progress: Progress | None = None) -> PairLookup:
        return PairLookup(
            Searches(self.source, progress), self.knowledge, self.settings, self.models.bridges
        )

    def extractor(self, lookup: PairLookup) -> FeatureExtractor:
        return FeatureExtractor(lookup, self.models.further)

    def score(
        self,
        question: Question,
        progress: Progress | None = None,
        so_far: Callable[[Verdict], None] | None = None,
    ) -> Verdict:
        """The verdict without its sentences, which `explain` writes."""
        lookup = self.lookup(progress)
        extractor, stem, searches = self.extractor(lookup), question.stem, lookup.searches
        choices: list[ChoiceVerdict] = []
        lookup.read_ahead([stem, *question.choices])
        if not searches.counter:
            lookup.prefetch(stem, question.choices)
        for done, pair in enumerate(question.choices):
            if so_far and done:
                so_far(self._undecided(Question(stem, question.choices[:done]), choices, lookup))
            searches.progress.report(f"Comparing {pair}", done, len(question.choices))
            if searches.counter:  # It takes a request a count, so each choice is shown when ready.
                lookup.prefetch(stem, [pair])
            choices.append(self._decide(stem, pair, lookup, extractor))
        unknown = lookup.unknown_words([stem, *question.choices])
        pick, svm = pick_among(choices, self.settings), self.models.svm
        decisions = [choice.decision or 0.0 for choice in choices]
        is_calibrated = pick is not None and len(choices) > 1 and svm.sharpness
        verdict = replace(
            self._undecided(question, choices, lookup),
            pick=pick,
            unknown=unknown,
            confidence=svm.confidence(decisions) if is_calibrated else None,
        )
        return self._with_relations(verdict, lookup, extractor)

    def _decide(
        self, stem: Pair, pair: Pair, lookup: PairLookup, extractor: FeatureExtractor
    ) -> ChoiceVerdict:
        rows, svm = extractor.compare(stem, pair), self.models.svm
        value = None
        contributions: dict[str, float | None] = dict.fromkeys(svm.groups)
        features: dict[str, float | None] = dict.fromkeys(svm.features)
        if rows.forms is not None:
            decision = svm.decide(rows.forms)
            value = decision.value
            contributions.update(decision.contributions)
            named = zip(svm.features, rows.forms[0].tolist(), strict=True)
            features.update((name, each) for name, each in named if not isnan(each))
        return ChoiceVerdict(
            pair, lookup.words(pair), value, contributions, features, rows.groups_used, rows.scores
        )

    def _undecided(
        self, question: Question, choices: Sequence[ChoiceVerdict], lookup: PairLookup
    ) -> Verdict:
        return Verdict(
            question=question,
            pick=None,
            reason="No pick yet: some choices are still to come.",
            stem_words=lookup.words(question.stem),
            choices=tuple(choices),
            baseline=self.models.svm.baseline,
            unknown=(),
            notes=(),
            settings=self.settings,
            source=self.source.info,
            searches=lookup.searches.tally,
            encoder=self.models.svm.encoder,
        )

    def _with_relations(
        self, verdict: Verdict, lookup: PairLookup, extractor: FeatureExtractor
    ) -> Verdict:
        """They come from the very fits, or vectors, that the SVM's features did."""
        stem = verdict.question.stem
        if bridges := self.models.bridges:
            return with_bridges(verdict, bridges, lookup.stem_fits(stem), lookup.fits)
        if not (version_1 := self.models.version_1):
            return verdict
        of_stem, choices = extractor.pair_features(stem), []
        for choice in verdict.choices:
            reading, agreement = version_1.reading(extractor.pair_features(choice.pair), of_stem)
            choices.append(replace(choice, reading=reading, agreement=agreement))
        return replace(
            verdict, choices=tuple(choices), reading=version_1.reading(of_stem, of_stem)[0]
        )
