"""The content words of many sentences, as arrays, and the pairs that stand near each other."""

import re
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.text.offensive import is_offensive

_WORD = re.compile(r"[a-zé]+(?:-[a-zé]+)*")
_FUNCTION_WORDS = frozenset(
    """a an the of in on at to for from by with as into about between through during than that
    which who whom whose what where when while if because so and or but not no nor is are was were
    be been being has have had do does did can could may might will would should must it its they
    them their he she his her this these those there such also very often usually sometimes some
    any each other another many most more one s t used called known like""".split()  # noqa: SIM905
)
_REACH = 6
"""In content words."""


def content_terms(lexicon: Lexicon) -> dict[str, int]:
    """Each form of a word or two-word phrase, with its entry in the lexicon."""
    forms = lexicon.pack.forms
    return {
        form: entry
        for form, entry in zip(forms.written, forms.entries.tolist(), strict=True)
        if _FUNCTION_WORDS.isdisjoint(form.split()) and not is_offensive(form)
    }


def pair_keys(one: Array, other: Array) -> Array:
    """One number for two entries, whatever their order."""
    return np.minimum(one, other).astype(np.int64) << 32 | np.maximum(one, other)


@dataclass(frozen=True)
class Mentions:
    """Equally long arrays, in the order of the text."""

    sentence: Array
    entry: Array
    start: Array
    end: Array

    @staticmethod
    def find(sentences: Sequence[str], terms: Mapping[str, int]) -> "Mentions":
        found = array("i")
        for number, sentence in enumerate(sentences):
            text, previous = sentence.lower(), None
            for word in _WORD.finditer(text):
                if (entry := terms.get(word[0])) is None:
                    continue
                start, end = word.span()
                if previous is not None and (phrase := terms.get(text[previous:end])) is not None:
                    found[-3:] = array("i", (phrase, previous, end))
                else:
                    found.extend((number, entry, start, end))
                previous = start
        return Mentions(*np.array(found).reshape(-1, 4).T.copy())

    def near_pairs(self) -> tuple[Array, Array]:
        """The places of each two different words that are near, but do not form a compound."""
        lefts, rights = [], []
        for step in range(1, _REACH + 1):
            is_pair = (
                (self.sentence[:-step] == self.sentence[step:])
                & (self.entry[:-step] != self.entry[step:])
                & (self.start[step:] - self.end[:-step] > 1)
            )
            lefts.append(np.flatnonzero(is_pair).astype(np.int32))
            rights.append(lefts[-1] + step)
        return np.concatenate(lefts), np.concatenate(rights)
