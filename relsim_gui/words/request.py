"""The words, models and tuning that the page looks up."""

from dataclasses import dataclass

from relsim_core.symmetric.similarity import Tuning

MOST_COMPARED = 2


@dataclass(frozen=True)
class WordSelection:
    """A word and those compared with it, with their capitals. Back returns to an earlier one."""

    word: str
    others: tuple[str, ...] = ()

    def corrected(self, unknown: str, word: str) -> "WordSelection":
        first, *others = (word if term == unknown else term for term in (self.word, *self.others))
        return WordSelection(first, tuple(others))


@dataclass(frozen=True)
class LookupRequest:
    selection: WordSelection
    models: tuple[str, ...]
    tuning: Tuning
