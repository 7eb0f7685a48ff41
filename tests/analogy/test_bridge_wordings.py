import pytest

from relsim_core import Solver
from relsim_core.analogy.explain.bridge_wordings import bridge_wordings
from relsim_core.analogy.verdict import Quote
from relsim_core.relations.bridge import PairBridge
from support.corpora import index_of, sentences_with

PHRASES = {
    "the petals of a flower": 3,
    "the wing of an eagle": 2,
    "every book has pages": 4,
    "the flower has petals": 5,
}
WORDINGS = "X and Y", "X in the Y", "X of an Y", "Y has X", "X of a Y"


@pytest.fixture(scope="module")
def wordings(tmp_path_factory):
    solver = Solver(index_of(sentences_with(PHRASES), tmp_path_factory.mktemp("wordings")))
    verdict = solver.solve("petal:flower", "wing:eagle", "page:book")
    bridge = PairBridge("part", False, "X is a part of Y", "", "", 1.0, 1.0, wordings=WORDINGS)
    return {each.pattern: each for each in bridge_wordings(verdict, bridge)}


def test_readable_wordings_are_listed_once_with_the_stems_first(wordings):
    assert list(wordings) == ["X of a Y", "Y has X", "X in the Y"]


def test_a_pair_is_quoted_with_its_own_inflection_and_article(wordings):
    wording = wordings["X of a Y"]
    assert wording.stem.quote == Quote("petals of a flower", 3)
    assert [each.quote for each in wording.choices] == [Quote("wing of an eagle", 2), None]
    assert wording.choices[1].finding == "not seen"


def test_a_wording_may_have_the_second_word_first(wordings):
    wording = wordings["Y has X"]
    assert wording.stem.quote == Quote("flower has petals", 5)
    assert [each.quote for each in wording.choices] == [None, Quote("book has pages", 4)]


def test_a_wording_is_against_a_pick_that_lacks_it_when_the_stem_and_a_rival_have_it(wordings):
    assert [wordings["Y has X"].against(pick) for pick in (0, 1, None)] == [[1], [], []]
    assert wordings["X in the Y"].against(0) == []
