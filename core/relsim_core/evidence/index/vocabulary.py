"""The index's tokens and their numbers, searched on disk so that opening costs nothing."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from relsim_core.storage.caches import weak_lru_cache
from relsim_core.storage.checksums import CheckedArray
from relsim_core.storage.formats import Array

END = 0
"""The number of the token that closes every sentence."""


class Vocabulary:
    def __init__(self, folder: Path, *, has_checksums: bool) -> None:
        self._arrays = {
            name: CheckedArray(folder / f"{name}.npy", has_checksums=has_checksums)
            for name in ("text", "starts", "alphabetical", "is_word")
        }
        self.number = weak_lru_cache(self._number, 1 << 16)
        self.token = weak_lru_cache(self._token, 1 << 16)

    def __len__(self) -> int:
        return len(self._arrays["is_word"])

    @cached_property
    def is_word(self) -> Array:
        return self._arrays["is_word"].whole()

    @cached_property
    def alphabetical(self) -> memoryview:
        """The numbers, in the order of their tokens."""
        return self._arrays["alphabetical"].whole().data

    @cached_property
    def _spellings(self) -> tuple[memoryview, memoryview]:
        return self._arrays["text"].whole().data, self._arrays["starts"].whole().data

    def read_whole(self) -> None:
        for array in self._arrays.values():
            array.whole()

    def all_tokens(self) -> list[str]:
        return str(self._spellings[0], "utf-8").split("\n")[:-1]

    def spell(self, numbers: Iterable[int]) -> Iterator[str]:
        return map(self._token, numbers)

    def _token(self, number: int) -> str:
        text, starts = self._spellings
        return str(text[starts[number] : starts[number + 1] - 1], "utf-8")

    def _number(self, token: str) -> int | None:
        place = bisect_left(self.alphabetical, token, key=self._token)
        if place < len(self) and self._token(self.alphabetical[place]) == token:
            return self.alphabetical[place]
        return None
