from collections import Counter

from relsim_core.building.bridges.grammar import ArticleCounts
from relsim_core.building.inventory import read_inventory
from relsim_core.relations.bridge import SLOT

INVENTORY = read_inventory()
BRIDGES = {each.bridge.name: each.bridge for each in INVENTORY}


def test_there_are_hundreds_of_distinct_bridges_each_with_examples_and_near_misses():
    assert len(BRIDGES) == len(INVENTORY) >= 400
    assert max(Counter(each.template for each in BRIDGES.values()).values()) == 1
    assert min(len(each.pairs) for each in INVENTORY) >= 20
    assert min(len(each.misses) for each in INVENTORY) >= 2


def test_each_template_has_both_slots_and_no_stray_brace():
    for bridge in BRIDGES.values():
        assert {slot["letter"] for slot in SLOT.finditer(bridge.template)} == {"X", "Y"}
        assert "{" not in SLOT.sub("", bridge.template)


def test_a_broader_bridge_exists_and_has_none_above_it():
    above = {each.broader for each in BRIDGES.values()} - {None}
    assert [BRIDGES[name].broader for name in above] == [None] * len(above)


def test_articles_are_learnt_from_how_a_noun_ends_a_phrase():
    counts = ArticleCounts(["made of wool, " * 30, "hit with a ewe. a kind of ewe. for an hour."])
    assert (counts.countability("wool", 0), counts.countability("ewe", 0)) == ("mass", "counted")
    assert (counts.article("ewe"), counts.article("hour")) == ("a", "an")
