"""The pairs on which the offline model learns to give the large encoder's vectors."""

import random

from relsim_core.analogy.counts.word_knowledge import WordKnowledge
from relsim_core.building.relation_sets import pairs_in
from relsim_core.building.training_data import UNRELATED, TrainingData
from relsim_core.text.pairs import Pair

_NEW_PAIRS, _TAUGHT_PAIRS = 40_000, 8_000
_NEIGHBOURS = 6


def distillation_pairs(data: TrainingData, knowledge: WordKnowledge) -> list[Pair]:
    """Most are taught pairs with one word replaced by a neighbour. That gives pairs like those of
    real questions, whose relation only the encoder can tell."""
    chance = random.Random(0)
    taught = sorted(
        {pair for each in data.relations if each.name != UNRELATED for pair in each.pairs}
    )
    new = set(pairs_in(data.contrasts))
    for pair in chance.choices(taught, k=2 * _NEW_PAIRS):
        replaced, kept = chance.sample(pair.terms, 2)
        sense = knowledge.lexicon.sense(replaced)
        if sense and (near := knowledge.neighbours.of(sense)[:_NEIGHBOURS]):
            variant = Pair(chance.choice(near).word, kept)
            if variant.first != kept and variant not in data.excluded:
                new.add(variant)
        if len(new) >= _NEW_PAIRS:
            break
    return [*sorted(new), *chance.sample(taught, min(_TAUGHT_PAIRS, len(taught)))]
