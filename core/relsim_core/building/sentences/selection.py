"""Ranking the candidate sentences by what they do for related pairs."""

from collections.abc import Sequence

import numpy as np

from relsim_core.building.sentences.importance import pair_importance
from relsim_core.building.sentences.mentions import Mentions, content_terms, pair_keys
from relsim_core.building.wordnet import WordNet
from relsim_core.relations.sentence_ranking import (
    MOST_WORDS_BETWEEN,
    is_particular,
    readability,
    statement,
)
from relsim_core.storage.arrays import find, tally
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.tasks.progress import Progress

_LEAST_IMPORTANCE = 2.5
_SCORED_A_PAIR, _KEPT_A_PAIR = 12, 3
_SCORE_WEIGHT, _LATER_SENTENCE = 0.6, 1.5
_DISCOUNT = 0.35
_CHUNK = 100_000


def sentence_values(
    sentences: Sequence[str], plain: int, lexicon: Lexicon, wordnet: WordNet, progress: Progress
) -> Array:
    """A sentence's value sums over the pairs that have it among their best three. It grows with
    the pair's importance and the sentence's score. The first `plain` are in plain words."""
    progress.report("Finding related pairs")
    terms = content_terms(lexicon)
    mentions = Mentions.find(sentences, terms)
    plain_counts = np.bincount(
        mentions.entry[mentions.sentence < plain], minlength=len(lexicon.words)
    )
    left, right = mentions.near_pairs()
    keys = pair_keys(mentions.entry[left], mentions.entry[right])
    distinct, _ = tally(keys)
    importance = pair_importance(distinct, plain_counts, terms, lexicon, wordnet)
    is_wanted = importance >= _LEAST_IMPORTANCE
    pair, importance = find(distinct[is_wanted], keys), importance[is_wanted]
    left, right, pair = left[pair >= 0], right[pair >= 0], pair[pair >= 0]

    # Scoring is slow, so it is kept for the most promising places: readable, early and close.
    ease = np.fromiter(map(readability, sentences), np.float32)
    promise = ease[mentions.sentence[left]] + 2 * (mentions.start[left] <= 4) - 0.3 * (right - left)
    is_scored = _ranks(pair, promise) < _SCORED_A_PAIR
    pair, left, right = (each[is_scored] for each in (pair, left, right))
    sentence = mentions.sentence[left]
    scores = ease[sentence] + _statements(sentences, mentions, left, right, progress)

    ranks = _ranks(pair, scores)
    worth = np.exp(importance[pair] + _SCORE_WEIGHT * scores - _LATER_SENTENCE * ranks)
    values = np.bincount(sentence, worth * (ranks < _KEPT_A_PAIR), len(sentences))
    return values * np.fromiter(map(_discount, sentences), float)


def _discount(text: str) -> float:
    """Space goes by value for each character. An entry often repeats the definition shown beside
    it."""
    return (_DISCOUNT if is_particular(text) or text[0].islower() else 1) / len(text)


def _statements(
    sentences: Sequence[str], mentions: Mentions, left: Array, right: Array, progress: Progress
) -> Array:
    spans = (edge[place] for place in (left, right) for edge in (mentions.start, mentions.end))
    rows, scores = np.column_stack([mentions.sentence[left], *spans]), np.full(len(left), -np.inf)
    for first in range(0, len(rows), _CHUNK):
        progress.report("Scoring sentences", first, len(rows))
        for place, (number, a, b, c, d) in enumerate(rows[first : first + _CHUNK].tolist(), first):
            if sentences[number].count(" ", b, c) <= MOST_WORDS_BETWEEN:
                scores[place] = statement(sentences[number], (a, b), (c, d))
    return scores


def _ranks(groups: Array, scores: Array) -> Array:
    """Each score's rank within its group, from 0 for the highest."""
    order = np.lexsort((-scores, groups))
    _, sizes = tally(groups)
    ranks = np.empty(len(order), np.int32)
    ranks[order] = np.arange(len(order)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    return ranks
