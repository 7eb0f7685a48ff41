"""Choosing a pack's terms from an index, by frequency alone, and finding them in its text.

A *form* is a word or a two-word phrase as written, in lower case. A *lemma* gathers a word's
inflected forms. An *entry* is what gets a vector: a lemma, or a name, which is spelt with capitals
and kept apart, so that the neighbours of `mason` are trades and not surnames.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from relsim_core.building.definitions import DictionaryLine, dictionary_lines
from relsim_core.building.lemmas import lemma_of
from relsim_core.evidence.index.segment import Segment
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.index.vocabulary import END
from relsim_core.storage.arrays import Tally, find
from relsim_core.storage.formats import Array

NONE = -1
TUNED_CORPUS_TOKENS = 110_000_000
MAX_PHRASES = 8_000
LEAST_TRUSTED_COUNT = 4
"""A word seen less often has too few contexts to be trusted as another's neighbour."""
_FEWEST_LENDERS = 8_000
"""A short text makes do with rarer words."""
_NEVER_IN_A_PHRASE = 50
"""This many of the commonest tokens."""
_NAME_ONLY_SHARE = 0.985
"""A word capitalised this often in mid-sentence has no common use worth a vector."""


@dataclass(frozen=True)
class MarkedSegment:
    """A segment with, at each place, the form and the entry that start there, or `NONE`."""

    tokens: Array
    words: Array
    phrases: Array
    word_entries: Array
    phrase_entries: Array
    definitions: list[DictionaryLine]


class Terms:
    def __init__(self, index: Index) -> None:
        self._segments = index.segments
        self.tokens = index.vocabulary.all_tokens()
        self.is_word = index.vocabulary.is_word
        self.token_counts = self._count_tokens(
            [segment.tokens.whole() for segment in self._segments]
        )
        self.token_counts[END] = 0
        self._definitions = [dictionary_lines(index, n) for n in range(len(self._segments))]
        self._phrase_keys = self._choose_phrases()
        self._choose_terms()

    @property
    def function_words(self) -> int:
        """How many of the commonest entries are taken for function words."""
        return min(40, len(self.entries) // 100)

    @property
    def attested_size(self) -> int:
        """How many entries are common enough to have patterns to lend."""
        counts = self.entry_counts[self.entry_counts >= self.threshold(40)]
        return max(int(np.sum(counts >= LEAST_TRUSTED_COUNT)), min(len(counts), _FEWEST_LENDERS))

    def threshold(self, at_full_size: int) -> int:
        """A least count, scaled down for a smaller corpus than the one it was chosen on."""
        share = min(1.0, self.token_counts.sum() / TUNED_CORPUS_TOKENS)
        return max(1, round(at_full_size * share))

    def marked_segments(self) -> Iterator[MarkedSegment]:
        for segment, found in zip(self._segments, self._definitions, strict=True):
            forms, entries = [], []
            for units, capital, opening in self._units(segment):
                is_name = np.where(opening, capital & self._mostly_name[units], capital)
                forms.append(self._form_of[units])
                entries.append(np.where(is_name, self._name_of[units], self._common_of[units]))
            yield MarkedSegment(
                segment.tokens.whole(), forms[0], forms[1], entries[0], entries[1], found
            )

    def _count_tokens(self, parts: list[Array]) -> Array:
        return np.sum([np.bincount(part, minlength=len(self.tokens)) for part in parts], axis=0)

    def _bigram_keys(self, tokens: Array) -> Array:
        return tokens.astype(np.int64) * len(self.tokens) + np.roll(tokens, -1)

    def _choose_phrases(self) -> Array:
        """Two-word headwords, and words that often occur together (Dice's coefficient)."""
        allowed = self.is_word.copy()
        allowed[np.argsort(-self.token_counts, kind="stable")[:_NEVER_IN_A_PHRASE]] = False
        bigrams, headwords = Tally(), []
        for segment, found in zip(self._segments, self._definitions, strict=True):
            tokens = segment.tokens.whole()
            keys, fits = self._bigram_keys(tokens), allowed[tokens]
            bigrams.add(keys[fits & np.roll(fits, -1)])
            headwords += [keys[h[0]] for each in found for h in each.headwords if len(h) == 2]
        left, right = np.divmod(bigrams.keys, len(self.tokens))
        dice = 2 * bigrams.counts / (self.token_counts[left] + self.token_counts[right])
        chosen = np.isin(bigrams.keys, headwords) & (bigrams.counts >= self.threshold(15))
        chosen |= (dice >= 0.08) & (bigrams.counts >= max(3, self.threshold(60)))
        commonest = np.argsort(-bigrams.counts[chosen], kind="stable")[:MAX_PHRASES]
        return np.sort(bigrams.keys[chosen][commonest])

    def _units(self, segment: Segment) -> Iterator[tuple[Array, Array, Array]]:
        """Words, then phrases, as numbers in one range (the tokens, then the phrases), with
        whether each is capitalised and whether it opens its sentence."""
        tokens = segment.tokens.whole()
        capital = np.unpackbits(segment.capital_bits.whole(), count=len(tokens)).astype(bool)
        opening = np.roll(tokens, 1) == END
        yield tokens, capital, opening
        can_open = np.zeros(len(self.tokens), bool)
        can_open[self._phrase_keys // len(self.tokens)] = True
        places = np.flatnonzero(can_open[tokens])
        found = find(self._phrase_keys, self._bigram_keys(tokens)[places])
        phrases = np.full(len(tokens), END, np.uint32)
        phrases[places[found >= 0]] = len(self.tokens) + found[found >= 0]
        yield phrases, capital & np.roll(capital, -1), opening

    def _choose_terms(self) -> None:
        halves = zip(*np.divmod(self._phrase_keys, len(self.tokens)), strict=True)
        units = self.tokens + [f"{self.tokens[a]} {self.tokens[b]}" for a, b in halves]
        total, lower, named = np.zeros((3, len(units)), np.int64)
        for segment in self._segments:
            for numbers, capital, opening in self._units(segment):
                total += np.bincount(numbers, minlength=len(units))
                lower += np.bincount(numbers[~capital], minlength=len(units))
                named += np.bincount(numbers[capital & ~opening], minlength=len(units))
        total[: len(self.tokens)] *= self.is_word
        self._mostly_name = named > lower
        name_only = named > _NAME_ONLY_SHARE * (named + lower)
        as_name = np.where(name_only, total, np.where(self._mostly_name, total - lower, named))
        usable = np.flatnonzero(total).tolist()
        common = {units[unit]: int(total[unit] - as_name[unit]) for unit in usable}
        common = {form: count for form, count in common.items() if count}
        lemmas = {
            unit: _lemma(units[unit], common) if units[unit] in common else units[unit]
            for unit in usable
        }

        entry_counts: Counter[str] = Counter()
        for unit in usable:
            entry_counts[lemmas[unit]] += common.get(units[unit], 0)
        defined = self._defined_words()
        least, least_defined, least_name = map(self.threshold, (15, 4, 100))
        entry_counts = Counter(
            {
                lemma: count
                for lemma, count in entry_counts.items()
                if count >= (least_defined if lemma in defined else least)
            }
        )
        names = {
            unit: units[unit].title()
            for unit in usable
            if as_name[unit] >= least_name and 4 * as_name[unit] >= lower[unit]
            if units[unit].title() != units[unit]
        }
        entry_counts.update({name: int(as_name[unit]) for unit, name in names.items()})
        self.entries = sorted(entry_counts, key=lambda entry: (-entry_counts[entry], entry))
        self.entry_counts = np.array([entry_counts[entry] for entry in self.entries])
        self.is_name = np.array([entry[0].isupper() for entry in self.entries], bool)
        entry_of = {entry: number for number, entry in enumerate(self.entries)}

        self._common_of, self._name_of, self._form_of = np.full((3, len(units)), NONE, np.int32)
        for unit in usable:
            name = entry_of[names[unit]] if unit in names else NONE
            lemma = entry_of.get(lemmas[unit], NONE)
            self._common_of[unit] = name if name_only[unit] else lemma
            # A capital on a word that is seldom a name is a heading or a title.
            self._name_of[unit] = name if unit in names or self._mostly_name[unit] else lemma
        entry = np.where(self._common_of == NONE, self._name_of, self._common_of)
        kept = np.flatnonzero(entry != NONE)
        kept = kept[np.lexsort((-total[kept], entry[kept]))]
        self._form_of[kept] = np.arange(len(kept))
        self.forms = [units[unit] for unit in kept]
        self.form_counts = total[kept]
        self.form_entries = entry[kept]
        """The entry that stands for each form's lemma. It never falls, so a lemma's forms lie
        side by side."""

    def _defined_words(self) -> set[str]:
        return {
            " ".join(self.tokens[segment.tokens.whole()[place]] for place in headword)
            for segment, found in zip(self._segments, self._definitions, strict=True)
            for definition in found
            for headword in definition.headwords
        }


def _lemma(form: str, counts: dict[str, int]) -> str:
    *start, last = form.split()
    lemma = " ".join([*start, lemma_of(last, counts) if last in counts else last])
    return lemma if lemma in counts else form
