"""A piece of a file on its way to a worker, and the lines that the worker makes of it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple


class CorpusLine(NamedTuple):
    text: str | None
    """A blank one starts a document. None for one that is not in its file's format."""
    number: int
    times: int = 0
    """The count of an n-gram, and 0 for running text."""


Parser = Callable[[str, int], Iterator[CorpusLine]]
"""Takes a passage's text and the number of its first line."""


@dataclass(frozen=True)
class Passage:
    file: int
    parse: Parser
    text: str
    first_line: int = 1
    title: str = ""

    def lines(self) -> Iterator[CorpusLine]:
        if self.first_line == 1:
            yield CorpusLine("", 0)
        yield from self.parse(self.text, self.first_line)
