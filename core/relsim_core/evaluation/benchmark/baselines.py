"""Simpler ways to rank a question's choices, each the cosine of two pairs' vectors."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from relsim_core.analogy.method.contexts import SNIPPET_LIMIT
from relsim_core.analogy.solver import Solver
from relsim_core.evaluation.benchmark.answers import ScoredQuestion
from relsim_core.evaluation.benchmark.own_vectors import vector_scores
from relsim_core.evaluation.benchmark.scorecard import ENCODER, OFFSET, VECTOR_SPACE
from relsim_core.evidence.query import Query
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import JoinSource
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.text.pairs import Pair
from relsim_core.text.tokens import tokenize

_JOINING_TERMS = """
    |,|-|'s|and|or|not|and not|but|but not|nor|rather than|instead of|than|then|and other|or other
    |such as|including|like|like a|as|as a|is|is a|is an|is the|is not|are|was|become|called|has
    |has a|have|make|use|of|of a|of the|in|in a|in the|into|on|on the|at|at the|to|to a|to the|for
    |for a|for the|from|from the|by|by the|with|with a|without|after|the|a"""
JOINING_TERMS = tuple(term.strip() for term in _JOINING_TERMS.split("|"))
"""Each joins a pair in both orders, which makes 128 phrases. The first is no word at all."""


def baseline_scores(
    scored: ScoredQuestion, solver: Solver, searches: Searches, vectors: ImportedModel | None = None
) -> dict[str, Array]:
    """Each baseline's score for each choice: 0 with no evidence, NaN after a failed search."""
    pairs, lexicon = (scored.question.stem, *scored.question.choices), solver.knowledge.lexicon
    scores = vector_scores(vectors, scored.question) if vectors else {}
    if solver.encoder:
        encode = solver.encoder.encode
        scores[ENCODER] = _cosines([encode([pair, pair.reversed()]).ravel() for pair in pairs])
    return scores | {
        OFFSET: _cosines([_offset(pair, lexicon) for pair in pairs]),
        VECTOR_SPACE: _cosines([_phrase_vector(pair, lexicon, searches) for pair in pairs]),
    }


def _cosines(vectors: Sequence[Array]) -> Array:
    """Of the first with each of the others."""
    units = unit_rows(np.array(vectors, float))
    return units[1:] @ units[0]


def _offset(pair: Pair, lexicon: Lexicon) -> Array:
    first, second = lexicon.senses(pair)
    return second.window - first.window if first and second else np.zeros_like(lexicon.window[0])


def _phrase_vector(pair: Pair, lexicon: Lexicon, searches: Searches) -> Array:
    """Turney and Littman's (2005): the logarithm of one more than each phrase's count."""
    counts: list[float] = []
    for ordered in (pair, pair.reversed()):
        found = _wordings(ordered, lexicon, searches)
        counts += [np.nan if found is None else found[term] for term in JOINING_TERMS]
    return np.log1p(counts)


def _wordings(pair: Pair, lexicon: Lexicon, searches: Searches) -> Counter[str] | None:
    """How often each wording joins the pair. To save a remote source 64 queries, they
    are counted in the contexts that solving has fetched already."""
    found: Counter[str] = Counter()
    if isinstance(searches.source, JoinSource):
        joins = searches.joins(
            [lexicon.inflections(pair.first)], [lexicon.inflections(pair.second)]
        )
        if joins is None:
            return None
        for wording, count in zip(joins.wording.tolist(), joins.count.tolist(), strict=True):
            found[joins.wordings[wording]] += count
        return found
    contexts = searches.contexts(Query.contextual(*pair.terms), SNIPPET_LIMIT)
    if contexts is None:
        return None
    before, after = (len(tokenize(term)) for term in pair.terms)
    for each in contexts:
        found[" ".join(each.tokens[each.start + before : each.end - after])] += each.times
    return found
