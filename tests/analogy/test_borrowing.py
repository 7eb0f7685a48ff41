import pytest

from relsim_core import Pair
from relsim_core.analogy.counts.borrowed import BorrowedCounts
from relsim_core.analogy.counts.substitutes import HALF_BORROWING_COUNT, Substitutes
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.analogy.method.pair_counts import Phrase
from relsim_core.analogy.settings import PRESETS
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Side
from relsim_core.symmetric.neighbours import Neighbour
from support.corpora import index_of, sentences_with

LENT = {"dogs chase cats": 2, "dog chase cars": 1}


def substitutes(term, partner, **near):
    neighbours = [Neighbour(word, 0, score, score, 0) for word, score in near.items()]
    return Substitutes.of(term, partner, None, neighbours, bundled_knowledge().lexicon)


def evidence(phrases, folder, **parameters):
    searches = Searches(index_of(sentences_with(phrases), folder))
    sides = substitutes("wolf", "deer", dog=0.5), substitutes("deer", "wolf", cat=0.8)
    settings = PRESETS["default"].changed(parameters)
    return BorrowedCounts(Pair("wolf", "deer"), sides, searches, settings), searches


def test_an_unseen_pair_borrows_by_squared_similarity_and_says_from_whom(tmp_path):
    counts, _ = evidence(LENT, tmp_path)
    (found,) = counts.summary.pair_patterns()
    assert (found.pattern, found.borrowed) == ("X chase Y", True)
    assert found.count == pytest.approx(2 * 0.5**2 * 0.8**2 / 2**0.5)
    assert [str(lender) for lender in found.lenders] == ["dog : cat"]
    assert counts.slot_hits(["X chase Y"], Side.FIRST)[0].value == pytest.approx(3 * 0.5**2)
    assert str(counts.hits(["X chase Y"])[0]) == "≈ 0.23"
    assert [str(each.lender) for each in counts.occurrences("X chase Y")] == ["dog : cat"] * 2


def test_a_pair_borrows_less_the_more_it_has_and_folds_its_inflections(tmp_path):
    own = {"wolves hunt deer": int(HALF_BORROWING_COUNT) - 1, "wolf hunt deer": 1}
    hunt, chase = evidence(own | LENT, tmp_path)[0].summary.pair_patterns()
    assert (hunt.count, hunt.borrowed, hunt.lenders) == (HALF_BORROWING_COUNT, False, ())
    assert chase.count == pytest.approx(0.32 / 2**0.5 / 2)


def test_a_pairs_own_partner_never_stands_in():
    assert substitutes("hot", "cold", cold=0.9, warm=0.8).words == ["hot", "warm"]


@pytest.mark.parametrize("parameter", [{"n": 1}, {"L": 3}, {"T": 1}, {"theta": 2}])
def test_the_parameters_narrow_the_patterns(tmp_path, parameter):
    phrases = {"wolves hunt deer": 3, "wolves prey on deer": 1}
    assert evidence(phrases, tmp_path / "all")[0].summary.patterns == ["X hunt Y", "X prey on Y"]
    assert evidence(phrases, tmp_path / "few", **parameter)[0].summary.patterns == ["X hunt Y"]


@pytest.mark.parametrize(("bridge_pattern", "factor"), [("X chase Y", 1), ("X is a Y", 0.5)])
def test_a_lender_without_a_wording_of_the_bridges_lends_half(tmp_path, bridge_pattern, factor):
    searches = Searches(index_of(sentences_with(LENT), tmp_path))
    sides = substitutes("wolf", "deer", dog=0.5), substitutes("deer", "wolf", cat=0.8)
    counts = BorrowedCounts(
        Pair("wolf", "deer"), sides, searches, PRESETS["default"], frozenset([bridge_pattern])
    )
    assert counts.hits(["X chase Y"])[0].value == pytest.approx(factor * 0.32 / 2**0.5)
    assert counts.summary.phrases["X chase Y"] == Phrase("dogs", "cats", 2, is_borrowed=True)
