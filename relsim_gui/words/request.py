"""What the page is asked to show."""

from dataclasses import dataclass

from relsim_core.symmetric.similarity import Tuning

MOST_COMPARED = 2


@dataclass(frozen=True)
class Visit:
    """A word and those compared with it, as clean terms. Back returns to an earlier one."""

    word: str
    others: tuple[str, ...] = ()

    def corrected(self, unknown: str, word: str) -> "Visit":
        first, *others = (word if term == unknown else term for term in (self.word, *self.others))
        return Visit(first, tuple(others))


@dataclass(frozen=True)
class Request:
    visit: Visit
    models: tuple[str, ...]
    tuning: Tuning
