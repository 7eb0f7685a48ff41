"""From WordNet's links between synsets to links between the lexicon's words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from relsim_core.building.similarity.senses import Senses
from relsim_core.building.wordnet import SynsetId, WordNet
from relsim_core.evidence.pack.table import Cells
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.wordnet_links import STRONGEST, SYMMETRIC_LINKS, WordNetLink

_POINTERS = {
    **dict.fromkeys(("&", "^", "$"), WordNetLink.SIMILAR),
    "!": WordNetLink.ANTONYM,
    **dict.fromkeys(("+", "\\", "="), WordNetLink.DERIVED),
    **dict.fromkeys(("@", "@i"), WordNetLink.HYPERNYM),
    "%p": WordNetLink.PART,
    "%s": WordNetLink.SUBSTANCE,
    "%m": WordNetLink.MEMBER,
}
_WEAKEST, _WEAKEST_LOOSE = 0.5 / STRONGEST, 1.5 / STRONGEST
_HIGHER_LEVELS = 4
_FADING = 0.8
"""For each level up, and for each word further into a definition."""
_FUNCTION_WORDS = 60
"""The lexicon's commonest, which say nothing in a definition."""
_DEFINING_WORDS = 6
_LEAST_DEFINED_SHARE = 0.15


class LinkFinder:
    def __init__(self, lexicon: Lexicon, wordnet: WordNet, senses: Sequence[Senses]) -> None:
        self._lexicon, self._synsets, self._senses = lexicon, wordnet.synsets, senses
        self._members = defaultdict[SynsetId, dict[int, float]](dict)
        for entry, shares in enumerate(senses):
            for synset, share in shares.items():
                self._members[synset][entry] = share

    def cells(self) -> Cells:
        """Each link once, at its strongest."""
        found = defaultdict[tuple[int, int, int], float](float)
        for entry, shares in enumerate(self._senses):
            for synset, share in shares.items():
                for link, other, strength in self._links(entry, synset, share):
                    ends = sorted((entry, other)) if link < SYMMETRIC_LINKS else (entry, other)
                    if entry != other and self._is_worth_keeping(link, ends, strength):
                        key = ends[0], ends[1], int(link)
                        found[key] = max(found[key], strength)
        kept = sorted((*key, round(STRONGEST * strength)) for key, strength in found.items())
        return Cells(*np.array(kept, np.int32).reshape(-1, 4).T)

    def _is_worth_keeping(self, link: WordNetLink, ends: Sequence[int], strength: float) -> bool:
        """Most links are of the two loosest kinds, so those must be strong and of common words."""
        if link in (WordNetLink.HIGHER_HYPERNYM, WordNetLink.IN_DEFINITION):
            return max(ends) < self._lexicon.attested_size and strength > _WEAKEST_LOOSE
        return min(ends) < self._lexicon.attested_size and strength > _WEAKEST

    def _links(
        self, entry: int, synset: SynsetId, share: float
    ) -> Iterator[tuple[WordNetLink, int, float]]:
        for link, target, only, weight in self._targets(self._lexicon.words[entry], synset):
            for other, its_share in self._members.get(target, {}).items():
                if only in ("", self._lexicon.words[other].lower()):
                    yield link, other, weight * (share * its_share) ** 0.5
        if share >= _LEAST_DEFINED_SHARE:
            for place, other in enumerate(self._defining_words(synset)):
                yield WordNetLink.IN_DEFINITION, other, share**0.5 * _FADING**place

    def _targets(
        self, word: str, synset: SynsetId
    ) -> Iterator[tuple[WordNetLink, SynsetId, str, float]]:
        """Each linked synset, the one word of it that is meant if not all are, and a weight."""
        own = self._synsets[synset]
        yield WordNetLink.SYNONYM, synset, "", 1.0
        for symbol, target, from_word, to_word in own.pointers:
            if symbol == "!":
                yield WordNetLink.INDIRECT_ANTONYM, target, "", 1.0
            is_its_own = not from_word or own.words[from_word - 1].lower() == word.lower()
            if symbol in _POINTERS and is_its_own:
                only = self._synsets[target].words[to_word - 1].lower() if to_word else ""
                yield _POINTERS[symbol], target, only, 1.0
        for similar in self._pointed_at([synset], "&"):
            for target in self._pointed_at([similar], "!"):
                yield WordNetLink.INDIRECT_ANTONYM, target, "", _FADING
        above = self._pointed_at([synset], "@")
        for level in range(_HIGHER_LEVELS):
            above = self._pointed_at(above, "@")
            for target in above:
                first = self._synsets[target].words[0].lower()
                yield WordNetLink.HIGHER_HYPERNYM, target, first, _FADING**level

    def _pointed_at(self, synsets: Sequence[SynsetId], symbol: str) -> list[SynsetId]:
        pointers = (each for synset in synsets for each in self._synsets[synset].pointers)
        return [each.target for each in pointers if each.symbol.startswith(symbol)]

    def _defining_words(self, synset: SynsetId) -> list[int]:
        words = re.findall(r"[A-Za-z]{3,}", self._synsets[synset].definition)
        entries = (self._lexicon.entry(word, word.istitle()) for word in words)
        telling = (each for each in entries if each is not None and each >= _FUNCTION_WORDS)
        return list(dict.fromkeys(telling))[:_DEFINING_WORDS]
