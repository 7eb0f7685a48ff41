"""Which of WordNet's senses each word of the lexicon commonly has."""

from collections import Counter

import numpy as np

from relsim_core.building.wordnet import SynsetId, WordNet
from relsim_core.relations.grammar import PARTS_OF_SPEECH
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import ROBERTA_VECTORS, Lexicon

Senses = dict[SynsetId, float]
"""Each with its share of the word's use."""

_FLATTENING = 0.7
"""The tagged text is small, so its counts overstate the lead of the commonest sense."""
_LEAST_SHARE_OF_COMMONEST = 0.25
_MOST_SENSES = 6
_CONCRETE = (5, 6, 13, 20)
"""WordNet's animals, artifacts, foods and plants. People think of such a sense first."""
_CONCRETE_USES = 2
_RESTRICTED_WEIGHT = 0.3
"""For a sense that WordNet marks as slang, archaic or the like."""
_FITTED_WORDS = 30_000
_LEAST_PART_SHARE = 0.03


def sense_shares(lexicon: Lexicon, wordnet: WordNet) -> list[Senses]:
    """For each entry. WordNet's own counts, corrected by the parts of speech that the corpus
    suggests: by those counts alone, “crane” would mostly be a verb."""
    stated = [_stated_shares(word, wordnet) for word in lexicon.words]
    weights = _likely_parts(lexicon, np.array(list(map(part_shares, stated)))) ** _FLATTENING
    return [
        _as_shares({key: share * row[PARTS_OF_SPEECH.index(key[0])] for key, share in own.items()})
        for own, row in zip(stated, weights.tolist(), strict=True)
    ]


def part_shares(senses: Senses) -> list[float]:
    return [sum(senses[key] for key in senses if key[0] == part) for part in PARTS_OF_SPEECH]


def _likely_parts(lexicon: Lexicon, stated: Array) -> Array:
    """A ridge regression from a word's vectors to its parts of speech."""
    parts = lexicon.role[:], lexicon.vectors(ROBERTA_VECTORS)[:], np.ones((len(stated), 1), "f4")
    inputs, known = np.hstack(parts), np.flatnonzero(stated[:_FITTED_WORDS].any(axis=1))
    gram = inputs[known].T @ inputs[known] + np.eye(inputs.shape[1])
    return np.clip(
        inputs @ np.linalg.solve(gram, inputs[known].T @ stated[known]), _LEAST_PART_SHARE, 1
    )


def _stated_shares(word: str, wordnet: WordNet) -> Senses:
    """A name has only the senses that WordNet writes with a capital, and a common word the rest."""
    ranks, weights = Counter[str](), {}
    for synset, uses in wordnet.senses.get(word.lower(), ()):
        spellings = (each for each in wordnet.synsets[synset].words if each.lower() == word.lower())
        if any(each[:1].isupper() == word[:1].isupper() for each in spellings):
            ranks[synset[0]] += 1
            bonus = _CONCRETE_USES * (wordnet.synsets[synset].category in _CONCRETE)
            weights[synset] = (uses + (1 + bonus) / ranks[synset[0]] ** 0.5) ** _FLATTENING
            if any(each.symbol == ";u" for each in wordnet.synsets[synset].pointers):
                weights[synset] *= _RESTRICTED_WEIGHT
    return _as_shares(weights)


def common_senses(shares: Senses) -> Senses:
    ranked = sorted(shares, key=lambda synset: -shares[synset])[:_MOST_SENSES]
    least = _LEAST_SHARE_OF_COMMONEST * max(shares.values(), default=0)
    return _as_shares({synset: shares[synset] for synset in ranked if shares[synset] >= least})


def _as_shares(weights: Senses) -> Senses:
    total = sum(weights.values())
    return {synset: weight / total for synset, weight in weights.items()}
