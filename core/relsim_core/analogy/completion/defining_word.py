"""A word of the example's bridges with which WordNet defines both `b` and a candidate.

The relation model can hardly tell “the capital of” from “a city in”, but a definition says which.
"""

import re

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.relations.definitions import content_words, definitions
from relsim_core.text.pairs import Pair

_SLOT = re.compile(r"{.*?}")
_FIELD_LABEL = re.compile(r"^\(.*?\)")
_OF_A_NAME = re.compile(r"\bof (?:the )?([A-Z]\w+)")


def shared_defining_word(example: Pair, completed: Pair, lookup: PairLookup) -> str:
    """The word that opens the definition of `b`, if a bridge has it and the candidate's definition
    has it too. Otherwise ""."""
    if not ((reader := lookup.bridges) and (fits := lookup.fits(example))):
        return ""
    templates = " ".join(reader.model.directed[place].bridge.template for place in fits.weights)
    word = next(iter(_defining_words(example)), "")
    is_in_bridge = word in content_words(_SLOT.sub("", templates))
    return word if is_in_bridge and word in _defining_words(completed) else ""


def _defining_words(pair: Pair) -> list[str]:
    """Of its second word, leaving out the pair's own. There are none if the definition says them of
    some other name, as it does for italy:milan, “the capital of Lombardy”."""
    senses, own = definitions(pair.second, pair.first), content_words(" ".join(pair.terms))
    text = _FIELD_LABEL.sub("", senses[0].text) if senses else ""
    names = [name.lower() for name in _OF_A_NAME.findall(text)]
    if names and pair.first.split()[0] not in names:
        return []
    return [word for word in content_words(text) if word not in own]
