"""What the ranker is told of each candidate. Most measures are taken twice, of `c:d` and of `a:b`,
so that it can learn to want of the one what it finds in the other."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from relsim_core.analogy.completion.candidate_counts import CandidateCounts
from relsim_core.analogy.completion.candidate_search import KnownWords
from relsim_core.analogy.completion.inflection import inflection
from relsim_core.analogy.completion.spelling import respellings
from relsim_core.analogy.completion.word_features import Features, word_features
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.analogy.method.patterns import wording_of
from relsim_core.relations.grammar import PARTS_OF_SPEECH, word_forms
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.text.spelling import shared_end, shared_start

_CUES = (
    {""},
    {","},
    {"and"},
    {"or"},
    {"of"},
    {"'s", "its", "his", "her", "their", "has", "have", "with"},
    {"is", "are", "was", "were"},
    {":"},
    {";", "(", ")"},
    {"such", "other", "including", "like", "especially", "called", "known"},
    {"in", "at", "on"},
    {"to", "for"},
    {"from", "by", "made"},
    {"not", "than", "but", "nor", "versus"},
)
"""Kinds of wording, by a token that they hold."""
_NEEDS_A = re.compile(r"\ba\b(?! name| phrase)|offsets|gap in|3Cos|^bridge")
_BACKGROUND_TOKENS = 1e8
_RAREST_WORDING_COUNT = 200
_SMALLEST_SCORE = 1e-5


def describe(
    known: KnownWords, words: list[str], orders: Sequence[CandidateCounts]
) -> dict[str, Array]:
    """A column for each feature. What needs a vector is NaN for a word that has none."""
    assert known.senses and known.like_pairs
    lexicon, (_, b, _) = bundled_knowledge().lexicon, known.senses
    found = [lexicon.entry(word, lexicon.is_name(b.entry)) for word in words]
    entries = np.array([entry or 0 for entry in found])
    has_vector = np.array([np.nan if entry is None else 1.0 for entry in found])
    by_entry = *word_features(known.senses, entries, lexicon), *known.like_pairs.features(entries)
    features = {name: column * has_vector for name, column in by_entry}
    if known.lacks_a:
        features |= {name: has_vector * np.nan for name in features if _NEEDS_A.search(name)}
    for name, column in (*_patterns(orders, lexicon), *_spelling(known, words, lexicon)):
        features[name] = column * np.ones(len(words))
    return features


def _patterns(orders: Sequence[CandidateCounts], lexicon: Lexicon) -> Features:
    def rarity(wordings: list[str]) -> Array:
        totals = np.maximum(lexicon.pack.wording_totals(wordings), _RAREST_WORDING_COUNT)
        return np.log(_BACKGROUND_TOKENS / totals)

    for order, counted in zip(("forward", "backward"), orders, strict=True):
        given, weights = counted.given, rarity(counted.wordings)
        wordings = [wording_of(pattern) for pattern in given.patterns]
        counts = [count for count, _ in given.frequencies.values()]
        length = np.linalg.norm(np.sqrt(counts) * rarity(wordings)) or 1.0
        example = np.sqrt(counted.given_hits.values) * weights / length
        together = given.cooccurrences
        yield f"{order} equation 5", np.log1p(counted.terms.sum(axis=1) / _SMALLEST_SCORE)
        yield f"{order} a:b own", np.log1p((together.value or 0.0) - together.borrowed)
        yield f"{order} a:b lent", np.log1p(together.borrowed)
        yield f"{order} c:d own", np.log1p(counted.together)
        yield f"{order} c:d lent", np.log1p(counted.lent_together)
        for kind, table in (("own", counted.own), ("lent", counted.lent)):
            yield f"{order} {kind} wording cosine", unit_rows(np.sqrt(table) * weights) @ example
        cues = np.sqrt(counts @ _cues(wordings))
        their_cues = np.sqrt((counted.own + counted.lent) @ _cues(counted.wordings))
        yield f"{order} cue cosine", unit_rows(their_cues) @ unit_rows(cues)


def _cues(wordings: list[str]) -> Array:
    return np.array(list(map(_cues_of, wordings)), int)[:, None] >> np.arange(len(_CUES)) & 1


@lru_cache(2**14)
def _cues_of(wording: str) -> int:
    """A bit for each cue."""
    return sum(1 << bit for bit, cue in enumerate(_CUES) if cue.intersection(wording.split(" ")))


def _spelling(known: KnownWords, words: list[str], lexicon: Lexicon) -> Features:
    (a, b), c = known.example.terms, known.kept
    for end, shared in (("start", shared_start), ("end", shared_end)):
        yield f"a:b same {end}", shared(a, b) / min(len(a), len(b))
        yield f"c:d same {end}", np.array([shared(c, d) / min(len(c), len(d)) for d in words])
        yield f"b:d same {end}", np.array([min(shared(b, d), 4) for d in words])
    respelt = respellings(known.example, c)
    yield "respelt", np.isin(words, respelt).astype(float)
    yield "plainly respelt", np.isin(words, respelt[:1]).astype(float)
    yield "a:b one lemma", float(lexicon.lemma(a) == lexicon.lemma(b))
    wanted = inflection(b, lexicon)
    yield "inflected as b", np.array([inflection(d, lexicon) == wanted for d in words])
    yield "c:d one lemma", np.isin(words, lexicon.inflections(c)).astype(float)
    for letter, word in ("b", b), ("c", c):
        yield f"d and {letter} parts of speech", np.array([_parts(d) for d in words]) @ _parts(word)
    yield "a and b parts of speech", _parts(a) @ _parts(b)
    yield "a and c parts of speech", _parts(a) @ _parts(c)


@lru_cache(2**14)
def _parts(word: str) -> Array:
    """A unit vector of the word's use as each part of speech."""
    return unit_rows(np.sqrt([word_forms(word).share(part) for part in PARTS_OF_SPEECH]))
