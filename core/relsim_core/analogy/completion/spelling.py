"""Making the example's change of spelling to another word."""

from relsim_core.text.pairs import Pair
from relsim_core.text.spelling import shared_start

_SHORTEST_STEM = 3
_MOST_LETTERS_DROPPED = 2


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
