"""Real sentences that hold both words of a pair: from the user's index, or else bundled ones."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from relsim_core.evidence.opening import bundled_pack
from relsim_core.evidence.query import MAX_GAP, Query
from relsim_core.evidence.source import EvidenceSource
from relsim_core.relations.grammar import WordForms, word_forms
from relsim_core.relations.sentence_file import bundled_sentences
from relsim_core.relations.sentence_ranking import (
    MOST_WORDS_BETWEEN,
    Span,
    is_particular,
    readability,
    statement,
)
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair
from relsim_core.text.tokens import tokenize

_LETTERS = re.compile(r"[^\W\d_]+")
_PARTICULAR, _NOUN_AS_VERB = 2.0, 2.0
"""Points that a sentence loses."""
_MOST_BUNDLED = 1000
_MOST_PER_QUERY = 100
_MOST_TOKENS = 100
"""Beyond this an index may give a part of a sentence, as tokens and not as it was written."""


@dataclass(frozen=True)
class PairSentence:
    text: str
    source: str
    """The work or file that it is from, with the document's title where there is one."""
    credit: str
    """Its authors and licence. Empty for the user's own text."""
    marks: tuple[Span, ...]
    """Where the two words start and end in `text`, from left to right."""


_Found = tuple[str, str, str]
"""A sentence's text, source and credit."""


def has_own_sentences(source: EvidenceSource) -> bool:
    """Whether `pair_sentences` searches this source, and not the bundled sentences."""
    return source.info.kind == "index" and source.info.has_sentences


def pair_sentences(
    pair: Pair, source: EvidenceSource, top: int = 5, progress: Progress | None = None
) -> tuple[PairSentence, ...]:
    """Those that state the relation best come first. The words may be in either order and any
    inflection. Nothing is sent to a remote source."""
    first, second = (_inflections(term) for term in pair.terms)
    if pair.second in first or pair.first in second:
        first, second = {pair.first}, {pair.second}
    if has_own_sentences(source):
        found = _from_index(first, second, source, progress or Progress())
    else:
        found = _from_bundle(first, second)
    patterns = _pattern(first), _pattern(second)
    unusual = _nouns_as_verbs(pair.first, first) | _nouns_as_verbs(pair.second, second)
    scored: dict[str, tuple[float, PairSentence]] = {}
    for text, origin, credit in found:
        if text not in scored and (best := max(_placements(text, *patterns), default=None)):
            score, marks = best
            score += readability(text) - (_PARTICULAR if is_particular(text) else 0)
            score -= _NOUN_AS_VERB * sum(text[start:end].lower() in unusual for start, end in marks)
            scored[text] = score, PairSentence(text, origin, credit, marks)
    ranked = sorted(scored.values(), key=lambda each: (-each[0], len(each[1].text), each[1].text))
    return tuple(sentence for _, sentence in ranked[:top])


def _inflections(term: str) -> set[str]:
    start, _, last = term.rpartition(" ")
    if start:
        return {f"{start} {form}" for form in _inflections(last)}
    grammar = _grammar(term)
    forms = {term, *bundled_pack().forms.inflections(term)}
    noun, verb = grammar.share("noun"), grammar.share("verb")
    if noun:
        forms |= {grammar.noun, grammar.plural}
    # Other words could slip in here: “caring” for “car”, or “build” for “building”.
    is_same_word = grammar.verb in forms or (verb > noun and grammar.noun == term)
    if grammar.parts and verb and is_same_word:
        forms |= {grammar.verb, grammar.s, grammar.ing, grammar.ed}
    return forms


def _grammar(term: str) -> WordForms:
    """A plural is read as the pack reads it: “leaves” as “leaf”, and not as “leave”."""
    relatives = (
        word_forms(form) for form in bundled_pack().forms.inflections(term) if form != term
    )
    return next((each for each in relatives if each.plural == term), word_forms(term))


def _nouns_as_verbs(term: str, forms: set[str]) -> set[str]:
    """“Shod” is a form of “shoe”, but seldom the one that is meant."""
    grammar = _grammar(term)
    is_noun = grammar.share("noun") > grammar.share("verb")
    return forms - {term, grammar.noun, grammar.plural} if is_noun else set()


def _from_bundle(first: set[str], second: set[str]) -> Iterator[_Found]:
    # For each word of each term, the spellings that it has in the term's forms.
    wanted = [
        frozenset(spellings)
        for forms in (first, second)
        for spellings in zip(*map(_LETTERS.findall, forms), strict=False)
    ]
    for text, work in bundled_sentences().search(wanted, _MOST_BUNDLED) if wanted else ():
        headword = re.split("[,:]", text)[0]
        yield text, f"{work.name}, “{headword}”" if work.is_dictionary else work.name, work.credit


def _from_index(
    first: set[str], second: set[str], index: EvidenceSource, progress: Progress
) -> Iterator[_Found]:
    firsts, seconds = (
        [form for form in sorted(forms) if index.count(Query(tokenize(form)), enough=1).value]
        for forms in (first, second)
    )
    for left, right in (*product(firsts, seconds), *product(seconds, firsts)):
        progress.check()
        contexts = index.contexts(
            Query.contextual(left, right, MOST_WORDS_BETWEEN), _MOST_PER_QUERY
        )
        if len(contexts) == _MOST_PER_QUERY:  # The closest matches may be among those left out.
            contexts += index.contexts(Query.contextual(left, right, MAX_GAP), _MOST_PER_QUERY)
        yield from ((c.text, c.origin, "") for c in contexts if len(c.tokens) <= _MOST_TOKENS)


def _pattern(forms: set[str]) -> re.Pattern[str]:
    spellings = (re.escape(form) for form in sorted(forms, key=len, reverse=True))
    either = "|".join(spellings).replace("'", "['’]").replace(r"\ ", r"\s+")
    return re.compile(rf"(?<!\w)(?<!\w-)(?:{either})(?!-?\w)", re.IGNORECASE)


def _placements(
    text: str, first: re.Pattern[str], second: re.Pattern[str]
) -> Iterator[tuple[float, tuple[Span, Span]]]:
    for one, other in product(first.finditer(text), second.finditer(text)):
        left, right = sorted((one.span(), other.span()))
        if left[1] < right[0] and len(text[left[1] : right[0]].split()) <= MOST_WORDS_BETWEEN:
            yield statement(text, left, right), (left, right)
