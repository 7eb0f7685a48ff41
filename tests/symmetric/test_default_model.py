import numpy as np
import pytest

from relsim_core import Pair
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.building.antonymy import fit_antonymy
from relsim_core.building.exclusions import ExcludedPairs
from relsim_core.building.relation_sets import written_relations
from relsim_core.building.terms import Terms
from relsim_core.building.thesaurus import thesaurus_cells
from relsim_core.evaluation.similarity import area_under_curve
from relsim_core.symmetric.models import WordModels
from relsim_core.symmetric.similarity import ScoredWord
from relsim_core.symmetric.thesaurus import DictionaryLink
from relsim_core.text.offensive import is_offensive
from relsim_core.text.pair_lists import RatedPair
from support.corpora import index_of


@pytest.fixture(scope="module")
def models():
    return WordModels(bundled_knowledge().lexicon)


@pytest.fixture(scope="module")
def labelled():
    """Model-written antonyms (1) and synonyms (0)."""
    return [
        RatedPair(pair, "antonyms" in relation.name, None)
        for relation in written_relations()
        if "onyms (" in relation.name
        for pair in relation.pairs
    ]


def test_antonymy_tells_antonyms_from_synonyms_in_either_order(models, labelled):
    scores = models.antonymy([each.pair for each in labelled])
    assert area_under_curve(scores, np.array([each.rating == 1 for each in labelled])) > 0.8
    backwards = models.antonymy([each.pair.reversed() for each in labelled])
    assert np.array_equal(scores, backwards, equal_nan=True)


def test_unrelated_words_and_a_word_with_itself_are_not_opposites(models):
    assert models.antonymy([Pair("spoon", "galaxy"), Pair("hot", "hot")]).max() < 0.3


def test_the_default_model_ranks_synonyms_above_antonyms_better_than_window_vectors(
    models, labelled
):
    pairs, alike = [e.pair for e in labelled], np.array([e.rating == 0 for e in labelled])
    default, window = (
        area_under_curve(models.model(name).similarities(pairs), alike)
        for name in ("default", "bag-of-words")
    )
    assert default > window + 0.2


def test_fitting_antonymy_leaves_out_banned_pairs_and_learns_the_rest(models, labelled):
    lexicon, held_out = models.lexicon, labelled[::2]
    model, used = fit_antonymy(
        lexicon, labelled, ExcludedPairs().plus(e.pair.reversed() for e in held_out)
    )
    assert len(labelled) // 2 - 30 < used <= len(labelled) // 2
    scores = model.of_pairs(lexicon, [each.pair for each in held_out])
    assert area_under_curve(scores, np.array([each.rating == 1 for each in held_out])) > 0.8


def test_dictionary_lines_give_synonyms_and_opposites(tmp_path):
    lines = ["feeble, frail: weak; not strong; short of breath", "Note: ignored"]
    terms = Terms(index_of(lines, tmp_path))
    cells = thesaurus_cells(terms)
    found = {(terms.entries[a], terms.entries[b], k) for a, b, k in zip(*cells[:3], strict=True)}
    expected = {("feeble", "frail", DictionaryLink.FELLOW)} | {
        (head, *tie)
        for head in ("feeble", "frail")
        for tie in (("weak", DictionaryLink.GLOSS), ("strong", DictionaryLink.DENIED))
    }
    assert found == expected | {(b, a, kind) for a, b, kind in expected}


@pytest.mark.parametrize("name", ["default", "bag-of-words", "skip-gram"])
@pytest.mark.parametrize("word", ["cup", "narrow", "paris"])
def test_dense_neighbours_are_those_of_a_full_scan(models, name, word):
    model, entry = models.model(name), models.lexicon.entry(word)
    cosines = model.cosines(entry)[model.peers(entry) != entry]
    found = [each.score for each in model.neighbours(word, 25)]
    assert found == pytest.approx(np.sort(cosines)[::-1][:25].tolist(), abs=1e-6)


def test_default_neighbours_have_the_words_usual_sense_and_part_of_speech(models):
    def near(word):
        return {each.word for each in models.model().neighbours(word, 25)}

    assert {"physician", "surgeon"} <= near("doctor")
    assert near("doctor").isdisjoint({"bushel", "repair", "mend", "medical"})
    assert "mug" in near("cup")
    assert not any(map(is_offensive, near("woman") | near("mistress")))


def test_opposites_are_marked_among_any_models_neighbours(models):
    listed = [ScoredWord(word, 0.5) for word in ("cold", "warm", "spoon", "zzyzzq", "hot")]
    marks = [each.opposite for each in models.with_opposites("hot", listed)]
    assert marks == [True, False, False, False, False]
