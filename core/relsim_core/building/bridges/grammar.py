"""The table of word forms: parts of speech from WordNet, inflections from LemmInflect, and articles
from how the corpus uses each noun."""

import lzma
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import lemminflect

from relsim_core.building.wordnet import WordNet
from relsim_core.relations.grammar import (
    COUNTED,
    COUNTED_AS_SUBJECT,
    EITHER,
    MASS,
    PARTS_OF_SPEECH,
    WordForms,
)
from relsim_core.tasks.progress import Progress

_INFLECTED_WEIGHT = 0.3
_LEMMINFLECT_TAGS = dict(zip(PARTS_OF_SPEECH, ("NOUN", "VERB", "ADJ", "ADV"), strict=True))
_NOUN_PHRASE = re.compile(
    r" (?:of|with|from|by|into|without|for) (?:(an?) )?([a-z-]+)"
    r"(?=[,.;]| (?:and|or|of|in|to|that|which|is|was|for|with|on) )"
)
_KIND_OF = re.compile(r"(?:kind|type|sort|species|genus|form|variety|breed|piece|rank|title)s? of ")
_ANY_ARTICLE = re.compile(r" (an?) ([aehou][a-z-]+)")
_SUBJECT = re.compile(r"\. (?:(An?) ([a-z-]+)|([A-Z][a-z-]+)) (?:is|can|may|has) ")
_MASS_BELOW, _COUNTED_ABOVE = 0.07, 0.45
"""The share of a noun's uses that have an article."""
_ALWAYS_COUNTED = (5, 18)
"""WordNet's animals and persons. “Of sheep” has no article, but is no mass noun."""
_USUAL_SHARES = {7: 0.05, 9: 0.15, 12: 0.05, 13: 0.15, 22: 0.1, 26: 0.1, 27: 0.05, 4: 0.3}
"""For attributes, cognition, feelings, foods, processes, states, substances and acts."""
_STUFF = (26, 27)
"""States and substances."""
_SUBJECT_MASS_BELOW, _SUBJECT_COUNTED_ABOVE, _LEAST_SUBJECTS = 0.15, 0.6, 8
_PAIRED = (
    "bellows binoculars breeches calipers clippers forceps goggles jeans leggings overalls pajamas "
    "pants pincers pliers scissors shears shorts slacks spectacles sunglasses suspenders tights "
    "tongs trousers tweezers"
)


class ArticleCounts:
    """How often a word ends a noun phrase with each article or none, and follows “a” or “an”."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.in_phrases: Counter[tuple[str, str]] = Counter()
        self.after: Counter[tuple[str, str]] = Counter()
        self.subjects: Counter[tuple[bool, str]] = Counter()
        for text in texts:
            self.count_subjects(text)
            self.in_phrases.update(_NOUN_PHRASE.findall(_KIND_OF.sub("", text)))
            self.after.update(_ANY_ARTICLE.findall(text))

    def countability(self, noun: str, category: int) -> str:
        if category in _ALWAYS_COUNTED:
            return COUNTED
        counted = self.in_phrases["a", noun] + self.in_phrases["an", noun]
        prior = _USUAL_SHARES.get(category, 0.9)
        share = (counted + prior) / (counted + self.in_phrases["", noun] + 1)
        return MASS if share < _MASS_BELOW else COUNTED if share > _COUNTED_ABOVE else EITHER

    def count_subjects(self, text: str) -> None:
        for article, noun, bare in _SUBJECT.findall(text.replace("\n", ". ")):
            self.subjects[bool(article), noun or bare.lower()] += 1

    def countability_as_subject(self, noun: str, category: int) -> str:
        """For a noun that is used both ways: “Soil is” against “A contract is”."""
        counted, bare = self.subjects[True, noun], self.subjects[False, noun]
        share = (counted + _USUAL_SHARES.get(category, 0.9)) / (counted + bare + 1)
        if category in _STUFF and bare >= _LEAST_SUBJECTS and share < _SUBJECT_MASS_BELOW:
            return MASS
        return COUNTED_AS_SUBJECT if counted and share > _SUBJECT_COUNTED_ABOVE else EITHER

    def article(self, noun: str) -> str:
        a, an = self.after["a", noun], self.after["an", noun]
        if a == an:
            return (
                "a"
                if noun.startswith(("eu", "uni", "use", "usu"))
                else WordForms.regular(noun).article
            )
        return "an" if an > a else "a"


def build_grammar(
    words: Iterable[str], wordnet: WordNet, corpus: Sequence[Path], progress: Progress
) -> list[WordForms]:
    """For those of the words that WordNet or LemmInflect knows. The corpus's files are xz."""

    def texts() -> Iterable[str]:
        for done, file in enumerate(corpus):
            progress.report("Counting articles", done, len(corpus))
            yield lzma.decompress(file.read_bytes()).decode()

    articles = ArticleCounts(texts())
    return [forms for word in words if (forms := _forms(word, wordnet, articles))]


def _uses(word: str, part: str, wordnet: WordNet) -> float:
    """Its senses as that part of speech, plus their uses in WordNet's tagged text."""
    return sum(1 + uses for (own, _), uses in wordnet.senses.get(word, ()) if own == part)


def _forms(word: str, wordnet: WordNet, articles: ArticleCounts) -> WordForms | None:
    readings, lemmas = lemminflect.getAllLemmas(word), {}
    weights = {part: _uses(word, part, wordnet) for part in PARTS_OF_SPEECH}
    for part, tag in _LEMMINFLECT_TAGS.items():
        found = readings.get(tag, (word,))
        lemmas[part] = word if word in found and weights[part] else found[0]
        if lemmas[part] != word:
            weights[part] += _INFLECTED_WEIGHT * _uses(lemmas[part], part, wordnet)
    if " " in word or not (total := sum(weights.values())):
        return None
    digits = [max(1, round(9 * weight / total)) if weight else 0 for weight in weights.values()]
    forms = replace(WordForms.regular(word), parts="".join(map(str, digits)))
    if weights["verb"]:
        s, ing, ed = (_inflected(lemmas["verb"], tag) for tag in ("VBZ", "VBG", "VBN"))
        forms = replace(forms, verb=lemmas["verb"], s=s, ing=ing, ed=ed)
    if not weights["noun"]:
        return replace(forms, article=articles.article(word))
    noun = lemmas["noun"]
    if word in _PAIRED.split():
        return replace(forms, countability=COUNTED, article="a pair of", plural=word)
    commonest = wordnet.synsets[wordnet.senses[noun][0].synset]
    countability = articles.countability(noun, commonest.category)
    if countability == MASS and noun != word:  # As in “politics” or “news”.
        noun = word
    plural = noun if countability == MASS else _inflected(noun, "NNS")
    if countability == EITHER:
        countability = articles.countability_as_subject(noun, commonest.category)
    return replace(
        forms, countability=countability, noun=noun, article=articles.article(noun), plural=plural
    )


def _inflected(lemma: str, tag: str) -> str:
    return (lemminflect.getInflection(lemma, tag) or (lemma,))[0]
