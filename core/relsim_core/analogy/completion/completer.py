"""From a question with a gap to its ranked candidates."""

from relsim_core.analogy.completion.arrangements import arrangements_of
from relsim_core.analogy.completion.candidate_search import Finder
from relsim_core.analogy.completion.pattern_candidates import score_fillers
from relsim_core.analogy.completion.ranking import rank
from relsim_core.analogy.completion.reason import completion_reason
from relsim_core.analogy.completion.result import Completion, RankedWord, Scoring, SharedPattern
from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.word_knowledge import UnknownWord
from relsim_core.analogy.explain.literal_phrases import literal_quote
from relsim_core.analogy.method.equation_5 import Score
from relsim_core.analogy.method.symmetries import SYMMETRIES
from relsim_core.errors import SourceError
from relsim_core.evidence.opening import bundled_pack
from relsim_core.text.gaps import GapQuestion, parse_gap_question
from relsim_core.text.offensive import is_offensive
from relsim_core.text.pairs import Pair

_HIDING = SYMMETRIES[3::-1]
"""T4, T3, T2 and T1 hide A, B, C and D."""


def complete(
    asked: GapQuestion | str, lookup: PairLookup, allow_offensive: bool = False
) -> Completion:
    question = parse_gap_question(asked) if isinstance(asked, str) else asked
    searches, unknown = lookup.searches, _unknown(question, lookup)
    searches.progress.report(f"Completing {question}")
    candidates: list[RankedWord] = []
    scoring = Scoring.EQUATION_5
    brought = {
        form for term in question.terms for form in lookup.knowledge.lexicon.inflections(term)
    }

    def is_allowed(word: str) -> bool:
        return allow_offensive or word in brought or not is_offensive(word)

    try:
        if lookup.settings.extended:
            candidates, scoring = rank(arrangements_of(question), lookup, is_allowed)
        else:
            candidates = [each for each in _by_the_paper(question, lookup) if is_allowed(each.word)]
    except SourceError:
        if not searches.tally.failed:
            raise
    if searches.tally.failed:
        candidates, reason = [], "A search failed, so no word can be ranked."
    elif candidates:
        reason = completion_reason(question, candidates[0])
        if unknown and scoring is not Scoring.GRAMMAR:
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


def _unknown(question: GapQuestion, lookup: PairLookup) -> tuple[UnknownWord, ...]:
    words = *lookup.words(question.example), lookup.words(Pair(question.kept, question.kept))[0]
    terms = {word.term for word in words if lookup.is_unknown(word)}
    suggest = lookup.knowledge.lexicon.suggestions
    return tuple(
        UnknownWord(term, suggest(term)) for term in dict.fromkeys(question.terms) if term in terms
    )
