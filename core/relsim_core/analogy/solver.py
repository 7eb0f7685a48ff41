"""The way in: a source, a preset and its SVM, ready to answer questions."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path

import numpy as np

from relsim_core.analogy.completion.completer import complete
from relsim_core.analogy.completion.pattern_candidates import Candidate, find_candidates
from relsim_core.analogy.completion.result import Completion
from relsim_core.analogy.counts.lookup import PairLookup, Word, WordKnowledge, bundled_knowledge
from relsim_core.analogy.explain.notes import source_notes
from relsim_core.analogy.explain.reason import judge
from relsim_core.analogy.features.rows import FeatureExtractor, FeatureRows
from relsim_core.analogy.method.pair_counts import Occurrence, PairPattern
from relsim_core.analogy.method.symmetries import Symmetry, SymmetryScore
from relsim_core.analogy.settings import Settings, preset_settings
from relsim_core.analogy.svm.loading import load_models
from relsim_core.analogy.verdict import ChoiceVerdict, UnknownWord, Verdict
from relsim_core.errors import InputError
from relsim_core.evidence.opening import BUNDLED, bundled_pack, open_source
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import EvidenceSource
from relsim_core.relations.encoder import NO_ENCODER, Encoder
from relsim_core.relations.opening import open_encoder
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.gaps import GapQuestion
from relsim_core.text.pairs import Pair, Question
from relsim_core.text.questions import parse_pair


class Solver:
    """Opening one reads files, so keep it off the GUI thread. Any thread may then use it.

    `source` is "bundled", the folder of an index or a pack, "wikipedia[:URL]",
    "opensearch:URL/INDEX" or an `EvidenceSource`; beside a name, `counts` may be
    "infini-gram[:URL]". A server is sent the words of each question. `encoder` is "none", "base",
    "large" or a folder; naming a size downloads it. `svm` is a model that `relsim train` wrote.
    `parameters` may hold L, g, G, T, theta, n and neighbours.
    """

    def __init__(
        self,
        source: str | Path | EvidenceSource = BUNDLED,
        preset: str = "default",
        *,
        counts: str | None = None,
        encoder: str | Path | Encoder | None = NO_ENCODER,
        svm: str | Path | None = None,
        parameters: Mapping[str, int | str] | None = None,
    ) -> None:
        self.settings = preset_settings(preset).changed(parameters or {})
        if isinstance(source, str | Path):
            source = open_source(source, counts=counts)
        elif counts:
            raise InputError("Give `counts` with the name of a source, not with an open one.")
        self.source = source
        self.knowledge = WordKnowledge.of(self.source)
        self._has_idle_encoder = encoder not in (None, NO_ENCODER) and not self.settings.extended
        if not self.settings.extended:
            encoder = None
        self.encoder = open_encoder(encoder) if isinstance(encoder, str | Path) else encoder
        self._encoder_size = self.encoder.size if self.encoder else NO_ENCODER
        self.svm, self.reader, self._known = load_models(self.settings, self._encoder_size, svm)

    def solve(
        self,
        stem: Question | Pair | str,
        *choices: Pair | str,
        progress: Progress | None = None,
        so_far: Callable[[Verdict], None] | None = None,
    ) -> Verdict:
        """Takes a `Question`, or a stem and its choices, each a `Pair` or text like "a:b".
        `so_far` is given a verdict with no pick on the first choice, the first two, and so on."""
        if not isinstance(stem, Question):
            stem = Question(_as_pair(stem), tuple(map(_as_pair, choices)))
        elif choices:
            raise InputError("A Question has its own choices; give no others with it.")
        return self._solve(stem, self._lookup(progress), so_far)

    def complete(self, question: GapQuestion | str, progress: Progress | None = None) -> Completion:
        """The words that fit the gap of "a:b :: c:?", which may be in any of the four places."""
        lookup = self._lookup(progress)
        if not (self.settings.extended and lookup.searches.remote):
            return complete(question, lookup, self.encoder)
        local = PairLookup(Searches(bundled_pack(), progress), self.knowledge, self.settings)
        found = complete(question, local, self.encoder)
        note = "This preset weighs hundreds of words, so it asks the bundled pack, not a server."
        return replace(found, reason=f"{found.reason} {note}")

    def patterns(self, pair: Pair | str, progress: Progress | None = None) -> list[PairPattern]:
        """The patterns that the preset uses for a pair, the commonest first."""
        lookup = self._lookup(progress)
        patterns = lookup.evidence(_as_pair(pair)).pair_patterns()
        lookup.searches.raise_failure()
        return patterns

    def unknown_words(self, pair: Pair | str) -> tuple[UnknownWord, ...]:
        lookup = self._lookup(None)
        return _unknown(lookup.words(_as_pair(pair)), lookup)

    def occurrences(
        self, score: SymmetryScore, pattern: str, progress: Progress | None = None
    ) -> list[Occurrence]:
        """The text behind one term of a score: the giving pair's contexts, then the other's."""
        searches = Searches(self.source, progress)
        found = score.given.occurrences(pattern, searches) + score.target.occurrences(
            pattern, searches
        )
        searches.raise_failure()
        return found

    def candidates(
        self, symmetry: Symmetry, stem: Pair, choice: Pair, progress: Progress | None = None
    ) -> list[Candidate]:
        """The words that the patterns put in place of the symmetry's hidden word."""
        lookup = self._lookup(progress)
        found = find_candidates(symmetry, stem, choice, lookup)
        lookup.searches.raise_failure()
        return found

    def varied(self, settings: Settings) -> "Solver":
        """The same source and models under other settings of the same preset."""
        solver = copy(self)
        solver.settings = settings
        return solver

    def extractor(self, lookup: PairLookup) -> FeatureExtractor:
        return FeatureExtractor(lookup, self.reader, self.encoder)

    def _lookup(self, progress: Progress | None) -> PairLookup:
        return PairLookup(Searches(self.source, progress), self.knowledge, self.settings)

    def _solve(
        self,
        question: Question,
        lookup: PairLookup,
        so_far: Callable[[Verdict], None] | None = None,
    ) -> Verdict:
        extractor, stem, searches = self.extractor(lookup), question.stem, lookup.searches
        choices: list[ChoiceVerdict] = []
        extractor.expect([stem, *question.choices])
        if not searches.counter:
            lookup.expect(stem, question.choices)
        for done, pair in enumerate(question.choices):
            if so_far and done:
                so_far(self._verdict(Question(stem, question.choices[:done]), choices, lookup))
            searches.progress.report(f"Comparing {pair}", done, len(question.choices))
            if searches.counter:  # It takes a request a count, so each choice is shown when ready.
                lookup.expect(stem, [pair])
            choices.append(self._weigh(pair, lookup.words(pair), extractor.compare(stem, pair)))
        words = [word for pair in (stem, *question.choices) for word in lookup.words(pair)]
        unknown = _unknown(words, lookup)
        stem_is_known = extractor.has_seen(stem) or (
            self.settings.extended and all(word.sense for word in lookup.words(stem))
        )
        pick, reason = judge(stem, choices, unknown, stem_is_known, self.source.info.name)
        decisions = [choice.decision or 0.0 for choice in choices]
        is_calibrated = pick is not None and len(choices) > 1 and self.svm.sharpness
        verdict = replace(
            self._verdict(question, choices, lookup),
            pick=pick,
            reason=reason,
            unknown=unknown,
            notes=self._notes(words, unknown, choices),
            confidence=self.svm.confidence(decisions) if is_calibrated else None,
        )
        return self._read(verdict, extractor)

    def _verdict(
        self, question: Question, choices: Sequence[ChoiceVerdict], lookup: PairLookup
    ) -> Verdict:
        """Before any judgement."""
        return Verdict(
            question=question,
            pick=None,
            reason="No pick yet: some choices are still to come.",
            stem_words=lookup.words(question.stem),
            choices=tuple(choices),
            baseline=self.svm.baseline,
            unknown=(),
            notes=(),
            settings=self.settings,
            source=self.source.info,
            searches=lookup.searches.tally,
            encoder=self._encoder_size,
        )

    def _read(self, verdict: Verdict, extractor: FeatureExtractor) -> Verdict:
        """Adds the readings, made from the same vectors that the SVM's features were."""
        if not (known := self._known):
            return verdict

        def vectors(pair: Pair) -> Array | None:
            pair_features = extractor.pair_features(pair)
            return pair_features.encoded if self.encoder else pair_features.relations

        stem, choices = vectors(verdict.question.stem), []
        for choice in verdict.choices:
            if choice.decision is not None and (own := vectors(choice.pair)) is not None:
                agreement = None if stem is None else known.agreement(stem, own)
                choice = replace(choice, reading=known.read(choice.pair, own), agreement=agreement)
            choices.append(choice)
        reading = None if stem is None else known.read(verdict.question.stem, stem)
        return replace(verdict, choices=tuple(choices), reading=reading)

    def _weigh(self, pair: Pair, words: tuple[Word, Word], compared: FeatureRows) -> ChoiceVerdict:
        value = None
        contributions: dict[str, float | None] = dict.fromkeys(self.svm.groups)
        features: dict[str, float | None] = dict.fromkeys(self.svm.features)
        if compared.forms is not None:
            decision = self.svm.decide(compared.forms)
            value = decision.value
            contributions.update(decision.contributions)
            given = zip(self.svm.features, compared.forms[0].tolist(), strict=True)
            features.update((name, each) for name, each in given if not np.isnan(each))
        return ChoiceVerdict(
            pair, words, compared.scores, value, contributions, features, compared.witnesses
        )

    def _notes(
        self,
        words: Sequence[Word],
        unknown: Sequence[UnknownWord],
        choices: Sequence[ChoiceVerdict],
    ) -> tuple[str, ...]:
        info, settings = self.source.info, self.settings
        notes = [
            f"“{word.term}” is not known as a whole, so it is read as a kind of “{sense.word}”."
            for word in words
            if settings.extended and (sense := word.sense) and sense.is_head_word
        ]
        uses_bundled_words = self.knowledge is bundled_knowledge()
        notes += source_notes(info, settings, choices, self.svm.trained_on, uses_bundled_words)
        if self.encoder and unknown:
            notes.append("The encoder can only guess at an unknown word from its spelling.")
        if self._has_idle_encoder:
            notes.append(f"The {settings.preset} preset makes no use of the encoder.")
        if idle := settings.idle_parameters():
            notes.append(f"The {settings.preset} preset makes no use of {' or '.join(idle)}.")
        return tuple(dict.fromkeys(notes))


def _as_pair(pair: Pair | str) -> Pair:
    return pair if isinstance(pair, Pair) else parse_pair(pair)


def _unknown(words: Sequence[Word], lookup: PairLookup) -> tuple[UnknownWord, ...]:
    terms = dict.fromkeys(word.term for word in words if lookup.is_unknown(word))
    return tuple(UnknownWord(term, lookup.knowledge.lexicon.suggestions(term)) for term in terms)
