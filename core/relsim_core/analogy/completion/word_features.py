"""The ranker's features that come from the four words' entries: vectors, SP links and WordNet."""

from collections.abc import Iterator, Sequence

import numpy as np

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import ROBERTA_VECTORS, SIMILARITY_VECTORS, Lexicon, Sense
from relsim_core.symmetric.published import ANTONYM_PATTERNS
from relsim_core.symmetric.thesaurus import DictionaryLink
from relsim_core.symmetric.wordnet_links import SYMMETRIC_LINKS, WordNetLink, bundled_links

Features = Iterator[tuple[str, Array | float]]
"""Named columns. A single number is the same for every candidate."""
_SPACES = "window", "role", "skipgram", "meaning", SIMILARITY_VECTORS, ROBERTA_VECTORS


def word_features(senses: Sequence[Sense], entries: Array, lexicon: Lexicon) -> Features:
    yield from _vectors(senses, entries, lexicon)
    yield from _ties(senses, entries, lexicon)
    yield from _wordnet(senses, entries)


def _vectors(senses: Sequence[Sense], entries: Array, lexicon: Lexicon) -> Features:
    near = [
        [sense.entry, *(each.entry for each in bundled_knowledge().neighbours.of(sense))]
        for sense in senses
    ]
    for space in _SPACES:
        vectors = lexicon.vectors(space)
        (a, b, c), d = vectors[[sense.entry for sense in senses]], vectors[entries]
        like_a, like_b, like_c = (unit_rows(vectors[each].sum(axis=0)) for each in near)
        to_a, to_b, to_c = d @ a, d @ b, d @ c
        arithmetic = np.where(np.isin(entries, [each[0] for each in near]), 0, to_b - to_a + to_c)
        cosines = {
            **{"d·a": to_a, "d·b": to_b, "d·c": to_c, "a·b": a @ b, "a·c": a @ c, "b·c": b @ c},
            "d·kind of a": d @ like_a,
            "d·kind of b": d @ like_b,
            "d·kind of c": d @ like_c,
            "offsets": unit_rows(d - c) @ unit_rows(b - a),
            "gap in closeness": np.abs(to_c - a @ b),
            "gap in likeness": np.abs(to_b - a @ c),
            "3CosAdd less the best": np.maximum(arithmetic - arithmetic.max(), -0.3),
        }
        yield from ((f"{space} {name}", cosine) for name, cosine in cosines.items())


def _ties(senses: Sequence[Sense], entries: Array, lexicon: Lexicon) -> Features:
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


def _wordnet(senses: Sequence[Sense], entries: Array) -> Features:
    (a, b, c), links = (sense.entry for sense in senses), bundled_links()
    example, own = links.between(a, np.array([b]))[0], links.between(c, entries)
    names = [*(each.name for each in WordNetLink), *(f"{e.name} reversed" for e in WordNetLink)]
    unused = range(len(WordNetLink), len(WordNetLink) + SYMMETRIC_LINKS)
    for place, name in enumerate(map(str.lower, names)):
        if place not in unused:
            yield f"a:b {name}", np.sqrt(example[place])
            yield f"c:d {name}", np.sqrt(own[:, place])
    yield "WordNet links as a:b", np.sqrt(own * example).max(axis=1)
    across, own_across = links.between(a, np.array([c]))[0], links.between(b, entries)
    yield "WordNet links as a:c", np.sqrt(own_across * across).max(axis=1)
    yield "a:c linked", across.max()
    yield "b:d linked", own_across.max(axis=1)
