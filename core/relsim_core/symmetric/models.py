"""Every similarity model of one pack, by name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial

import msgspec
import numpy as np

from relsim_core.errors import InputError
from relsim_core.storage.formats import Array, load_lines, reading
from relsim_core.symmetric.antonymy import bundled_antonymy
from relsim_core.symmetric.default_model import DefaultModel
from relsim_core.symmetric.dense import DenseModel
from relsim_core.symmetric.discovery import Discovered
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.orders import FirstOrder, HigherOrder, PatternSpace
from relsim_core.symmetric.similarity import LexiconModel, ScoredWord, Tuning
from relsim_core.symmetric.wordnet_links import WordNetLink, bundled_links
from relsim_core.text.pairs import Pair

_SURELY_OPPOSITE = 0.98


@dataclass(frozen=True)
class ModelKind:
    explanation: str
    parameters: tuple[str, ...] = ()
    """The fields of `Tuning` that it uses, apart from the set of patterns."""
    vectors: str | None = None
    """The pack's dense vectors that it needs."""

    @property
    def uses_patterns(self) -> bool:
        return bool(self.parameters) or not self.vectors


MODELS = {
    "default": ModelKind(
        "Vectors of use and meaning, with synonyms drawn near and opposites pushed off.",
        vectors="meaning",
    ),
    "first-order": ModelKind("How often the two words share a symmetric pattern, normalised."),
    "second-order": ModelKind("Whether symmetric patterns link both words to the same others."),
    "antonym": ModelKind(
        "Second order, less β times the links of “from X to Y” and “either X or Y”.", ("beta",)
    ),
    "third-order": ModelKind(
        "The antonym model, with α times the vectors of each word's N nearest words added.",
        ("alpha", "beta", "n"),
    ),
    "bag-of-words": ModelKind(
        "PPMI over the words nearby, reduced by SVD. It finds related words too.", vectors="window"
    ),
    "skip-gram": ModelKind("word2vec's skip-gram. It finds related words too.", vectors="skipgram"),
    "joint": ModelKind(
        "γ times the third-order score plus 1 − γ times skip-gram's.",
        ("alpha", "beta", "n", "gamma"),
        "skipgram",
    ),
}


@dataclass(frozen=True)
class LinkingPhrase:
    pattern: str
    forward: int
    """With the pair's first word as X."""
    backward: int
    is_symmetric: bool
    """Whether the pack counts it among its symmetric patterns."""


class JointModel(LexiconModel):
    """Where no symmetric pattern holds a word, the SP score is 0 and skip-gram alone decides."""

    def __init__(self, patterns: HigherOrder, skipgram: DenseModel, gamma: float) -> None:
        super().__init__(patterns.lexicon)
        self._patterns, self._skipgram, self._gamma = patterns, skipgram, gamma

    def score(self, first: Array, second: Array) -> Array:
        patterns = np.nan_to_num(self._patterns.score(first, second))
        return self._gamma * patterns + (1 - self._gamma) * self._skipgram.score(first, second)

    def scan(self, entry: int, top: int) -> Array:
        added = (1 - self._gamma) * self._skipgram.cosines(entry)
        return self._patterns.scan(entry, top, self._gamma, added)


class WordModels:
    """Keep one for a lexicon: what the models unpack on first use, which can take a second, is
    kept here, and makes a model of any other tuning free. Not for the GUI thread."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        folder = lexicon.pack.folder
        self.names = [
            name
            for name, kind in MODELS.items()
            if not kind.vectors or (folder / f"{kind.vectors}.npy").exists()
        ]
        self._dense = cache(lambda name: DenseModel(lexicon, lexicon.vectors(name)))
        self._space = cache(
            lambda name: PatternSpace(lexicon.graph_of(name), lexicon.attested_size)
        )
        self._orders = lru_cache(len(MODELS))(partial(HigherOrder, lexicon))

    def model(self, name: str = "default", tuning: Tuning | None = None) -> LexiconModel:
        if name not in MODELS:
            raise InputError(f"“{name}” is neither a file nor one of {', '.join(MODELS)}.")
        if name not in self.names:
            raise InputError(
                f"There are no skip-gram vectors in {self.lexicon.pack.info.name}. Install gensim "
                "and run `relsim pack build` on the index."
            )
        kind, tuning = MODELS[name], tuning or Tuning()
        if name == "default" and self.lexicon.is_bundled:
            return self._default
        if kind.vectors and not kind.uses_patterns:
            return self._dense(kind.vectors)
        space = self._space(tuning.patterns)
        if name == "first-order":
            return FirstOrder(self.lexicon, space)
        used = {field: getattr(tuning, field) for field in kind.parameters if field != "gamma"}
        orders = self._orders(space, **used)
        return (
            JointModel(orders, self._dense(kind.vectors), tuning.gamma) if kind.vectors else orders
        )

    @cached_property
    def _default(self) -> DefaultModel:
        return DefaultModel(self.lexicon)

    def with_opposites(self, term: str, neighbours: Sequence[ScoredWord]) -> list[ScoredWord]:
        """Marks the neighbours that are the term's opposites: by a very high antonymy, or for the
        bundled lexicon by WordNet."""
        lexicon, entry = self.lexicon, self.lexicon.entry(term)
        if entry is None or not neighbours:
            return list(neighbours)
        others = np.array([lexicon.entry(each.word) or entry for each in neighbours])
        marks = bundled_antonymy().score(lexicon, np.full_like(others, entry), others)
        if lexicon.is_bundled:
            links = bundled_links().between(entry, others)
            stated = links[:, [WordNetLink.ANTONYM, WordNetLink.INDIRECT_ANTONYM]].any(axis=1)
            marks = np.maximum(marks, stated)
        return [
            replace(each, opposite=mark > _SURELY_OPPOSITE)
            for each, mark in zip(neighbours, marks.tolist(), strict=True)
        ]

    def antonymy(self, pairs: Sequence[Pair]) -> Array:
        """From 0 to 1; NaN where a word is unknown."""
        return bundled_antonymy().of_pairs(self.lexicon, pairs)

    def discovered(self) -> list[Discovered]:
        """The most symmetric candidates and the commonest, as found when the pack was built."""
        folder = self.lexicon.pack.folder
        with reading(folder):
            lines = filter(None, load_lines(folder / "discovered.zst"))
            return [msgspec.json.decode(line, type=Discovered) for line in lines]

    def linking_phrases(self, pair: Pair) -> list[LinkingPhrase]:
        """The symmetric patterns that hold both words, then the pack's other wordings."""
        lexicon, graph = self.lexicon, self.lexicon.graph
        counts: dict[str, list[int]] = {}
        forms = [[lexicon.inflections(term)] for term in pair.terms]
        for order, step in enumerate((1, -1)):
            joins = lexicon.pack.joins(*forms[::step])
            for wording, count in zip(joins.wording.tolist(), joins.count.tolist(), strict=True):
                pattern = " ".join(("X", *joins.wordings[wording].split(), "Y"))
                counts.setdefault(pattern, [0, 0])[order] += count
        first, second = lexicon.entries(pair)
        if first is not None and second is not None:
            instances = graph.instances(np.array([first]), np.array([second]))[0].tolist()
            counts |= {p: n for p, n in zip(graph.counted, instances, strict=True) if any(n)}
        phrases = [LinkingPhrase(p, n[0], n[1], p in graph.counted) for p, n in counts.items()]
        return sorted(
            phrases, key=lambda p: (not p.is_symmetric, -p.forward - p.backward, p.pattern)
        )
