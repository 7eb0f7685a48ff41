"""What the ranker is told of each candidate. Most measures are taken twice, of `c:d` and of `a:b`,
so that it can learn to want of the one what it finds in the other."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from relsim_core.analogy.completion.candidate_counts import CandidateCounts
from relsim_core.analogy.completion.candidate_search import KnownWords
from relsim_core.analogy.completion.spelling import inflection, respellings
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.analogy.method.patterns import wording_of
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon, Sense
from relsim_core.symmetric.published import ANTONYM_PATTERNS
from relsim_core.symmetric.thesaurus import DictionaryLink
from relsim_core.text.spelling import shared_end, shared_start

_Features = Iterator[tuple[str, Array | float]]
"""Named columns. A single number is the same for every candidate."""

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
_NEEDS_A = re.compile(r"\ba\b(?! name| phrase)|offsets|gap in")
_BACKGROUND_TOKENS = 1e8
_RAREST_WORDING_COUNT = 200
_SMALLEST_SCORE = 1e-5


def describe(
    known: KnownWords, words: list[str], orders: Sequence[CandidateCounts]
) -> dict[str, Array]:
    """A column for each feature. What needs a vector is NaN for a word that has none."""
    assert known.senses
    lexicon, (_, b, _) = bundled_knowledge().lexicon, known.senses
    found = [lexicon.entry(word, lexicon.is_name(b.entry)) for word in words]
    entries = np.array([entry or 0 for entry in found])
    has_vector = np.array([np.nan if entry is None else 1.0 for entry in found])
    by_entry = (*_vectors(known.senses, entries, lexicon), *_ties(known.senses, entries, lexicon))
    features = {name: column * has_vector for name, column in by_entry}
    if known.lacks_a:
        features |= {name: has_vector * np.nan for name in features if _NEEDS_A.search(name)}
    for name, column in (*_patterns(orders, lexicon), *_spelling(known, words, lexicon)):
        features[name] = column * np.ones(len(words))
    return features


def _vectors(senses: Sequence[Sense], entries: Array, lexicon: Lexicon) -> _Features:
    spaces = {"window": lexicon.window, "role": lexicon.role}
    spaces |= {name: lexicon.vectors(name) for name in ("skipgram", "meaning")}
    near_a, near_b, near_c = (
        [sense.entry, *(each.entry for each in bundled_knowledge().neighbours.of(sense))]
        for sense in senses
    )
    for space, vectors in spaces.items():
        (a, b, c), d = vectors[[sense.entry for sense in senses]], vectors[entries]
        like_a, like_b, like_c = (
            unit_rows(vectors[near].sum(axis=0)) for near in (near_a, near_b, near_c)
        )
        cosines = {
            **{"d·a": d @ a, "d·b": d @ b, "d·c": d @ c, "a·b": a @ b, "a·c": a @ c, "b·c": b @ c},
            "d·kind of a": d @ like_a,
            "d·kind of b": d @ like_b,
            "d·kind of c": d @ like_c,
            "offsets": unit_rows(d - c) @ unit_rows(b - a),
            "gap in closeness": np.abs(d @ c - a @ b),
        }
        yield from ((f"{space} {name}", cosine) for name, cosine in cosines.items())


def _ties(senses: Sequence[Sense], entries: Array, lexicon: Lexicon) -> _Features:
    a, b, c = (np.array([sense.entry]) for sense in senses)
    for letter, entry in zip("abcd", (a, b, c, entries), strict=True):
        yield f"{letter} frequency", np.log1p(lexicon.counts[entry].astype(float))
        yield f"{letter} is a name", np.array([lexicon.is_name(each) for each in entry], float)
        yield f"{letter} is a phrase", np.array([" " in lexicon.words[n] for n in entry], float)
    for letter, entry in zip("abc", (a, b, c), strict=True):
        yield f"d is {letter}", (entries == entry).astype(float)
    opposing = np.isin(lexicon.graph.counted, ANTONYM_PATTERNS)
    pairs = {"a:b": (a, b), "a:c": (a, c), "c:d": (c, entries), "b:d": (b, entries)}
    for name, (first, second) in pairs.items():
        first = np.repeat(first, len(second))
        instances = lexicon.graph.instances(first, second)
        yield f"{name} SP links", np.log1p(instances.sum(axis=(1, 2)))
        yield f"{name} SP links both ways", np.log1p(instances.sum(axis=1).min(axis=1))
        yield f"{name} antonym links", np.log1p(instances[:, opposing].sum(axis=(1, 2)))
        stated = lexicon.thesaurus.between(first, second, len(DictionaryLink))
        yield from (
            (f"{name} {link.name.lower()}", np.log1p(stated[:, link])) for link in DictionaryLink
        )


def _patterns(orders: Sequence[CandidateCounts], lexicon: Lexicon) -> _Features:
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


def _spelling(known: KnownWords, words: list[str], lexicon: Lexicon) -> _Features:
    (a, b), c = known.example.terms, known.kept
    for end, shared in (("start", shared_start), ("end", shared_end)):
        yield f"a:b same {end}", shared(a, b) / min(len(a), len(b))
        yield f"c:d same {end}", np.array([shared(c, d) / min(len(c), len(d)) for d in words])
        yield f"b:d same {end}", np.array([min(shared(b, d), 4) for d in words])
    respelt = respellings(known.example, c)
    yield "respelt", np.isin(words, respelt).astype(float)
    yield "plainly respelt", np.isin(words, respelt[:1]).astype(float)
    yield "a:b one lemma", float(lexicon.lemma(a) == lexicon.lemma(b))
    wanted = inflection(b, lexicon.lemma(b))
    yield "inflected as b", np.array([inflection(d, lexicon.lemma(d)) == wanted for d in words])
