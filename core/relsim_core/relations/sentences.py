"""Putting a pair's words into a bridge, with articles, plurals and verb forms that agree."""

import re

from relsim_core.relations.bridge import SLOT, DirectedBridge
from relsim_core.relations.grammar import COUNTED, COUNTED_AS_SUBJECT, MASS, word_forms
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.text.pairs import Pair

_TAKES_NO_ARTICLE = re.compile(r"\b((an?|the|its|their|your) ([\w,-]+ ){0,5}|(of|much|no|by) )$")


def bridge_sentence(directed: DirectedBridge, pair: Pair, lexicon: Lexicon) -> str:
    bridge, pair = directed.bridge, pair.reversed() if directed.reverse else pair
    names = [
        lexicon.words[entry] if entry is not None and lexicon.is_name(entry) else ""
        for entry in lexicon.entries(pair)
    ]

    def fill(slot: re.Match[str]) -> str:
        side = "XY".index(slot["letter"])
        term, part, before = (
            pair.terms[side],
            bridge.parts.split()[side],
            slot.string[: slot.start()],
        )
        if part == "name":
            return (f"{word_forms(term).article} " if slot["article"] else "") + term.title()
        if names[side].lower() == term and not slot["form"]:
            return names[side]
        return term if before.endswith("“") else _agreeing(term, part, slot, before)

    sentence = SLOT.sub(fill, bridge.template)
    return f"{sentence[0].upper()}{sentence[1:]}."


def _agreeing(term: str, part: str, slot: re.Match[str], before: str) -> str:
    forms = word_forms(term)
    if slot["form"]:
        return getattr(forms, slot["form"])
    if part == "verb":
        return forms.verb
    if part != "noun" and not slot["article"]:
        return term
    # A slot with no article of its own still needs one for a noun such as “friend”.
    needs_one = forms.countability == COUNTED and not _TAKES_NO_ARTICLE.search(before)
    needs_one |= forms.countability == COUNTED_AS_SUBJECT and not before
    has_article = forms.countability != MASS if slot["article"] else needs_one
    if has_article and forms.share("noun"):
        return f"{forms.article} {forms.noun}"
    return forms.noun if not before else term
