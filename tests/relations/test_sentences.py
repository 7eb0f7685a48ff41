import pytest

from relsim_core import Pair
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.relations.bridge import Bridge, DirectedBridge
from relsim_core.relations.sentences import bridge_sentence


def directed(template, parts="noun noun", reverse=False):
    return DirectedBridge(Bridge("made-up", "", template, parts, "", None, False), reverse)


@pytest.mark.parametrize(
    ("template", "parts", "pair", "sentence"),
    [
        ("{a X} works with {Y}", "noun noun", "mason:stone", "A mason works with stone."),
        ("{a X} works with {Y}", "noun noun", "soldier:gun", "A soldier works with a gun."),
        ("{a X} is a young {Y}", "noun noun", "owlet:owl", "An owlet is a young owl."),
        ("{a X} is a part of {a Y}", "noun noun", "wolves:herd", "A wolf is a part of a herd."),
        ("{a X} is a kind of {Y}", "noun noun", "ewe:sheep", "A ewe is a kind of sheep."),
        ("{a X} is a kind of {Y}", "noun noun", "milk:drink", "Milk is a kind of drink."),
        ("{a X} is a kind of {Y}", "noun noun", "sea lion:seal", "A sea lion is a kind of seal."),
        ("{a X} is a part of {a Y}", "noun noun", "humus:soil", "Humus is a part of soil."),
        ("{X} is a formal {Y}", "noun noun", "contract:deal", "A contract is a formal deal."),
        ("{a X} cuts {Y plural}", "noun noun", "scissors:leaf", "A pair of scissors cuts leaves."),
        ("{a X} is for {Y ing}", "noun verb", "knife:cut", "A knife is for cutting."),
        ("{a X} {Y s}", "noun verb", "spy:pry", "A spy pries."),
        ("something {X} is {Y ed}", "adjective verb", "frail:break", "Something frail is broken."),
        ("to {X} is to {Y} fast", "verb verb", "running:move", "To run is to move fast."),
        ("“{X}” is the past of “{Y}”", "verb verb", "went:go", "“went” is the past of “go”."),
        ("{X} is in {Y}", "name name", "ankara:turkey", "Ankara is in Turkey."),
        ("{a X} eats {Y plural}", "noun noun", "ozzlewig:glorby", "An ozzlewig eats glorbies."),
    ],
)
def test_articles_plurals_and_verb_forms_agree(template, parts, pair, sentence):
    bridge, lexicon = directed(template, parts), bundled_knowledge().lexicon
    assert bridge_sentence(bridge, Pair(*pair.split(":")), lexicon) == sentence


def test_in_reverse_the_second_word_takes_the_part_of_x():
    bridge = directed("{a X} is for {Y ing}", "noun verb", reverse=True)
    assert bridge.template == "Y is for X-ing"
    sentence = bridge_sentence(bridge, Pair("dig", "spade"), bundled_knowledge().lexicon)
    assert sentence == "A spade is for digging."
