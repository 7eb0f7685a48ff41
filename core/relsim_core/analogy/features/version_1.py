"""The feature groups that release 0.1.0 had in place of bridges, for SVMs trained on them."""

from dataclasses import dataclass, field, replace
from math import sqrt
from weakref import WeakKeyDictionary

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.analogy.features.groups import (
    ENCODER_GROUP,
    RELATION_GROUP,
    FeatureGroup,
    further_groups,
)
from relsim_core.analogy.features.pair import PairFeatures, sameness_and_antonymy
from relsim_core.relations.encoder import Encoder
from relsim_core.relations.reading import Agreement, Reading
from relsim_core.relations.version_1.inputs import reader_inputs
from relsim_core.relations.version_1.known_pairs import KnownPairs, likeness
from relsim_core.relations.version_1.reader import RelationReader
from relsim_core.storage.formats import Array

READER_FEATURES = "relation match", "relation direction", "distilled cosine", "distilled direction"
_ENCODER_FEATURES = "encoder cosine", "encoder direction"


@dataclass(frozen=True)
class Version1Features:
    reader: RelationReader
    encoder: Encoder | None
    known: KnownPairs
    is_named_by_encoder: bool
    """Whether the known pairs' vectors are the encoder's, and not the reader's."""
    _vectors: WeakKeyDictionary[PairFeatures, Array | None] = field(
        default_factory=WeakKeyDictionary
    )

    def groups(self) -> tuple[FeatureGroup, ...]:
        replaced = {
            RELATION_GROUP: replace(
                RELATION_GROUP, features=READER_FEATURES, compute=self._by_reader
            ),
            ENCODER_GROUP: replace(
                ENCODER_GROUP, features=_ENCODER_FEATURES, compute=self._by_encoder
            ),
        }
        return tuple(replaced.get(group, group) for group in further_groups(bool(self.encoder)))

    def reading(
        self, pair: PairFeatures, stem: PairFeatures
    ) -> tuple[Reading | None, Agreement | None]:
        own, of_stem = map(self._encoded if self.is_named_by_encoder else self._read, (pair, stem))
        if own is None:
            return None, None
        agreement = None if of_stem is None else self.known.agreement(of_stem, own)
        return self.known.read(pair.pair, own), agreement

    def _by_reader(self, stem: PairFeatures, choice: PairFeatures) -> list[float] | None:
        left, right = self._read(stem), self._read(choice)
        if left is None or right is None:
            return None
        spreads, guesses = zip(self.reader.halves(left), self.reader.halves(right), strict=True)
        same, crossed = map(sqrt, likeness(*spreads))
        return [same, same - crossed, *_cosine_and_direction(*guesses)]

    def _by_encoder(self, stem: PairFeatures, choice: PairFeatures) -> list[float] | None:
        left, right = self._encoded(stem), self._encoded(choice)
        return None if left is None or right is None else _cosine_and_direction(left, right)

    def _read(self, features: PairFeatures) -> Array | None:
        if features not in self._vectors:
            self._vectors[features] = self._run_reader(features)
        return self._vectors[features]

    def _run_reader(self, features: PairFeatures) -> Array | None:
        """The reader knows only the bundled vectors, whatever the source."""
        lexicon = bundled_knowledge().lexicon
        first, second = lexicon.senses(features.pair)
        if not (first and second):
            return None
        closeness = sameness_and_antonymy((first, second), lexicon)
        return self.reader.read(
            reader_inputs(
                (first, second), features.wordings, features.occurrences, closeness, lexicon
            )
        )

    def _encoded(self, features: PairFeatures) -> Array | None:
        if not (self.encoder and features.is_readable):
            return None
        return self.encoder.encode([features.pair, features.pair.reversed()])


def _cosine_and_direction(stem: Array, choice: Array) -> list[float]:
    same, crossed = likeness(stem, choice)
    return [same, same - crossed]
