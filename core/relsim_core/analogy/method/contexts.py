"""Section 3.1, up to step 1: a pair's contexts, with X and Y in place of its words."""

from relsim_core.evidence.query import MAX_GAP, Query
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Context
from relsim_core.text.pairs import Pair
from relsim_core.text.tokens import LEGAL_ABBREVIATIONS, TITLES, tokenize

X, Y = "X", "Y"
"""Tokens are in lower case, so these are never taken for text."""
SNIPPET_LIMIT = 1000
"""What the paper's search engine gave for one query."""


def gather_contexts(pair: Pair, searches: Searches) -> list[Context] | None:
    """The contexts of the three contextual queries, without duplicates. None if one failed."""
    distinct: dict[tuple[str, ...], Context] = {}
    for gap in range(MAX_GAP, 0, -1):
        contexts = searches.contexts(Query.contextual(*pair.terms, gap), SNIPPET_LIMIT)
        if contexts is None:
            return None
        for context in contexts:
            distinct.setdefault(context.tokens, context)
        if len(contexts) < SNIPPET_LIMIT:
            break  # The narrower queries can only repeat these.
    return list(distinct.values())


def substitute(context: Context, pair: Pair) -> tuple[str, ...]:
    """Replaces each occurrence of the terms, along with its titles and legal abbreviations."""
    first, second = map(tokenize, pair.terms)
    tokens = context.tokens
    # The match is marked first: one term may be part of the other, or the same as it.
    pieces = (
        tokens[: context.start],
        tokens[context.start + len(first) : context.end - len(second)],
        tokens[context.end :],
    )
    slots = sorted(((first, X), (second, Y)), key=lambda slot: -len(slot[0]))
    before, between, after = (_replace_terms(piece, slots) for piece in pieces)
    return _absorb_affixes([*before, X, *between, Y, *after])


def _replace_terms(tokens: tuple[str, ...], slots: list[tuple[tuple[str, ...], str]]) -> list[str]:
    replaced = list(tokens)
    for term, slot in slots:
        place = 0
        while term[0] in replaced[place:]:
            place = replaced.index(term[0], place)
            if tuple(replaced[place : place + len(term)]) == term:
                replaced[place : place + len(term)] = [slot]
            place += 1
    return replaced


def _absorb_affixes(tokens: list[str]) -> tuple[str, ...]:
    kept: list[str] = []
    for token in tokens:
        if token in (X, Y):
            while kept and kept[-1] in TITLES:
                kept.pop()
        elif token in LEGAL_ABBREVIATIONS:
            if kept[-2:] in ([X, ","], [Y, ","]):
                kept.pop()
            if kept[-1:] in ([X], [Y]):
                continue
        kept.append(token)
    return tuple(kept)
