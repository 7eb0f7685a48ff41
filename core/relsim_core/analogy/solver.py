"""The way in: it opens a source and a preset's models, scores questions and explains them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from relsim_core.analogy.completion.completer import complete
from relsim_core.analogy.completion.pattern_candidates import Candidate, find_candidates
from relsim_core.analogy.completion.result import Completion
from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.word_knowledge import UnknownWord, WordKnowledge, bundled_knowledge
from relsim_core.analogy.explain.concordance import find_occurrences
from relsim_core.analogy.explain.headline import headline_for
from relsim_core.analogy.explain.notes import unused_text_note, verdict_notes
from relsim_core.analogy.explain.quotes import quotes_for
from relsim_core.analogy.explain.reason import reason_for
from relsim_core.analogy.method.pair_counts import Occurrence, PairPattern
from relsim_core.analogy.method.symmetries import Symmetry, SymmetryScore
from relsim_core.analogy.scorer import Scorer
from relsim_core.analogy.settings import preset_settings
from relsim_core.analogy.svm.loading import load_models
from relsim_core.analogy.verdict import Verdict
from relsim_core.errors import InputError
from relsim_core.evidence.opening import BUNDLED, bundled_pack, open_source
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import EvidenceSource
from relsim_core.relations.encoder import NO_ENCODER, Encoder
from relsim_core.relations.opening import open_encoder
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
        models = load_models(self.settings, self.encoder, svm)
        self.svm = models.svm
        self.scorer = Scorer(source, self.knowledge, self.settings, models)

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
        verdict = self.scorer.score(stem, progress, so_far)
        has_own_words = self.knowledge is not bundled_knowledge()
        notes = verdict_notes(verdict, self.svm.trained_on, has_own_words, self._has_idle_encoder)
        quoted = tuple(replace(each, quotes=quotes_for(each)) for each in verdict.choices)
        verdict = replace(verdict, choices=quoted, reason=reason_for(verdict), notes=notes)
        unused = "" if self.source is bundled_pack() else unused_text_note(verdict, has_own_words)
        return replace(verdict, headline=f"{headline_for(verdict)} {unused}".strip())

    def complete(self, question: GapQuestion | str, progress: Progress | None = None) -> Completion:
        """The words that fit the gap of "a:b :: c:?", which may be in any of the four places."""
        lookup = PairLookup(Searches(self.source, progress), self.knowledge, self.settings)
        if not (self.settings.extended and lookup.searches.remote):
            return complete(question, lookup, self.encoder)
        local = PairLookup(Searches(bundled_pack(), progress), self.knowledge, self.settings)
        found = complete(question, local, self.encoder)
        note = "This preset weighs hundreds of words, so it asks the bundled pack, not a server."
        return replace(found, reason=f"{found.reason} {note}")

    def patterns(self, pair: Pair | str, progress: Progress | None = None) -> list[PairPattern]:
        """The patterns that the preset uses for a pair, the commonest first."""
        lookup = self.scorer.lookup(progress)
        patterns = lookup.counts(_as_pair(pair)).summary.pair_patterns()
        lookup.searches.raise_failure()
        return patterns

    def unknown_words(self, pair: Pair | str) -> tuple[UnknownWord, ...]:
        return self.scorer.lookup().unknown_words([_as_pair(pair)])

    def occurrences(
        self, score: SymmetryScore, pattern: str, progress: Progress | None = None
    ) -> list[Occurrence]:
        """The text behind one term of a score: the given pair's contexts, then the target's."""
        return find_occurrences(score, pattern, self.scorer.lookup(progress))

    def candidates(
        self, symmetry: Symmetry, stem: Pair, choice: Pair, progress: Progress | None = None
    ) -> list[Candidate]:
        """The words that the patterns put in place of the symmetry's hidden word."""
        lookup = self.scorer.lookup(progress)
        found = find_candidates(symmetry, stem, choice, lookup)
        lookup.searches.raise_failure()
        return found


def _as_pair(pair: Pair | str) -> Pair:
    return pair if isinstance(pair, Pair) else parse_pair(pair)
