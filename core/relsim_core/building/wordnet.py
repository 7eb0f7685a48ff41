"""WordNet's database files: its synsets, and each word's senses from the commonest."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from relsim_core.errors import InputError
from relsim_core.relations.grammar import PARTS_OF_SPEECH

_FILE_ENDINGS = dict(zip(PARTS_OF_SPEECH, ("noun", "verb", "adj", "adv"), strict=True))
_LETTERED_PARTS = dict(zip("nvars", (*PARTS_OF_SPEECH, "adjective"), strict=True))
_NUMBERED_PARTS = dict(zip("12345", (*PARTS_OF_SPEECH, "adjective"), strict=True))
_ADJECTIVE_POSITION = re.compile(r"\(\w+\)$")

SynsetId = tuple[str, int]
"""A part of speech, and an offset in its data file."""


class Pointer(NamedTuple):
    symbol: str
    """As in WordNet's manual: @ for a hypernym, ! for an antonym, & for a similar adjective."""
    target: SynsetId
    from_word: int
    to_word: int
    """Both count from 1, and are 0 when the whole synsets are meant."""


@dataclass(frozen=True)
class Synset:
    part_of_speech: str
    category: int
    """Its lexicographer file, such as 5 for animals."""
    words: tuple[str, ...]
    """With their capitals, and spaces for underscores."""
    pointers: tuple[Pointer, ...]
    gloss: str
    """The definition, and then any examples in quotes."""

    @property
    def definition(self) -> str:
        return self.gloss.partition('"')[0].strip(" ;:")


class WordSense(NamedTuple):
    synset: SynsetId
    uses: int
    """In WordNet's tagged text."""


@dataclass(frozen=True)
class WordNet:
    synsets: dict[SynsetId, Synset]
    senses: dict[str, list[WordSense]]
    """By word in lower case: nouns, verbs, adjectives and adverbs, each from the commonest."""

    @staticmethod
    def read(folder: Path) -> "WordNet":
        if not (folder / "data.noun").is_file():
            raise InputError(f"{folder} has no data.noun, so it is not WordNet's database.")
        uses = {
            (key.partition("%")[0], _NUMBERED_PARTS[key.partition("%")[2][0]], int(rank)): int(n)
            for key, rank, n in map(str.split, _lines(folder / "cntlist.rev"))
        }
        synsets, senses = {}, defaultdict[str, list[WordSense]](list)
        for part, ending in _FILE_ENDINGS.items():
            for line in _lines(folder / f"data.{ending}"):
                synsets[part, int(line[:8])] = _synset(part, line)
            for word, _, count, *rest in map(str.split, _lines(folder / f"index.{ending}")):
                senses[word.replace("_", " ")] += [
                    WordSense((part, int(offset)), uses.get((word, part, rank), 0))
                    for rank, offset in enumerate(rest[-int(count) :], 1)
                ]
        return WordNet(synsets, dict(senses))


def _synset(part: str, line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    _, category, _, size, *fields = head.split()
    words, (count, *rest) = fields[: 2 * int(size, 16) : 2], fields[2 * int(size, 16) :]
    pointers = (rest[start : start + 4] for start in range(0, 4 * int(count), 4))
    return Synset(
        part,
        int(category),
        tuple(_ADJECTIVE_POSITION.sub("", word).replace("_", " ") for word in words),
        tuple(
            Pointer(symbol, (_LETTERED_PARTS[letter], int(offset)), *bytes.fromhex(ends))
            for symbol, offset, letter, ends in pointers
        ),
        gloss.strip(),
    )


def _lines(file: Path) -> Iterator[str]:
    """Those of the licence begin with a space."""
    with file.open(encoding="ascii") as lines:
        yield from (line for line in lines if not line.startswith(" "))
