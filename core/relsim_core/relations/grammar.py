"""What a sentence needs to know of a word: its parts of speech, its article and its forms."""

import re
from bisect import bisect_left
from dataclasses import astuple, dataclass, replace
from difflib import SequenceMatcher
from functools import cache, lru_cache
from pathlib import Path

import relsim_data
from relsim_core.storage.formats import load_lines, save_lines

GRAMMAR_FILE = "grammar.zst"
PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb")
MASS, EITHER, COUNTED = "mass", "either", "counted"
COUNTED_AS_SUBJECT = "subject"
"""Either, but a sentence begins “A contract is”, though one may end “by contract”."""


@dataclass(frozen=True)
class WordForms:
    word: str
    parts: str
    """For each part of speech a digit, from 0 for never to 9 for always. Empty if unknown."""
    countability: str
    noun: str
    """In the singular, as `verb` is the plain form."""
    article: str
    plural: str
    verb: str
    s: str
    ing: str
    ed: str
    """The past participle."""

    @staticmethod
    def regular(word: str) -> "WordForms":
        stem = re.sub(r"(?<=[^aeiou])y$", "i", word)
        with_s = f"{stem}es" if stem != word or re.search("(s|x|z|ch|sh)$", word) else f"{word}s"
        ing, ed = re.sub(r"(?<=[^eoy])e$", "", word) + "ing", stem.removesuffix("e") + "ed"
        article = "an" if word[0] in "aeiou" else "a"
        return WordForms(word, "", EITHER, word, article, with_s, word, with_s, ing, ed)

    def share(self, part: str) -> float:
        """How much of the word's use is as this part of speech; 1 for “any”, or if unknown."""
        if not self.parts or part not in PARTS_OF_SPEECH:
            return 1.0
        return int(self.parts[PARTS_OF_SPEECH.index(part)]) / 9


@lru_cache(1 << 12)
def word_forms(term: str) -> WordForms:
    """A phrase is taken for a noun, counted as its last word is."""
    lines, regular = _bundled_lines(), WordForms.regular(term)
    place = bisect_left(lines, f"{term}\t")
    if place < len(lines) and lines[place].startswith(f"{term}\t"):
        stored = zip(lines[place].split("\t"), vars(regular).values(), strict=True)
        return WordForms(*(field or default for field, default in stored))
    start, _, last = term.rpartition(" ")
    if not start:
        return regular
    head = word_forms(last)
    noun, plural = f"{start} {head.noun}", f"{start} {head.plural}"
    article = word_forms(start).article.replace("a pair of", "a")
    return replace(
        regular, countability=head.countability, noun=noun, article=article, plural=plural
    )


def are_spelt_alike(first: str, second: str) -> bool:
    """Forms of one word count as alike, as do a word and its abbreviation."""
    left, right = word_forms(first), word_forms(second)
    shorter, longer = sorted((first, second), key=lambda word: (len(word), word))
    shared = sum(run.size for run in SequenceMatcher(None, shorter, longer).get_matching_blocks())
    is_anagram = sorted(first) == sorted(second)
    return (
        left.verb == right.verb
        or left.noun == right.noun
        or is_anagram
        or shared > 0.6 * len(shorter)
    )


def save_grammar(path: Path, words: list[WordForms]) -> None:
    """A sorted line for each word, with the regular forms left blank."""
    lines = []
    for forms in words:
        fields = zip(astuple(forms)[1:], astuple(WordForms.regular(forms.word))[1:], strict=True)
        lines.append(
            "\t".join([forms.word, *(own if own != usual else "" for own, usual in fields)])
        )
    save_lines(path, sorted(lines))


@cache
def _bundled_lines() -> list[str]:
    return load_lines(relsim_data.MODELS / GRAMMAR_FILE)
