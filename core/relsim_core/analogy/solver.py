"""The way in: it opens a source and a preset's models, scores questions and explains them.

Solving needs neither `completion` nor `relate`, so this module imports them on first use.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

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
from relsim_core.errors import InputError, SourceError
from relsim_core.evidence.opening import BUNDLED, bundled_pack, open_source
from relsim_core.evidence.query import Query
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Count, EvidenceSource
from relsim_core.relations.bridge_reader import BridgeReader
from relsim_core.relations.checkpoints import CHECKPOINTS
from relsim_core.relations.encoder import NO_ENCODER, Encoder
from relsim_core.relations.opening import open_encoder
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.notation import parse_pair
from relsim_core.text.pairs import Pair, Question

if TYPE_CHECKING:
    from relsim_core.analogy.completion.pattern_candidates import Candidate
    from relsim_core.analogy.completion.result import Completion
    from relsim_core.analogy.relate.profile import PairProfile
    from relsim_core.text.gaps import GapQuestion

SIMILAR_PAIRS = 10
PairLike = Pair | str | Sequence[str]
"""A `Pair`, text like "a:b", or its two words in a tuple or a list."""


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
            _refuse_unknown_encoder(encoder)
            encoder = None
        self.encoder = open_encoder(encoder) if isinstance(encoder, str | Path) else encoder
        models = load_models(self.settings, self.encoder, svm)
        self.svm = models.svm
        self.scorer = Scorer(source, self.knowledge, self.settings, models)

    def solve(
        self,
        stem: Question | PairLike,
        *choices: PairLike,
        progress: Progress | None = None,
        so_far: Callable[[Verdict], None] | None = None,
    ) -> Verdict:
        """Takes a `Question`, or a stem and its choices, each "a:b", ("a", "b") or a `Pair`.
        `so_far` is given a verdict with no pick on the first choice, the first two, and so on."""
        if not isinstance(stem, Question):
            stem = Question(as_pair(stem), tuple(map(as_pair, choices)))
        elif choices:
            raise InputError("A Question has its own choices; give no others with it.")
        verdict = self.scorer.score(stem, progress, so_far)
        has_own_words = self.knowledge is not bundled_knowledge()
        notes = verdict_notes(verdict, self.svm.trained_on, has_own_words, self._has_idle_encoder)
        quoted = tuple(replace(each, quotes=quotes_for(each)) for each in verdict.choices)
        verdict = replace(verdict, choices=quoted, reason=reason_for(verdict), notes=notes)
        unused = "" if self.source is bundled_pack() else unused_text_note(verdict, has_own_words)
        return replace(verdict, headline=f"{headline_for(verdict)} {unused}".strip())

    def complete(
        self,
        question: "GapQuestion | str",
        progress: Progress | None = None,
        *,
        allow_offensive: bool = False,
    ) -> "Completion":
        """The words that fit the gap of "a:b :: c:?", which may be in any of the four places.
        Unless it is allowed, none is a slur or a sexual term that the question did not bring."""
        from relsim_core.analogy.completion.completer import complete

        if not self.settings.extended:
            return complete(question, self.scorer.lookup(progress), allow_offensive)
        lookup = self.bridge_lookup(progress)
        if not lookup.searches.remote:
            return complete(question, lookup, allow_offensive)
        searches = Searches(bundled_pack(), progress)
        local = PairLookup(searches, self.knowledge, self.settings, self._bridges)
        found = complete(question, local, allow_offensive)
        note = "This preset weighs hundreds of words, so it asks the bundled pack, not a server."
        return replace(found, reason=f"{found.reason} {note}")

    def relate(
        self, pair: PairLike, *, top: int = SIMILAR_PAIRS, progress: Progress | None = None
    ) -> "PairProfile":
        """What relates the two words: bridges, patterns, real sentences and definitions, and the
        `top` pairs most like this one."""
        from relsim_core.analogy.relate.profiling import profile_pair

        if not isinstance(top, int) or top < 0:
            raise InputError(f"`top` must be a whole number from 0, not {top!r}.")
        return profile_pair(as_pair(pair), self.bridge_lookup(progress), top)

    def patterns(self, pair: PairLike, progress: Progress | None = None) -> list[PairPattern]:
        """The patterns that the preset uses for a pair, the commonest first."""
        lookup = self.scorer.lookup(progress)
        patterns = lookup.counts(as_pair(pair)).summary.pair_patterns()
        lookup.searches.raise_failure()
        return patterns

    def count(self, query: str, progress: Progress | None = None) -> Count:
        """How often the source has a phrase, in which `*` is one word or none."""
        return Searches(self.source, progress).answer(Query.parse(query))

    def vector(self, pair: PairLike) -> Array:
        """Of length 1. The product of two pairs' vectors says how alike their relations are."""
        if not (fits := self.bridge_lookup().fits(asked := as_pair(pair))):
            raise InputError(f"{asked} has no vector, since the model does not know both words.")
        return unit_rows(fits.vector.ravel())

    @property
    def feature_names(self) -> tuple[str, ...]:
        return tuple(self.svm.features)

    def features(self, stem: PairLike, choice: PairLike) -> Array:
        """What the SVM is given for two pairs, unscaled. NaN where a group has no evidence."""
        verdict = self.scorer.score(Question(as_pair(stem), (as_pair(choice),)))
        if verdict.searches.failures:
            raise SourceError(verdict.searches.failures[0])
        return np.array([verdict.choices[0].features[name] for name in self.feature_names], float)

    def unknown_words(self, pair: PairLike) -> tuple[UnknownWord, ...]:
        return self.scorer.lookup().unknown_words([as_pair(pair)])

    def occurrences(
        self, score: SymmetryScore, pattern: str, progress: Progress | None = None
    ) -> list[Occurrence]:
        """The text behind one term of a score: the given pair's contexts, then the target's."""
        return find_occurrences(score, pattern, self.scorer.lookup(progress))

    def candidates(
        self, symmetry: Symmetry, stem: PairLike, choice: PairLike, progress: Progress | None = None
    ) -> "list[Candidate]":
        """The words that the patterns put in place of the symmetry's hidden word."""
        from relsim_core.analogy.completion.pattern_candidates import find_candidates

        lookup = self.scorer.lookup(progress)
        found = find_candidates(symmetry, as_pair(stem), as_pair(choice), lookup)
        lookup.searches.raise_failure()
        return found

    def bridge_lookup(self, progress: Progress | None = None) -> PairLookup:
        """For completing and relating."""
        searches = Searches(self.source, progress)
        return PairLookup(searches, self.knowledge, self.settings, self._bridges)

    @cached_property
    def _bridges(self) -> BridgeReader | None:
        """A pair has bridges even where the preset or the SVM solves without them."""
        own = self.scorer.models.bridges
        return own or load_models(preset_settings("default"), self.encoder, None).bridges


def as_pair(pair: PairLike) -> Pair:
    match pair:
        case Pair():
            return pair
        case str():
            return parse_pair(pair)
        case (str(first), str(second)) if ":" not in first + second:
            return Pair(first, second)
    raise InputError(f'{pair!r:.80} is not a pair. Give "bird:nest" or ("bird", "nest").')


def _refuse_unknown_encoder(encoder: str | Path | Encoder | None) -> None:
    """For a preset that will not open it."""
    names = NO_ENCODER, *CHECKPOINTS
    if isinstance(encoder, str | Path) and encoder not in names and not Path(encoder).is_dir():
        raise InputError(
            f"The encoder “{encoder}” is neither a folder nor one of {', '.join(names)}."
        )
