import pytest
from hypothesis import given
from hypothesis import strategies as st

from relsim_core import Solver
from relsim_core.analogy.method.patterns import mine_patterns
from relsim_core.analogy.settings import PRESETS
from support import reference
from support.corpora import index_of, sentences_with

EVERY_PATTERN = {"T": 0, "theta": 1, "n": 0}

# The paper's Table 1, and the seven more that its rules give.
TABLE_1 = {
    *("X to acquire Y", "X to acquire Y for"),
    *("X acquire Y", "X acquire Y for", "X acquire Y for $num"),
    *("X to Y", "X to Y for", "X to Y for $num"),
    *("X Y for", "X Y for $num", "X Y for $num billion", "X acquire Y $num", "X to Y $num"),
    *("X Y", "X to acquire Y $num", "X to acquire Y billion", "X to Y for billion"),
    *("X to Y $num billion", "X acquire Y for billion", "X acquire Y $num billion"),
}


def patterns(lines, pair, folder, **parameters):
    solver = Solver(index_of(lines, folder), "paper", parameters=parameters)
    return {each.pattern: each.count for each in solver.patterns(pair)}


@pytest.mark.parametrize(
    "snippet",
    [
        "Google to acquire YouTube for $1.65 billion in stock",
        "Google Inc. to acquire YouTube, Ltd. for $1.65 billion in stock",
    ],
)
def test_figure_1_yields_table_1(tmp_path, snippet):
    found = patterns([snippet], "Google:YouTube", tmp_path, **EVERY_PATTERN)
    assert set(found) == TABLE_1
    assert len(found) == 20


@given(
    st.lists(st.lists(st.sampled_from(["X", "Y", "a", "b", "not"]), max_size=10), max_size=4),
    st.integers(2, 6),
    st.integers(0, 3),
    st.integers(0, 3),
    st.integers(1, 2),
)
def test_prefixspan_finds_what_trying_every_subset_finds(contexts, length, gap, skips, support):
    settings = PRESETS["paper"].changed({"L": length, "g": gap, "G": skips, "theta": support})
    each = [reference.subsequences(tokens, length, gap, skips) for tokens in contexts]
    expected = {text: sum(text in found for found in each) for text in set().union(*each)}
    mined = mine_patterns([(tuple(tokens), 1) for tokens in contexts], settings)
    assert {p.text: p.frequency for p in mined} == {
        t: n for t, n in expected.items() if n >= support
    }


def test_a_negation_is_expanded_and_never_skipped(tmp_path):
    found = patterns(["whale isn't a fish"], "whale:fish", tmp_path, **EVERY_PATTERN)
    assert set(found) == {"X is not a Y", "X not a Y", "X is not Y", "X not Y"}


def test_a_title_belongs_to_its_name(tmp_path):
    found = patterns(["Prof. Dr. Adams met Mr. Brown"], "adams:brown", tmp_path, **EVERY_PATTERN)
    assert set(found) == {"X met Y", "X Y"}


def test_duplicate_snippets_count_once(tmp_path):
    lines = ["Cats chase mice daily.", "CATS chase mice daily.", "Cats chase mice often."]
    assert patterns(lines, "cats:mice", tmp_path, **EVERY_PATTERN)["X chase Y"] == 2


def test_terms_may_have_several_words_and_overlap(tmp_path):
    found = patterns(["ice cream needs cream"], "ice cream:cream", tmp_path, **EVERY_PATTERN)
    assert set(found) == {"X needs Y", "X Y"}


@pytest.mark.parametrize(("others", "passes"), [(3, False), (4, True)])
def test_a_pattern_must_occur_more_than_t_times_with_any_two_words(tmp_path, others, passes):
    lines = sentences_with({"cats chase mice": 2, "dogs chase cars": others})
    assert ("X chase Y" in patterns(lines, "cats:mice", tmp_path)) is passes


def test_the_top_patterns_go_by_frequency_then_skips_then_the_alphabet(worked_folder):
    solver = Solver(worked_folder / "index", "paper", parameters={"T": 0, "n": 5})
    assert [(each.pattern, each.count) for each in solver.patterns("ostrich:bird")] == [
        ("X is a Y", 12),
        ("X a Y", 12),
        ("X is Y", 12),
        ("X is a large Y", 6),
        ("X a large Y", 6),
    ]
