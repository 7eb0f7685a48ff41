"""How much of a test a model knows, since a figure on unknown words measures nothing."""

from collections.abc import Callable, Collection, Sequence

import numpy as np

from relsim_core.analogy.counts.word_knowledge import Word
from relsim_core.analogy.solver import Solver
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import Pair

_SHOWN = 5


def unknown_warning(unknown: Collection[str], words: int) -> str:
    """Empty unless most of the test's different words are unknown."""
    if 2 * len(unknown) <= words:
        return ""
    examples = ", ".join(f"“{word}”" for word in sorted(unknown)[:_SHOWN])
    advice = "Check the file's language and columns, and the model."
    if len(unknown) == words:
        return f"Every word is unknown, such as {examples}, so there is no figure. {advice}"
    return (
        f"Most words are unknown ({len(unknown):,} of {words:,}), such as {examples}, so the "
        f"figures say little. {advice}"
    )


def unknown_in_pairs(
    score: Callable[[Sequence[Pair]], Array], pairs: Sequence[Pair]
) -> tuple[list[str], str]:
    """The words to which `score` gives NaN, and a warning if they leave little to measure."""
    unscored = np.flatnonzero(np.isnan(score(pairs))).tolist()
    words = sorted({term for n in unscored for term in pairs[n].terms})
    alone = score([Pair(word, word) for word in words])
    unknown = [word for word, own in zip(words, alone, strict=True) if np.isnan(own)]
    warning = unknown_warning(unknown, len({term for pair in pairs for term in pair.terms}))
    if not warning and 2 * len(unscored) > len(pairs):
        warning = f"Most pairs have an unknown word ({len(unscored):,} of {len(pairs):,})."
    return unknown, warning


def unknown_to_solver(solver: Solver, terms: Collection[str]) -> set[str]:
    lookup, senses = solver.scorer.lookup(), map(solver.knowledge.lexicon.sense, terms)
    words = (
        Word(term, entry=sense.word if sense else None)
        for term, sense in zip(terms, senses, strict=True)
    )
    return {word.term for word in words if lookup.is_unknown(word)}
