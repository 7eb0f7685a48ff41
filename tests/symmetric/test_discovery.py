import random

import pytest

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.building.pattern_discovery import choose_patterns, discover_in
from relsim_core.building.terms import Terms
from relsim_core.symmetric.discovery import MEASURES, ranked
from relsim_core.symmetric.models import WordModels
from relsim_core.tasks.progress import Progress
from support.corpora import index_of

PLANTED = {"X zu Y", "X ka mo Y", "ti X ve Y"}


@pytest.fixture(scope="module")
def language():
    """Words of a kind stand in the planted patterns in any order; other patterns keep an order."""
    chance = random.Random(0)
    words = [f"{a}{b}{c}" for a in "bdfglnrs" for b in ("ai", "ou", "ee") for c in "kmnpt"]
    kinds = [words[start : start + 8] for start in range(0, len(words), 8)]
    sentences = []
    for _ in range(500):
        for pattern in sorted(PLANTED):
            sentences.append((pattern, *chance.sample(chance.choice(kinds), 2)))
        for pattern in ("X po Y", "X ve Y", "X ve Y", "X ve Y", "X ve Y", "X ka Y"):
            sentences.append(
                (pattern, *(chance.choice(k) for k in sorted(chance.sample(kinds, 2))))
            )
    return sentences


@pytest.fixture(scope="module")
def candidates(language, tmp_path_factory):
    lines = [pattern.replace("X", x).replace("Y", y) for pattern, x, y in language]
    return discover_in(Terms(index_of(lines, tmp_path_factory.mktemp("language"))), Progress())


@pytest.mark.parametrize("measure", MEASURES[:2])
def test_the_planted_patterns_lead(candidates, measure):
    assert {each.pattern for each in ranked(candidates, measure)[:3]} == PLANTED


def test_patterns_that_keep_their_order_are_not_chosen(candidates):
    assert set(choose_patterns(candidates)) == PLANTED


def test_m_is_the_share_that_goes_both_ways(candidates, language):
    (found,) = (each for each in candidates if each.pattern == "X zu Y")
    instances = [(x, y) for pattern, x, y in language if pattern == "X zu Y"]
    edges = set(instances)
    both = {(x, y) for x, y in edges if (y, x) in edges}
    assert (found.instances, found.edges) == (500, len(edges))
    assert found.symmetry == pytest.approx(
        {
            "edges": len(both) / len(edges),
            "instances": sum(pair in both for pair in instances) / 500,
            "vertices": len({x for x, _ in both}) / len({w for edge in edges for w in edge}),
        }
    )
    for x, y, forward, backward in found.reversing + found.one_way:
        assert (forward, backward) == (instances.count((x, y)), instances.count((y, x)))
    assert all(each[3] for each in found.reversing)
    assert not any(each[3] for each in found.one_way)


def test_the_bundled_vectors_rest_on_and_and_or_but_not_on_of():
    lexicon = bundled_knowledge().lexicon
    leaders = [each.pattern for each in ranked(WordModels(lexicon).discovered())]
    assert {"X and Y", "X or Y"} <= set(leaders[:5]) & set(lexicon.graph.patterns)
    assert "X of Y" in leaders[len(lexicon.graph.patterns) :]
    assert "X of Y" not in lexicon.graph.patterns
