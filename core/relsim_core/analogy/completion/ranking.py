"""Ordering the candidates under the default preset.

The ranker scores each word in each arrangement. The best few are then tried in the example's
bridges, which moves them up or down. Where the question is about inflection, grammar has the
last word.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from relsim_core.analogy.completion.arrangements import Arrangement
from relsim_core.analogy.completion.candidate_pool import CandidatePool
from relsim_core.analogy.completion.candidate_search import Finder
from relsim_core.analogy.completion.defining_word import shared_defining_word
from relsim_core.analogy.completion.inflection import FORM_NAMES, inflect_like
from relsim_core.analogy.completion.ranker import bundled_ranker, softmax
from relsim_core.analogy.completion.result import RankedWord, Scoring, TriedBridge
from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.relations.grammar import word_forms
from relsim_core.storage.formats import Array

MOST_CANDIDATES = 20
SWAPPED_PENALTY = 1.0
"""On the logit. Most people mean the arrangement that they typed."""
BRIDGE_WEIGHT = 4.0
"""What a bridge score of 1 adds to the logit."""
UNGRAMMATICAL_PENALTY = 2.0
"""For a word that is never the part of speech that the bridge needs."""
DEFINING_WORD_BONUS = 2.0
GRAMMAR_SHARE = 0.9
_USUAL_SHARE = 0.5

IsAllowed = Callable[[str], bool]


def rank(
    arrangements: Sequence[Arrangement], lookup: PairLookup, is_allowed: IsAllowed
) -> tuple[list[RankedWord], Scoring]:
    pools = [CandidatePool.of(arrangements[0], lookup, is_allowed)]
    if pools[0].is_rankable:
        if not pools[0].known.lacks_a:
            pools += [CandidatePool.of(each, lookup, is_allowed) for each in arrangements[1:]]
        ranked = _by_ranker([pool for pool in pools if pool.is_rankable], lookup)
        ranked = _by_bridges(ranked, lookup)
        has_encoder = any(each.encoder_cosine is not None for each in ranked)
        scoring = Scoring.ENCODER if has_encoder else Scoring.RANKER
    else:
        ranked, scoring = _by_equation_5(pools[0], lookup), Scoring.EQUATION_5
    if not (inflected := _by_grammar(arrangements, ranked, is_allowed)):
        return ranked, scoring
    # Other forms of the same word are simply wrong, and are not offered.
    forms = {form for each in inflected for form in lookup.knowledge.lexicon.inflections(each.word)}
    rest = [
        replace(each, score=(1 - GRAMMAR_SHARE) * each.score)
        for each in ranked
        if each.word not in forms and scoring is not Scoring.EQUATION_5
    ]
    return sorted(inflected + rest, key=lambda each: -each.score)[:MOST_CANDIDATES], Scoring.GRAMMAR


def _by_ranker(pools: Sequence[CandidatePool], lookup: PairLookup) -> list[RankedWord]:
    logits = [
        bundled_ranker().scores(pool.features()) - SWAPPED_PENALTY * pool.arrangement.is_swapped
        for pool in pools
    ]
    return _best(pools, softmax(np.concatenate(logits)), lookup)


def _by_equation_5(pool: CandidatePool, lookup: PairLookup) -> list[RankedWord]:
    scores = np.sum([order.terms.sum(axis=1) for order in pool.orders], axis=0)
    return [each for each in _best([pool], scores, lookup) if each.score]


def _best(pools: Sequence[CandidatePool], scores: Array, lookup: PairLookup) -> list[RankedWord]:
    """A word's scores in both arrangements add up, and it is shown in the one that gave more. Of
    `cub` and `cubs`, only the better is offered, unless the question is about such forms."""
    entries = [(pool, place) for pool in pools for place in range(len(pool.words))]
    words, numbers = np.unique([w for pool in pools for w in pool.words], return_inverse=True)
    totals = np.bincount(numbers, scores, len(words))[numbers]
    found: dict[str, RankedWord] = {}
    for entry in np.lexsort((-scores, -totals)).tolist():
        pool, place = entries[entry]
        word = pool.words[place]
        is_respelt = Finder.SPELLING in pool.finders[word]
        key = word if is_respelt else lookup.knowledge.lexicon.lemma(word)
        if key not in found and all(each.word != word for each in found.values()):
            found[key] = pool.filler(place, totals[entry])
        if len(found) == MOST_CANDIDATES:
            break
    return list(found.values())


def _by_bridges(candidates: list[RankedWord], lookup: PairLookup) -> list[RankedWord]:
    """The candidates share out again what they held together."""
    lookup.read_ahead([each.read_as.completed(each.word) for each in candidates if each.read_as])
    tried = [_tried(each, lookup) for each in candidates]
    shares = np.array([each.score for each in tried])
    weighed = shares * np.exp([_logit(each.bridge) if each.bridge else 0.0 for each in tried])
    scores = weighed * shares.sum() / weighed.sum()
    order = np.argsort(-scores, kind="stable").tolist()
    return [replace(tried[place], score=float(scores[place])) for place in order]


def _logit(bridge: TriedBridge) -> float:
    return (
        BRIDGE_WEIGHT * bridge.score
        + DEFINING_WORD_BONUS * bool(bridge.defining_word)
        - UNGRAMMATICAL_PENALTY * (not bridge.is_grammatical)
    )


def _tried(candidate: RankedWord, lookup: PairLookup) -> RankedWord:
    assert candidate.read_as
    example, pair = candidate.read_as.example, candidate.read_as.completed(candidate.word)
    reader, given, own = lookup.bridges, lookup.fits(example), lookup.fits(pair)
    if not (reader and given and own):
        return candidate
    (of_example,), (of_pair,) = (
        reader.tried_on(*each, [given.first]) for each in ((example, given), (pair, own))
    )
    directed = reader.model.directed[given.first]
    part = directed.bridge.parts.split()[0 if directed.reverse else 1]
    usual, its = (word_forms(each.second).share(part) for each in (example, pair))
    is_grammatical = its > 0 or usual < _USUAL_SHARE
    defining_word = shared_defining_word(example, pair, lookup)
    bridge = TriedBridge(of_example, of_pair, given.score(own), is_grammatical, defining_word)
    candidate = replace(candidate, bridge=bridge)
    if encoder := reader.relation_models.encoder:
        first, second = encoder.encode([example, pair], lookup.searches.progress)
        return replace(candidate, encoder_cosine=float(first @ second))
    return candidate


def _by_grammar(
    arrangements: Sequence[Arrangement], ranked: Sequence[RankedWord], is_allowed: IsAllowed
) -> list[RankedWord]:
    """Each further form, such as `dreamt` after `dreamed`, gets a quarter of the one before."""
    for arrangement in arrangements:
        found = inflect_like(arrangement.example, arrangement.kept, bundled_knowledge().lexicon)
        if not found:
            continue
        tag, forms = found
        shares = GRAMMAR_SHARE * softmax(-np.log(4) * np.arange(len(forms)))
        patterns = {each.word: each.findings for each in ranked if each.read_as == arrangement}
        return [
            RankedWord(
                form,
                float(share),
                (Finder.INFLECTION,),
                patterns.get(form, ()),
                read_as=arrangement,
                inflection=FORM_NAMES[tag],
            )
            for form, share in zip(forms, shares, strict=True)
            if is_allowed(form)
        ]
    return []
