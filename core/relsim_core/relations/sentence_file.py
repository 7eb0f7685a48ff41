"""The file of bundled sentences, each with the work that it was taken from."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from itertools import accumulate
from pathlib import Path

import msgspec
import numpy as np

import relsim_data
from relsim_core.relations.coded_texts import CodedTexts
from relsim_core.storage.caches import weak_lru_cache
from relsim_core.storage.formats import Array, Format, load_model, save_model

SENTENCES_FORMAT = Format("RelSim sentence file", 1)
SENTENCES_FILE = "sentences.npz"


@dataclass(frozen=True)
class Work:
    name: str
    credit: str
    is_dictionary: bool = False


class SentenceFile:
    def __init__(self, path: Path) -> None:
        with load_model(path, SENTENCES_FORMAT) as (fields, arrays):
            self._works = msgspec.convert(fields["works"], list[Work])
            self._ends: list[int] = fields["ends"]
            self._texts = CodedTexts(arrays)
        self._holding = weak_lru_cache(self._holding_any, 256)

    def __len__(self) -> int:
        return len(self._texts)

    def search(self, wanted: Sequence[frozenset[str]], limit: int) -> list[tuple[str, Work]]:
        """The first sentences that have a word of each set."""
        numbers = reduce(np.intersect1d, map(self._holding, wanted))[:limit]
        return self.sentences(numbers)

    def sentences(self, numbers: Array) -> list[tuple[str, Work]]:
        works = (self._works[bisect_right(self._ends, number)] for number in numbers.tolist())
        return list(zip(self._texts.texts(numbers), works, strict=True))

    def _holding_any(self, words: frozenset[str]) -> Array:
        return np.concatenate([self._texts.holding(word) for word in words]).astype(np.int32)

    @staticmethod
    def write(path: Path, sentences: Mapping[Work, Sequence[str]]) -> None:
        fields = {
            "works": msgspec.to_builtins(list(sentences)),
            "ends": list(accumulate(map(len, sentences.values()))),
        }
        texts = [text for each in sentences.values() for text in each]
        save_model(path, SENTENCES_FORMAT, fields, CodedTexts.encode(texts))


@cache
def bundled_sentences() -> SentenceFile:
    return SentenceFile(relsim_data.WORDS / SENTENCES_FILE)
