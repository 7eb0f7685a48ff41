import pytest

from relsim_core import InputError, Pair
from relsim_core.relations.bridge import Bridge, DirectedBridge
from relsim_core.relations.bridge_search import MAX_SENTENCE_LENGTH, BridgeSearch

STEM = Pair("wheel", "car")
TEMPLATES = {
    "part": ("{a X} is a part of {a Y}", "noun noun"),
    "makes": ("{a X} makes {Y}", "noun noun"),
    "made of": ("{a X} is made of {Y}", "noun noun"),
    "large": ("{a X} is a very large {Y}", "noun noun"),
    "tool": ("{a X} is a tool for cutting {Y}", "noun noun"),
    "quality": ("{X} is a part of being {Y}", "adjective adjective"),
    "does": ("{a X} {Y s}", "noun verb"),
}


@pytest.fixture(scope="module")
def search(solvers):
    bridges = [
        Bridge(name, "test", template, parts, name, None, False)
        for name, (template, parts) in TEMPLATES.items()
    ]
    directed = [DirectedBridge(each, reverse) for each in bridges for reverse in (False, True)]
    opposite = Bridge("opposite", "test", "{X} is the opposite of {Y}", "any any", "", None, True)
    directed.append(DirectedBridge(opposite, False))
    return BridgeSearch(directed, solvers["default"].knowledge.lexicon)


@pytest.mark.parametrize(
    ("sentence", "key"),
    [
        ("X is a part of Y", ("part", False)),
        ("y is part of x.", ("part", True)),
        ("Wheels are parts of cars", ("part", False)),
        ("The car is made of X", ("made of", True)),
        ("X makes Y", ("makes", False)),
        ("X cuts Y", ("tool", False)),
        ("X is a huge Y", ("large", False)),
        ("Y is the opposite of X", ("opposite", False)),
    ],
)
def test_the_nearest_bridge_has_the_sentences_meaning_and_direction(search, sentence, key):
    matches = search.nearest(sentence, STEM)
    assert matches[0].bridge.key == key
    likenesses = [each.likeness for each in matches]
    assert likenesses == sorted(likenesses, reverse=True)


@pytest.mark.parametrize("stem", [Pair("dog", "hot dog"), Pair("c++", "x-ray")])
def test_awkward_words_of_the_stem_stand_for_x_and_y(search, stem):
    sentence = f"A {stem.second} is a part of a {stem.first}"
    assert search.nearest(sentence, stem)[0].bridge.key == ("part", True)


def test_a_sentence_like_no_bridge_finds_none(search):
    assert search.nearest("X qzxq Y", STEM) == []


@pytest.mark.parametrize("sentence", ["", "X Y", "X is big", "X " * MAX_SENTENCE_LENGTH + "has Y"])
def test_a_sentence_needs_both_slots_and_a_few_words(search, sentence):
    with pytest.raises(InputError):
        search.nearest(sentence, STEM)


def test_every_tenth_bundled_bridge_is_found_by_its_own_template(solvers):
    search = solvers["default"].scorer.models.bridges.search
    for bridge in search.bridges[::10]:
        if len(bridge.template.split()) > 3:
            assert bridge.key in [each.bridge.key for each in search.nearest(bridge.template, STEM)]
