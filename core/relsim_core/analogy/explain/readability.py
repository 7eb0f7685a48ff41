"""Which patterns a person could read out as a relation, and how they sound with a pair in them.

This only chooses what to quote. No score depends on it.
"""

import re
from functools import lru_cache

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.analogy.method.contexts import X, Y
from relsim_core.text.pairs import Pair
from relsim_core.text.tokens import is_word

_CLASSES = {
    "p": "about above across after against along among around as at before behind below beneath "
    "between by during for from in inside into like near of on onto outside over through to "
    "toward towards under upon with within without",
    "b": "is are was were be has have had can may must will do does become becomes",
    "d": "a an the its their his her",
    "r": "that which who",
    "c": "and or but",
    "n": "not no never than even other sometimes often usually also",
    "m": ", :",
    "-": "one two three four five six seven eight nine ten first second many some certain several "
    "each all any both this these those it he she they we you i there so if then when where",
}
"""Preposition, auxiliary, determiner, relative, conjunction, nuance, mark, and what spoils a
wording. Any other word is an inflected verb, `v`, or just a word, `w`."""
_CLASS_OF = {word: name for name, words in _CLASSES.items() for word in words.split()}
_SHAPES = [
    (re.compile(shape), grade)
    for shape, grade in (
        (r"m?r?bn?d?[wv]?p?d?|m?r?b?n?[vw]pd?", 1.0),  # is a large, is part of, used by a
        (r"md[wv]?", 1.0),  # : a young
        (r"m?pd|m?r?n?vd|cdv|m?cn+|m?[wn]n|pd[wv]?p", 0.7),  # of a, causes a, but not
        (r"m?p|m?r?n?v|m?n", 0.5),  # of, causes, not
        (r"m?[pv]d[wv]", 0.3),  # in a small
    )
]
_ASIDE = 0.6
"""What follows a comma is often about something else, and a leading article adds nothing."""


@lru_cache(1 << 14)
def readability(pattern: str) -> float:
    """From 1 for “X is a large Y” down to 0 for “X ice Y”, “X with three Y” or “X and Y”."""
    before, between, after = (part.split() for part in re.split(f"[{X}{Y}]", pattern))
    if after or "".join(map(_class_of, before)) not in ("", "d"):
        return 0.0
    shape = "".join(map(_class_of, between))
    grade = next((grade for form, grade in _SHAPES if form.fullmatch(shape)), 0.0)
    return grade * (_ASIDE if before or between[:1] == [","] else 1.0)


def spoken(pattern: str, pair: Pair) -> str:
    """The pattern with the pair's words in it."""
    words = {X: pair.first, Y: pair.second}
    text = ""
    for token in pattern.split():
        text += token if token in (",", ":", ";", "'s") else f" {words.get(token, token)}"
    return text.strip()


def with_fitting_article(pattern: str, pair: Pair) -> str:
    """“X of an Y” for a Y that starts with a vowel, and “X of a Y” for any other."""
    article = "an" if pair.second[0] in "aeio" else "a"
    if pair.second[0] in "uh":  # The spelling does not tell how these sound.
        return pattern
    return re.sub(f" an? {Y}", f" {article} {Y}", pattern)


def _class_of(token: str) -> str:
    if token in _CLASS_OF:
        return _CLASS_OF[token]
    if not is_word(token):
        return "-"
    if token.endswith(("s", "ed", "ing")):
        lexicon = bundled_knowledge().lexicon
        forms = lexicon.inflections(token)
        if lexicon.lemma(token) != token and any(form.endswith("ing") for form in forms):
            return "v"
    return "v" if token.endswith(("ed", "ing")) else "w"
