from math import exp

import numpy as np
import pytest

from relsim_core import Pair
from relsim_core.relations.bridge import Bridge
from relsim_core.relations.bridge_model import BridgeModel, join_vectors

NOUNS = Pair("wheel", "car")


def bridge(name, parts="noun noun", broader=None, symmetric=False):
    return Bridge(name, "", "{X} {Y}", parts, "", broader, symmetric)


def model_of(bridges, *first_orders):
    """Each centre lies wholly in the pair's given order."""
    centres = np.array([[row, np.zeros(len(row))] for row in first_orders])
    return BridgeModel("made up", bridges, [1.0], centres, np.zeros(len(bridges)))


def test_a_fit_is_the_cosine_with_the_centre_on_a_logistic_scale():
    model = model_of([bridge("part"), bridge("kind")], (1, 0), (0, 1))
    read = model.read(NOUNS, np.array([[0.8, 0], [0, 0.6]]))
    expected = [1 / (1 + exp(7 * (0.58 - cosine))) for cosine in (0.8, 0, 0, 0.6)]
    assert read.fits == pytest.approx(expected)
    assert [each.key for each in model.directed][2:] == [("part", True), ("kind", True)]
    assert read.weights == pytest.approx({0: 0.8 / 1.4, 3: 0.6 / 1.4})


def test_what_the_bridges_leave_out_is_the_remainder():
    model = model_of([bridge("part"), bridge("kind")], (1, 0), (0, 1))
    stem = model.read(NOUNS, np.array([[0.96, 0], [0, 0.28]]))
    choice = model.read(NOUNS, np.array([[0.96, 0.28], [0, 0]]))
    assert stem.weights == choice.weights == {0: 1.0}
    assert stem.likeness_beyond_bridges(stem) == pytest.approx(0.28**2)
    assert stem.likeness_beyond_bridges(choice) == pytest.approx(0)


def test_mirroring_a_pair_gives_what_reading_its_reverse_does():
    model = model_of([bridge("part"), bridge("kind")], (1, 0), (0, 1))
    vector = np.array([[0.7, 0.65], [0.1, 0.2]])
    mirrored = model.reversed(model.read(NOUNS, vector))
    read = model.read(NOUNS.reversed(), vector[::-1])
    assert mirrored.weights == pytest.approx(read.weights)
    assert mirrored.fits == pytest.approx(read.fits)
    assert mirrored.remainder == pytest.approx(read.remainder)


def test_a_bridge_for_other_parts_of_speech_gives_way():
    model = model_of([bridge("manner", "adverb adverb"), bridge("part")], (1, 0), (0, 1))
    assert model.read(NOUNS, np.array([[0.72, 0.69], [0, 0]])).first == 1


def test_a_broader_bridge_leads_when_its_narrower_ones_tie():
    bridges = [bridge("top", broader="part"), bridge("edge", broader="part"), bridge("part")]
    model = model_of(bridges, *np.eye(3))
    assert model.read(NOUNS, np.array([[0.58, 0.58, 0.57], [0, 0, 0]])).first == 2


def test_a_model_that_lacks_the_pair_leaves_the_cosine_to_the_other():
    own = np.eye(2, 128)
    centre = join_vectors([own[::-1], own], [0.25, 0.75])
    assert np.vdot(join_vectors([own, own], [0.25, 0.75]), centre) == pytest.approx(0.75)
    assert np.vdot(join_vectors([None, own], [0.25, 0.75]), centre) == pytest.approx(1)
    assert join_vectors([None], [1.0]) is None
