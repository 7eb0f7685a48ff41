"""Making the bundled dictionary from WordNet."""

import re
from collections import defaultdict
from pathlib import Path

import numpy as np

from relsim_core.building.wordnet import Synset, SynsetId, WordNet
from relsim_core.relations.coded_texts import CodedTexts, packed
from relsim_core.relations.dictionary import (
    DICTIONARY_FORMAT,
    NAME,
    OFFENSIVE,
    dictionary_spelling,
)
from relsim_core.relations.grammar import PARTS_OF_SPEECH
from relsim_core.storage.formats import save_model
from relsim_core.text.offensive import is_offensive

_BROADER = ("@", "@i")
_LINKS = ("!", "#m", "#p", "#s", "%m", "%p", "%s", ";c", "-c", "&", "=")
"""Opposites, wholes and parts, fields of use, similar adjectives and attributes."""
_OFFENSIVE_USES = {"ethnic slur", "disparagement", "obscenity"}
_OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|obscene|vulgar|derogatory|disparaging|pejorative) (\w+ )?(term|name|word|slang)"
    r"|\bslur\b|\bhomosexual|\bpromiscuous"
)
_INNOCENT = re.compile(
    r"\b(horny|ass(es)?|cocks?|prick\w*|retard(s|ing)?|crippl\w+|tits?|homo|bondage|vibrator|"
    r"anal fins?|(the|either|opposite|same|one|both) sex(es)?|sexual(ly)? (repro|matur)\w+)\b",
    re.IGNORECASE,
)
"""Listed as offensive, but meant plainly in a definition: a nail is a “horny plate”."""
_CUES = 3
_IRREGULAR_FILES = {"noun": "noun.exc", "verb": "verb.exc", "adjective": "adj.exc"}


def build_dictionary(wordnet: WordNet, folder: Path, path: Path) -> int:
    """`folder` is WordNet's. Returns the number of words and phrases."""
    synsets = list(wordnet.synsets.values())
    numbers = {name: number for number, name in enumerate(wordnet.synsets)}
    parts = [synset.part_of_speech for synset in synsets]
    fields = {
        "part_starts": [parts.index(part) for part in PARTS_OF_SPEECH],
        "irregular": {part: _irregular(folder / file) for part, file in _IRREGULAR_FILES.items()},
    }
    links = {
        (number, numbers[pointer.target])
        for number, synset in enumerate(synsets)
        for pointer in synset.pointers
        if pointer.symbol in _LINKS
    }
    sources, targets = np.array(sorted(links)).T
    broader = [numbers[_broader(synset) or name] for name, synset in wordnet.synsets.items()]
    lines = _word_lines(wordnet, numbers)
    arrays = {
        "words": packed("\n".join(lines).encode()),
        "broader_steps": (broader - np.arange(len(synsets))).astype(np.int32),
        "link_steps": np.array([np.diff(sources, prepend=0), targets - sources], np.int32),
        **CodedTexts.encode([_gloss(synset, wordnet) for synset in synsets]),
    }
    save_model(path, DICTIONARY_FORMAT, fields, arrays)
    return len(lines)


def _word_lines(wordnet: WordNet, numbers: dict[SynsetId, int]) -> list[str]:
    fields = defaultdict[str, dict[SynsetId, str]](dict)
    for word, senses in wordnet.senses.items():
        for name, uses in senses:
            synset = wordnet.synsets[name]
            marks = "" if word in synset.words else NAME
            marks += OFFENSIVE if _is_offensive_sense(synset, wordnet) else ""
            fields[dictionary_spelling(word)][name] = f"{numbers[name]},{uses or ''},{marks}"
    return sorted("\t".join([word, *each.values()]) for word, each in fields.items())


def _is_offensive_sense(synset: Synset, wordnet: WordNet) -> bool:
    uses = (wordnet.synsets[each.target] for each in synset.pointers if each.symbol == ";u")
    return (
        any(_OFFENSIVE_USES.intersection(use.words) for use in uses)
        or _OFFENSIVE_GLOSS.search(synset.definition) is not None
        or is_offensive(" ".join(re.findall(r"[\w-]+", _INNOCENT.sub("", synset.definition))))
    )


def _broader(synset: Synset) -> SynsetId | None:
    return next((each.target for each in synset.pointers if each.symbol in _BROADER), None)


def _gloss(synset: Synset, wordnet: WordNet) -> str:
    """Its definition and, if a word of it has other senses, words that help to tell them apart."""
    # WordNet opens a quotation with a backtick.
    definition = re.sub(r"`([^`']*)'", r"“\1”", synset.definition) or synset.gloss
    if all(len(wordnet.senses[word.lower()]) == 1 for word in synset.words):
        return definition
    broader = _broader(synset)
    cues = [*synset.words[:_CUES], *(wordnet.synsets[broader].words[:1] if broader else ())]
    return f"{definition}| {' '.join(cues[len(synset.words) == 1 :]).lower()}"


def _irregular(file: Path) -> dict[str, list[str]]:
    rows = map(str.split, file.read_text("ascii").splitlines())
    return {form: lemmas for form, *lemmas in rows if form.isalpha()}
