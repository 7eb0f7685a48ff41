"""From a question with a gap to its ranked candidates."""

from dataclasses import replace

import numpy as np

from relsim_core.analogy.completion.candidate_pool import CandidatePool
from relsim_core.analogy.completion.candidate_search import Finder
from relsim_core.analogy.completion.pattern_candidates import score_fillers
from relsim_core.analogy.completion.ranker import bundled_ranker, softmax
from relsim_core.analogy.completion.result import Completion, RankedWord, Scoring, SharedPattern
from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.word_knowledge import UnknownWord
from relsim_core.analogy.explain.literal_phrases import literal_quote
from relsim_core.analogy.explain.quotes import quote_in_words
from relsim_core.analogy.explain.readability import readability
from relsim_core.analogy.method.equation_5 import Score
from relsim_core.analogy.method.symmetries import SYMMETRIES
from relsim_core.errors import SourceError
from relsim_core.evidence.opening import bundled_pack
from relsim_core.relations.encoder import Encoder
from relsim_core.storage.formats import Array
from relsim_core.text.gaps import GapQuestion, parse_gap_question
from relsim_core.text.pairs import Pair

MOST_CANDIDATES = 20
ENCODER_WEIGHT = 4.0
"""What the encoder's cosine adds to the ranker's logit."""
_HIDING = SYMMETRIES[3::-1]
"""T4, T3, T2 and T1 hide A, B, C and D."""
_PHRASES_IN_REASON = 2


def complete(asked: GapQuestion | str, lookup: PairLookup, encoder: Encoder | None) -> Completion:
    question = parse_gap_question(asked) if isinstance(asked, str) else asked
    searches, unknown = lookup.searches, _unknown(question, lookup)
    searches.progress.report(f"Completing {question}")
    candidates: list[RankedWord] = []
    scoring = Scoring.EQUATION_5
    try:
        if lookup.settings.extended:
            candidates, scoring = _ranked(question, lookup, encoder)
        else:
            candidates = _by_the_paper(question, lookup)
    except SourceError:
        if not searches.tally.failed:
            raise
    if searches.tally.failed:
        candidates, reason = [], "A search failed, so no word can be ranked."
    elif candidates:
        reason = _reason(question, candidates[0])
        if unknown:
            reason = f"A word is unknown, so this is a guess from the other two. {reason}"
        if scoring is not Scoring.EQUATION_5 and searches.source is not bundled_pack():
            name = searches.source.info.name
            reason += f" Patterns are counted in {name}; the rest comes from the bundled pack."
    elif unknown:
        reason = "There is nothing to go on, because a word is unknown."
    else:
        reason = (
            f"No pattern of {question.whole_pair} joins “{question.kept}” to a word in "
            f"{searches.source.info.name}."
        )
    return Completion(question, tuple(candidates), reason, scoring, unknown, searches.tally)


def _by_the_paper(question: GapQuestion, lookup: PairLookup) -> list[RankedWord]:
    scored = score_fillers(_HIDING[question.place], question.whole_pair, question.kept, lookup)
    return [
        RankedWord(score.hidden_word, score.value or 0.0, (Finder.PATTERNS,), _findings(score))
        for score, _ in scored
    ]


def _findings(score: Score) -> tuple[SharedPattern, ...]:
    pairs = score.given.pair, score.target.pair
    return tuple(
        SharedPattern(
            term.pattern,
            *pairs,
            term.value,
            term.given_hits,
            term.target_hits,
            quote=literal_quote(term.pattern, score.target, term.target_hits),
        )
        for term in score.terms()
        if term.value
    )


def _ranked(
    question: GapQuestion, lookup: PairLookup, encoder: Encoder | None
) -> tuple[list[RankedWord], Scoring]:
    pool = CandidatePool.of(question, lookup)
    if not (pool.known.senses and pool.words):
        scores = np.sum([order.terms.sum(axis=1) for order in pool.orders], axis=0)
        places = _best(pool, scores, lookup)
        return [pool.filler(n, scores[n]) for n in places if scores[n]], Scoring.EQUATION_5
    shares = softmax(bundled_ranker().scores(pool.features()))
    candidates = [pool.filler(n, shares[n]) for n in _best(pool, shares, lookup)]
    if encoder is None:
        return candidates, Scoring.RANKER
    return _reranked(question, candidates, encoder, lookup), Scoring.ENCODER


def _best(pool: CandidatePool, scores: Array, lookup: PairLookup) -> list[int]:
    """Of `cub` and `cubs`, only the better is offered, unless the question is about such forms."""
    places: dict[str, int] = {}
    for place in np.argsort(-scores, kind="stable").tolist():
        word = pool.words[place]
        is_respelt = Finder.SPELLING in pool.finders[word]
        places.setdefault(word if is_respelt else lookup.knowledge.lexicon.lemma(word), place)
        if len(places) == MOST_CANDIDATES:
            break
    return list(places.values())


def _reranked(
    question: GapQuestion, candidates: list[RankedWord], encoder: Encoder, lookup: PairLookup
) -> list[RankedWord]:
    """The candidates share out again what they held together."""
    pairs = [question.example, *(Pair(question.kept, each.word) for each in candidates)]
    vectors = encoder.encode(pairs, lookup.searches.progress)
    cosines, shares = vectors[1:] @ vectors[0], np.array([each.score for each in candidates])
    weighed = shares * np.exp(ENCODER_WEIGHT * cosines)
    scores = weighed * shares.sum() / weighed.sum()
    return [
        replace(candidates[n], score=float(scores[n]), encoder_cosine=float(cosines[n]))
        for n in np.argsort(-scores, kind="stable").tolist()
    ]


def _unknown(question: GapQuestion, lookup: PairLookup) -> tuple[UnknownWord, ...]:
    words = *lookup.words(question.example), lookup.words(Pair(question.kept, question.kept))[0]
    terms = {word.term for word in words if lookup.is_unknown(word)}
    suggest = lookup.knowledge.lexicon.suggestions
    return tuple(
        UnknownWord(term, suggest(term)) for term in dict.fromkeys(question.terms) if term in terms
    )


def _reason(question: GapQuestion, best: RankedWord) -> str:
    found = f"“{best.word}” was found by {_listed(best.found_by)}."
    if not best.findings:
        return f"{found} No pattern of {question.whole_pair} joins it to “{question.kept}”."
    own = [each for each in best.findings if not each.borrowed]
    shares = "shares wordings" if own else "shares only borrowed wordings"
    reason = f"{found} It {shares} with {question.whole_pair}."
    readable_first = sorted(own or best.findings, key=lambda each: not readability(each.pattern))
    quotes = [quote_in_words(each.quote) for each in readable_first if each.quote]
    if not quotes:
        return reason
    return f"{reason} The corpus says {'; '.join(quotes[:_PHRASES_IN_REASON])}."


def _listed(items: list[str] | tuple[str, ...]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
