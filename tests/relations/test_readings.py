import numpy as np
import pytest

from relsim_core import Pair
from relsim_core.relations.reading import UNCLEAR
from relsim_core.relations.version_1.known_pairs import KnownPairs

PART, WHOLE, OPPOSITE, STRANGE = np.eye(4)


@pytest.fixture
def known(tmp_path):
    pairs = [["twig", "tree"], ["page", "book"], ["wet", "dry"]]
    vectors = np.array([0.8 * PART + 0.6 * STRANGE, PART, OPPOSITE])
    roles = [["part", "whole"], ["opposites"]]
    KnownPairs("a model", roles, pairs, np.array([0, 0, 1]), vectors, 0.5, 0.5).save(tmp_path / "k")
    return KnownPairs.load(tmp_path / "k")


def test_a_relation_is_named_in_the_pairs_own_order(known):
    forward = known.read(Pair("toe", "foot"), np.array([PART, WHOLE]))
    backward = known.read(Pair("foot", "toe"), np.array([WHOLE, PART]))
    assert (forward.relation, backward.relation) == ("part and whole", "whole and part")
    assert forward.nearest == (Pair("page", "book"), Pair("twig", "tree"))
    assert backward.nearest == (Pair("book", "page"), Pair("tree", "twig"))


def test_a_pair_is_not_its_own_example(known):
    assert known.read(Pair("page", "book"), np.array([PART, WHOLE])).nearest == (
        Pair("twig", "tree"),
    )


def test_a_pair_far_from_every_relation_gets_no_name(known):
    reading = known.read(Pair("sock", "moon"), np.array([STRANGE, STRANGE]))
    assert (reading.relation, reading.nearest) == (UNCLEAR, ())


@pytest.mark.parametrize(
    ("stem", "choice", "expected"),
    [
        ([PART, WHOLE], [PART, WHOLE], "same"),
        ([PART, WHOLE], [WHOLE, PART], "reversed"),
        ([PART, WHOLE], [OPPOSITE, OPPOSITE], "other"),
        ([OPPOSITE, WHOLE], [WHOLE, OPPOSITE], "same"),
        ([STRANGE, WHOLE], [STRANGE, WHOLE], "same"),
        ([STRANGE, WHOLE], [WHOLE, STRANGE], "reversed"),
    ],
)
def test_a_choice_shares_reverses_or_departs_from_the_stems_relation(known, stem, choice, expected):
    assert known.agreement(np.array(stem), np.array(choice)) == expected
