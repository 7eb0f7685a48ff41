"""The bundled part of WordNet: each word's senses, their definitions and the links between them."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

import relsim_data
from relsim_core.relations.coded_texts import CodedTexts, unpacked
from relsim_core.relations.grammar import PARTS_OF_SPEECH
from relsim_core.storage.formats import Format, load_model

DICTIONARY_FORMAT = Format("RelSim dictionary", 1)
DICTIONARY_FILE = "definitions.npz"
NAME, OFFENSIVE = "n", "o"
"""Marks on a sense in the table of words."""

# WordNet's own rules for regular inflections, as “ending>replacement”.
_ENDINGS = {
    "noun": "s> ses>s xes>x zes>z ches>ch shes>sh oes>o men>man ies>y",
    "verb": "s> ies>y es> ed>e ed> ing>e ing>",
    "adjective": "er>e est>e er> est>",
}
_SHORTEST_LEMMA = 2
_LINKS_SEARCHED = 6
"""Levels of broader senses. Higher ones, such as “object”, are broader than almost anything."""


@dataclass(frozen=True)
class DictionarySense:
    lemma: str
    synset: int
    part_of_speech: str
    uses: int
    """In WordNet's tagged text."""
    is_name: bool
    is_offensive: bool


class Dictionary:
    def __init__(self, path: Path) -> None:
        with load_model(path, DICTIONARY_FORMAT) as (fields, arrays):
            self._part_starts: list[int] = fields["part_starts"]
            self._irregular: dict[str, dict[str, list[str]]] = fields["irregular"]
            # Sorted lines of a word and its senses, each as “synset,uses,marks”, between tabs.
            self._lines = unpacked(arrays["words"]).tobytes().decode().split("\n")
            self._glosses = CodedTexts(arrays)
            # Synsets are stored as steps from a near one, which compress better.
            self._broader_steps = arrays["broader_steps"]
            sources = np.cumsum(arrays["link_steps"][0])
            self._links = sources, sources + arrays["link_steps"][1]

    def senses(self, term: str) -> list[DictionarySense]:
        """Those of the term itself, and then those of each word that it is an inflection of."""
        spelling = dictionary_spelling(term)
        found = {sense.synset: sense for sense in self._own_senses(spelling)}
        for part in _ENDINGS:
            for sense in self._inflected_senses(spelling, part):
                found.setdefault(sense.synset, sense)
        if not found:
            return self._own_senses(spelling.replace(" ", ""))
        return list(found.values())

    def glosses(self, senses: list[DictionarySense]) -> list[tuple[str, str]]:
        """Each sense's definition, and a few words that mean the same or something broader."""
        texts = self._glosses.texts(np.array([sense.synset for sense in senses], int))
        return [text.partition("|")[::2] for text in texts]

    def broader(self, synset: int) -> list[int]:
        """What it is a kind of, what that is a kind of, and so on."""
        chain: list[int] = []
        while (step := int(self._broader_steps[synset])) and len(chain) < _LINKS_SEARCHED:
            synset += step
            chain.append(synset)
        return chain

    def linked(self, synsets: list[int]) -> set[int]:
        """Their parts, wholes, opposites and fields of use."""
        sources, targets = self._links
        starts, stops = (sources.searchsorted(synsets, side) for side in ("left", "right"))
        spans = zip(starts.tolist(), stops.tolist(), strict=True)
        return {target for start, stop in spans for target in targets[start:stop].tolist()}

    def _own_senses(self, lemma: str) -> list[DictionarySense]:
        place = bisect_left(self._lines, f"{lemma}\t")
        word, *fields = self._lines[min(place, len(self._lines) - 1)].split("\t")
        if word != lemma:
            return []
        return [
            DictionarySense(
                lemma,
                int(synset),
                PARTS_OF_SPEECH[bisect_right(self._part_starts, int(synset)) - 1],
                int(uses or 0),
                NAME in marks,
                OFFENSIVE in marks,
            )
            for synset, uses, marks in (field.split(",") for field in fields)
        ]

    def _inflected_senses(self, spelling: str, part: str) -> list[DictionarySense]:
        """The first rule that gives a word wins, so “hoping” is never a form of “hop”."""
        for lemmas in self._possible_lemmas(spelling.split(), part):
            senses = (sense for lemma in lemmas for sense in self._own_senses(lemma))
            if found := [sense for sense in senses if sense.part_of_speech == part]:
                return found
        return []

    def _possible_lemmas(self, words: list[str], part: str) -> Iterator[list[str]]:
        """A phrase inflects its last word (“ice creams”) or another one (“gave up”)."""
        for place, word in reversed(list(enumerate(words))):
            irregular = self._irregular[part].get(word)
            for lemmas in [irregular] if irregular else _regular_lemmas(word, part):
                yield [" ".join([*words[:place], lemma, *words[place + 1 :]]) for lemma in lemmas]


def _regular_lemmas(word: str, part: str) -> Iterator[list[str]]:
    for ending, replacement in (rule.split(">") for rule in _ENDINGS[part].split()):
        lemma = word.removesuffix(ending) + replacement
        if word.endswith(ending) and not word.endswith("ss") and len(lemma) >= _SHORTEST_LEMMA:
            yield [lemma]


def dictionary_spelling(term: str) -> str:
    """In lower case, with no accents or full stops, and with spaces for hyphens."""
    letters = unicodedata.normalize("NFKD", term.lower().replace("’", "'"))
    return " ".join(re.sub(r"[-_]", " ", re.sub(r"[.\u0300-\u036f]", "", letters)).split())


@cache
def bundled_dictionary() -> Dictionary:
    return Dictionary(relsim_data.WORDS / DICTIONARY_FILE)
