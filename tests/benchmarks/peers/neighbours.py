"""A word's nearest neighbours, from the same vectors of the same words."""

import random
from statistics import median

import numpy as np
from gensim.models import KeyedVectors
from work import Result, require, timed

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.symmetric.models import WordModels

_QUERIES = 300
_TOP = 10


def neighbours(_work):
    lexicon = bundled_knowledge().lexicon
    entries = lexicon.attested(False)
    words = [lexicon.words[entry] for entry in entries]
    headwords = [word for word, n in zip(words, entries, strict=True) if lexicon.entry(word) == n]
    # The default model searches one part of speech, so gensim could not be given the same work.
    model = WordModels(lexicon).model("skip-gram")
    peer = KeyedVectors(model.vectors.dimensions)
    peer.add_vectors(words, model.vectors[entries])
    times = []
    for word in random.Random(0).sample(headwords, _QUERIES):
        our_time, found = timed(model.neighbours, word, _TOP)
        their_time, expected = timed(peer.most_similar, word, topn=_TOP)
        scores = [each.score for each in found], [score for _, score in expected]
        require(np.allclose(*scores, atol=1e-5), f"the neighbours of “{word}”")
        times.append((our_time, their_time))
    ours, theirs = (1000 * median(side) for side in zip(*times, strict=True))
    detail = f"{len(words):,} words: {ours:.2f} ms, gensim {theirs:.2f} ms"
    yield Result("Neighbours, times as fast", detail, theirs / ours, least=2)
