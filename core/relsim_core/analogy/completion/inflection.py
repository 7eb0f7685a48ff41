"""Tense, number and degree: giving a word the inflection that another has.

Tags are the Penn Treebank's, such as VBD for a past tense and NNS for a plural.
"""

from functools import lru_cache

import lemminflect

from relsim_core.evidence.source import Side
from relsim_core.relations.grammar import word_forms
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.text.pairs import Pair

FORM_NAMES = {
    "NN": "singular",
    "NNS": "plural",
    "VB": "plain form",
    "VBZ": "third person singular",
    "VBD": "past tense",
    "VBN": "past participle",
    "VBG": "-ing form",
    "JJ": "plain form",
    "JJR": "comparative",
    "JJS": "superlative",
}
"""Where an example has several readings, as walk:walked has, the earlier tag is taken."""
_PLURALS_THE_LIBRARY_LACKS = {"person": "people", "ox": "oxen"}
_SINGULAR_DISCOUNT = 0.15
"""Any singular is sometimes followed by “are”, as in “the causes of death are”."""
_LEAST_SHARE_OF_USES = 0.2


def inflect_like(example: Pair, word: str, lexicon: Lexicon) -> tuple[str, list[str]] | None:
    """If the example is two forms of one word, and `word` is a form like its first: the tag of its
    second, and the forms of `word` with that tag, the usual one first."""
    changes = [
        (before, after)
        for lemma, before in _readings(example.first)
        for other, after in _readings(example.second)
        if lemma == other and before != after and before[:2] == after[:2]
    ]
    # In cats:cat, “cat” is a singular, though the library also allows some singulars as plurals.
    changes.sort(key=lambda tags: sum(map(_is_unmarked_plural, example.terms, tags)))
    for before, after in changes:
        for lemma, tag in _readings(word):
            if tag == before and (forms := _usual_forms(lemma, after, lexicon)):
                return after, forms
    return None


def inflection(word: str, lexicon: Lexicon) -> str:
    """Its tag, or "" if the lexicon takes it for a lemma."""
    lemma = lexicon.lemma(word)
    return "" if lemma == word else next((t for own, t in _readings(word) if own == lemma), "")


def inflected(lemma: str, tag: str, lexicon: Lexicon) -> str:
    """The lemma's form with that tag if it is in common use, so `cubs` but not `furs`."""
    if not tag:
        return lemma
    least = _LEAST_SHARE_OF_USES * sum(_uses(form, lexicon) for form in lexicon.inflections(lemma))
    forms = _paradigm(lemma).get(tag, ())
    return next((form for form in forms if _uses(form, lexicon) >= least), lemma)


@lru_cache(1 << 12)
def _readings(word: str) -> list[tuple[str, str]]:
    """Each lemma and tag that the word may have."""
    lemmas = [lemma for lemma, plural in _PLURALS_THE_LIBRARY_LACKS.items() if plural == word]
    lemmas += [lemma for each in lemminflect.getAllLemmas(word).values() for lemma in each]
    return [
        (lemma, tag)
        for tag in FORM_NAMES
        for lemma in dict.fromkeys([*lemmas, word_forms(word).noun, word])
        if word in _paradigm(lemma).get(tag, ())
    ]


@lru_cache(1 << 12)
def _paradigm(lemma: str) -> dict[str, tuple[str, ...]]:
    forms = lemminflect.getAllInflections(lemma)
    if "VBD" in forms:
        forms.setdefault("VBN", forms["VBD"])
    known = word_forms(lemma)
    if "NN" not in forms and known.parts and known.share("noun") and known.noun == lemma:
        forms |= {"NN": (lemma,), "NNS": (known.plural,)}
    if plural := _PLURALS_THE_LIBRARY_LACKS.get(lemma):
        forms |= {"NN": (lemma,), "NNS": (plural, *forms.get("NNS", ()))}
    return forms


def _is_unmarked_plural(word: str, tag: str) -> bool:
    return tag == "NNS" and word in _paradigm(word).get("NN", ())


def _usual_forms(lemma: str, tag: str, lexicon: Lexicon) -> list[str]:
    """The library lists rare forms too, so the corpus orders them."""
    forms = sorted(_paradigm(lemma).get(tag, ()), key=lambda form: -_uses(form, lexicon))
    if tag != "NNS" or lemma not in forms or len(forms) == 1:
        return forms
    others = [form for form in forms if form != lemma]
    if _uses_as_plural(lemma, lexicon) > _uses_as_plural(others[0], lexicon):
        return [lemma, *others]
    return others


def _uses_as_plural(form: str, lexicon: Lexicon) -> float:
    before = lexicon.pack.slot_totals([[form]], Side.FIRST, ["are", "were", "is", "was"])[0]
    return before[:2].sum() - _SINGULAR_DISCOUNT * before[2:].sum()


def _uses(form: str, lexicon: Lexicon) -> int:
    forms = lexicon.pack.forms
    return int(forms.counts[forms.numbers[form]]) if form in forms.numbers else 0
