"""How many pairs have a bundled sentence and definitions, and how long a pair takes.

The pairs are model-written, and were first tried after the rule that chooses sentences was fixed.
With `--show`, it prints each pair's first sentence.
"""

import sys
import time
from statistics import median

from relsim_core.evidence.opening import bundled_pack
from relsim_core.relations.definitions import definitions
from relsim_core.relations.pair_sentences import pair_sentences
from relsim_core.text.pairs import Pair

PAIRS = {
    "thing and kind": """
sparrow:bird salmon:fish oak:tree tulip:flower carrot:vegetable peach:fruit hammer:tool
sofa:furniture trumpet:instrument truck:vehicle beetle:insect cobra:snake poodle:dog copper:metal
tennis:sport chess:game wheat:grain basil:herb cinnamon:spice ruby:gem cotton:fabric jacket:clothing
sandal:shoe coffee:drink cheddar:cheese frog:amphibian lizard:reptile whale:mammal canoe:boat
rifle:weapon cottage:house purple:color triangle:shape anger:emotion winter:season mars:planet
oxygen:gas granite:rock waltz:dance novel:book almond:nut spaghetti:pasta cake:dessert
toaster:appliance doll:toy necklace:jewelry nurse:profession measles:disease aspirin:drug
lemon:citrus hamster:pet squirrel:rodent eagle:predator maple:tree daisy:plant lettuce:vegetable
banana:fruit wrench:tool desk:furniture flute:instrument bicycle:vehicle ant:insect shark:fish
silver:metal soccer:sport poker:game rice:cereal pepper:spice diamond:mineral silk:fiber
shirt:garment boot:footwear tea:beverage pork:meat crab:crustacean snail:mollusk gorilla:ape
yacht:vessel sword:weapon castle:building circle:shape joy:feeling monday:day french:language
jazz:music biology:science mushroom:fungus helicopter:aircraft spoon:utensil bucket:container
hurricane:storm liver:organ dollar:currency beer:alcohol ketchup:sauce bagel:bread beret:hat
owl:bird cow:animal strawberry:berry""",
    "thing and part": """
car:wheel bird:wing tree:branch book:page hand:finger foot:toe house:roof flower:petal fish:fin
bicycle:pedal guitar:string piano:key chair:leg door:hinge shirt:sleeve shoe:heel knife:blade
cup:handle clock:hand computer:keyboard ship:deck airplane:cockpit face:nose eye:pupil mouth:tongue
elephant:trunk cat:whisker horse:hoof lion:mane deer:antler turtle:shell egg:yolk apple:core
orange:peel bread:crust plant:root leaf:vein cactus:spine mountain:peak river:mouth volcano:crater
room:ceiling stairs:step ladder:rung window:pane bed:mattress lamp:bulb camera:lens pencil:lead
bottle:neck kettle:spout jacket:zipper pants:pocket hat:brim belt:buckle boat:hull train:carriage
engine:piston gun:trigger sword:hilt arrow:feather poem:stanza play:act song:chorus sentence:word
week:day year:month atom:nucleus cell:membrane skeleton:bone arm:elbow leg:knee head:skull
tooth:enamel heart:valve crab:claw bee:stinger octopus:tentacle pig:snout dog:tail cow:udder
corn:kernel peach:pit mushroom:cap church:steeple castle:tower school:classroom hospital:ward
city:street chain:link comb:tooth fork:prong candle:wick table:top desk:drawer wheel:spoke
violin:bow telephone:receiver forest:tree bus:seat""",
    "tool and user": """
carpenter:saw surgeon:scalpel painter:brush farmer:plow chef:knife photographer:camera
astronomer:telescope blacksmith:anvil archer:bow tailor:needle doctor:stethoscope
sculptor:chisel fisherman:net soldier:rifle judge:gavel conductor:baton plumber:wrench
gardener:rake barber:razor sailor:compass""",
    "opposites": """
hot:cold tall:short rich:poor love:hate buy:sell day:night wet:dry strong:weak open:closed
fast:slow war:peace victory:defeat ancient:modern brave:cowardly generous:stingy rough:smooth
expand:contract import:export deep:shallow guilty:innocent""",
    "cause and effect": """
virus:disease rain:flood fire:smoke earthquake:tsunami smoking:cancer drought:famine friction:heat
exercise:fitness sun:sunburn wind:erosion injury:pain joke:laughter spark:fire infection:fever
gravity:tide practice:skill poison:death stress:anxiety lightning:thunder cold:shiver""",
    "rare words": """
awl:pierce miser:money sycophant:flatter aviary:bird quiver:arrow ephemeral:short
loquacious:talkative
apiary:bee cobbler:shoe dirge:funeral anvil:metal mendicant:beg philatelist:stamp soporific:sleep
gaggle:goose lexicon:word panacea:remedy zealot:fanatic arid:dry ascetic:pleasure""",
}


def main() -> None:
    pack, seconds = bundled_pack(), []
    started = time.process_time()
    pair_sentences(Pair("dog", "cat"), pack)
    print(f"the first pair, with loading: {time.process_time() - started:.2f} s")
    for kind, listed in PAIRS.items():
        pairs, found = [Pair(*each.split(":")) for each in listed.split()], 0
        for pair in pairs:
            started = time.process_time()
            sentences = pair_sentences(pair, pack)
            seconds.append(time.process_time() - started)
            found += bool(sentences)
            if "--show" in sys.argv:
                print(f"  {pair}: {sentences[0].text if sentences else '-'}")
        defined = sum(all(map(definitions, pair.terms)) for pair in pairs)
        print(f"{kind}: of {len(pairs)}, {found} have a sentence and {defined} both definitions")
    print(f"a new pair: median {1000 * median(seconds):.1f} ms, most {1000 * max(seconds):.0f} ms")


if __name__ == "__main__":
    main()
