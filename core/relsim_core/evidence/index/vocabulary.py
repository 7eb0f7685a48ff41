"""The index's tokens and their numbers, searched on disk so that opening costs nothing."""

from bisect import bisect_left
from pathlib import Path

from relsim_core.storage.caches import weak_lru_cache
from relsim_core.storage.formats import map_array

END = 0
"""The number of the token that closes every sentence."""


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        self._text = map_array(folder / "text.npy").data
        self._starts = map_array(folder / "starts.npy").data
        self._alphabetical = map_array(folder / "alphabetical.npy").data
        self.is_word = map_array(folder / "is_word.npy")
        self.number = weak_lru_cache(self._number, 1 << 16)
        self.token = weak_lru_cache(self._token, 1 << 16)

    def __len__(self) -> int:
        return len(self.is_word)

    def all_tokens(self) -> list[str]:
        return bytes(self._text).decode().split("\n")[:-1]

    def _token(self, number: int) -> str:
        return str(self._text[self._starts[number] : self._starts[number + 1] - 1], "utf-8")

    def _number(self, token: str) -> int | None:
        place = bisect_left(self._alphabetical, token, key=self._token)
        if place < len(self) and self._token(self._alphabetical[place]) == token:
            return self._alphabetical[place]
        return None
