"""Folding English inflections, by LemmInflect's dictionary and the corpus's own counts."""

from collections.abc import Mapping

import lemminflect

_REGULAR_ENDINGS = (("ies", "y"), ("s", ""), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"))
_SHORTEST_GUESSED_LEMMA = 4


def lemma_of(word: str, counts: Mapping[str, int]) -> str:
    """A word that is a lemma in its own right (`building`, `ground`) stays as it is, unless it is
    also a plain plural."""
    readings = lemminflect.getAllLemmas(word)
    if not readings:
        return _guess(word, counts)
    lemmas = {lemma for options in readings.values() for lemma in options}
    if word in lemmas:
        plural_of = readings.get("NOUN", (word,))[0]
        return plural_of if word.endswith("s") and plural_of in counts else word
    # Nouns first, since pairs are mostly nouns; `leaves` is `leaf`, whose plural it alone can be.
    options = [lemma for lemma in readings.get("NOUN", sorted(lemmas)) if lemma in counts]
    return max(options, key=lambda lemma: (lemma.endswith("f"), counts[lemma]), default=word)


def _guess(word: str, counts: Mapping[str, int]) -> str:
    if word.endswith(("ss", "us", "is")):
        return word
    for ending, replacement in _REGULAR_ENDINGS:
        lemma = word.removesuffix(ending) + replacement
        is_long = word.endswith(ending) and len(lemma) >= _SHORTEST_GUESSED_LEMMA
        if is_long and 4 * counts.get(lemma, 0) >= counts[word]:
            return lemma
    return word
