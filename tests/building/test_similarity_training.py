import numpy as np
import pytest
from scipy import sparse

from relsim_core import Pair
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.building.counter_fitting import counter_fit
from relsim_core.building.exclusions import ExcludedPairs
from relsim_core.building.similarity.constraints import gather_constraints
from relsim_core.building.similarity.links import LinkFinder
from relsim_core.building.wordnet import Pointer, Synset, WordNet
from relsim_core.evidence.pack.table import Cells
from relsim_core.storage.arrays import unit_rows
from relsim_core.symmetric.wordnet_links import WordNetLink, WordNetLinks


@pytest.fixture(scope="module")
def lexicon():
    return bundled_knowledge().lexicon


def test_counter_fitting_draws_synonyms_in_and_pushes_opposites_off():
    start = unit_rows(np.eye(5) + 0.5)

    def joining(first, second):
        return sparse.csr_array(([1.0, 1.0], ([first, second], [second, first])), (5, 5))

    before, fitted = start[0] @ start[1], counter_fit(start, joining(0, 1), joining(2, 3), 4)
    assert fitted[2] @ fitted[3] < before - 0.3 < before + 0.1 < fitted[0] @ fitted[1]
    assert fitted[4] == pytest.approx(start[4])


def test_a_link_is_as_strong_as_its_senses_are_common(lexicon):
    foal, colt, horse, animal = map(lexicon.entry, ("foal", "colt", "horse", "animal"))
    young, beast = ("noun", 1), ("noun", 2)
    synsets = {
        young: Synset("noun", 5, ("foal", "colt"), (Pointer("@", beast, 0, 0),), "of a horse"),
        beast: Synset("noun", 5, ("animal",), (), ""),
    }
    senses = [{} for _ in lexicon.words]
    senses[foal], senses[colt], senses[animal] = {young: 1.0}, {young: 0.09}, {beast: 1.0}
    links = WordNetLinks(LinkFinder(lexicon, WordNet(synsets, {}), senses).cells())
    found = links.between(foal, np.array([colt, animal, horse]))
    kinds = WordNetLink.SYNONYM, WordNetLink.HYPERNYM, WordNetLink.IN_DEFINITION
    assert found.argmax(axis=1).tolist() == list(kinds)
    assert found.max(axis=1) == pytest.approx([2 / 7, 1, 1])
    assert links.between(animal, np.array([foal]))[0, len(WordNetLink) + WordNetLink.HYPERNYM] == 1


def test_no_constraint_holds_an_evaluated_pair(lexicon):
    big, large, small, huge = map(lexicon.entry, ("big", "large", "small", "huge"))
    cells = [(big, large, 0, 7), (big, huge, 0, 7), (big, small, 2, 7), (large, small, 2, 7)]
    excluded = ExcludedPairs().plus([Pair("large", "big"), Pair("small", "big")])
    found = gather_constraints(lexicon, Cells(*np.array(cells).T), excluded)
    for matrix in found.synonyms, found.similar, found.antonyms:
        assert matrix[big, large] == matrix[small, big] == 0
    assert found.synonyms[huge, big] > 0 < found.antonyms[large, small]
