"""Changes of spelling: making the example's change to another word, and matching inflections."""

from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.text.pairs import Pair
from relsim_core.text.spelling import shared_start

_ENDINGS = ("ing", "est", "er", "s")
_SHORTEST_STEM = 3
_MOST_LETTERS_DROPPED = 2
_LEAST_SHARE_OF_USES = 0.2


def respellings(example: Pair, word: str) -> list[str]:
    """What the example's change of suffix or prefix could make of the word, the plainest first.
    Most of the others are no words: they allow for a letter lost, doubled or restored."""
    found = []
    for way in (1, -1):
        before, after, start = (each[::way] for each in (*example.terms, word))
        stem = shared_start(before, after)
        if stem < min(_SHORTEST_STEM, len(before), len(after)):
            continue
        lost, gained = before[stem:], after[stem:]
        if len(lost) > 1 and not start.endswith(lost[-2:]):
            continue
        base = start.removesuffix(lost) if start.endswith(lost) else start[: len(start) - len(lost)]
        stems = [base, start, base + base[-1:], base[:-1] + "i", base[:-1] + "y", base + "e"]
        stems += [base[:-letters] for letters in range(1, _MOST_LETTERS_DROPPED + 1)]
        endings = [gained, gained[1:]] if len(gained) > 2 else [gained]
        found += [
            (each + ending)[::way]
            for ending in endings
            for each in (stems if way == 1 else stems[:1])
        ]
    return [each for each in dict.fromkeys(found) if len(each) > 1 and each != word]


def inflection(word: str, lemma: str) -> str:
    """Empty for the lemma itself. Pasts and irregular plurals are one class."""
    if word == lemma:
        return ""
    return next((ending for ending in _ENDINGS if word.endswith(ending)), "other")


def inflected(lemma: str, wanted: str, lexicon: Lexicon) -> str:
    """The lemma's form of that class if it is in common use, so `cubs` but not `furs`."""
    if not wanted:
        return lemma
    forms = lexicon.pack.forms
    uses = {
        f: int(forms.counts[forms.numbers[f]])
        for f in forms.inflections(lemma)
        if f in forms.numbers
    }
    least = _LEAST_SHARE_OF_USES * sum(uses.values())
    return next((f for f in uses if inflection(f, lemma) == wanted and uses[f] >= least), lemma)
