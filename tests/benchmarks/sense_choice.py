"""How often the first definition suits the pair, beside always taking the commonest sense.

The pairs are model-written, each with words that only the right definitions have. The weights were
set on other pairs.
"""

import re
import time

from relsim_core.relations.definitions import definitions

CASES = """
bank:river sloping land|bank:money financial institution|spring:season season of growth
spring:coil elastic device|seal:walrus marine mammal|seal:envelope fastener,close,stamp
palm:hand surface of the hand|palm:coconut family Palmae|bass:fish fish,perch
bass:singer singer,voice|pitcher:water vessel|pitcher:baseball pitching
mouse:computer electronic device|mouse:rodent rodents|nail:hammer piece of metal
nail:finger horny plate|organ:heart unit in an animal|organ:instrument instrument
calf:cow young of domestic|calf:leg shank|bow:arrow shooting arrows|bow:ship front part of a vessel
bow:violin horsehair|club:golf golf equipment|ring:finger jewelry|ring:bell sound,toll,ring
plant:factory industrial labor|plant:flower living organism|pen:ink writing implement
pen:pig enclosure|scale:fish rigid plate|scale:weight weighing|scale:music series of notes
court:judge judicial,lawcourt|court:tennis game is played|light:heavy weight
light:dark electromagnetic,light,illumination|date:fruit edible fruit|jam:strawberry preserve
bill:duck beak,mouth of a bird|port:harbor seaport|port:wine dessert wine
ruler:king rules or commands
ruler:length measuring stick|kid:goat young goat|sole:shoe underside of footwear
"""


def main() -> None:
    cases = [re.split("[: ]", case, maxsplit=2) for case in re.split(r"[|\n]", CASES.strip())]
    definitions("dog", "cat")
    for name, uses_pair in ("commonest sense", False), ("sense for the pair", True):
        right, started = 0, time.process_time()
        for word, beside, cues in cases:
            first = definitions(word, beside if uses_pair else "")[0].text
            is_right = any(cue in first for cue in cues.split(","))
            right += is_right
            if uses_pair and not is_right:
                print(f"  {word}:{beside} gave “{first}”")
        each = (time.process_time() - started) / len(cases)
        print(f"{name}: {right} of {len(cases)}, {1000 * each:.1f} ms each")


if __name__ == "__main__":
    main()
