"""Filling a gap with a user's vectors alone: the usual baseline for the app's own completion."""

from collections.abc import Iterator, Sequence

from relsim_core.analogy.completion.result import Completion, RankedWord, Scoring
from relsim_core.analogy.counts.word_knowledge import UnknownWord
from relsim_core.evidence.searches import SearchTally
from relsim_core.storage.formats import Array
from relsim_core.symmetric.arithmetic import ARITHMETIC, Arithmetic, Triple, gap_scores
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.text.gaps import GapQuestion
from relsim_core.text.offensive import is_offensive

CANDIDATES = 20
_SPARE_CANDIDATES = 50
_NO_SEARCHES = SearchTally(0, 0, 0, ())


def question_scores(
    model: ImportedModel, questions: Sequence[GapQuestion], method: Arithmetic
) -> Iterator[Array | None]:
    """For each question, a score for every row. None if one of its three words is unknown."""
    triples = [_triple(model, question) for question in questions]
    scores = gap_scores(model, filter(None, triples), method)
    return (next(scores) if triple else None for triple in triples)


def complete_by_vectors(
    model: ImportedModel,
    questions: Sequence[GapQuestion],
    method: Arithmetic = "3cosadd",
    top: int = CANDIDATES,
    *,
    allow_offensive: bool = False,
) -> Iterator[Completion]:
    """A slur or a sexual term is left out, unless it is allowed or is the question's answer."""
    scoring = Scoring(ARITHMETIC[method])
    for question, scores in zip(questions, question_scores(model, questions, method), strict=True):
        if scores is None:
            terms = dict.fromkeys(term for term in question.given if model.row(term) is None)
            unknown = tuple(UnknownWord(term.lower(), ()) for term in terms)
            reason = f"{model.name} has no vector for {' or '.join(f'“{t}”' for t in terms)}."
            yield Completion(question, (), reason, scoring, unknown, _NO_SEARCHES)
            continue
        found = model.highest(scores, top + _SPARE_CANDIDATES)
        shown = [
            RankedWord(each.word, each.score, ("vectors",), ())
            for each in found
            if allow_offensive
            or each.word.lower() in question.answers
            or not is_offensive(each.word)
        ]
        reason = _reason(model, question, scoring, shown)
        if [each.word for each in shown[:top]] != [each.word for each in found[:top]]:
            reason += " Offensive words are left out of the list."
        yield Completion(question, tuple(shown[:top]), reason, scoring, (), _NO_SEARCHES)


def _triple(model: ImportedModel, question: GapQuestion) -> Triple | None:
    a, b, c = map(model.row, question.given)
    return None if a is None or b is None or c is None else (a, b, c)


def _reason(
    model: ImportedModel, question: GapQuestion, scoring: Scoring, shown: Sequence[RankedWord]
) -> str:
    if not shown:
        return f"{model.name} has no word to offer but the question's own."
    a, b, c = question.given
    how = f"nearest to {b} − {a} + {c}"
    if scoring is Scoring.COS_MUL:
        how = f"the best at being near {b} and {c} but far from {a}"
    return f"By {scoring} in {model.name}, “{shown[0].word}” is {how}, those three words aside."
