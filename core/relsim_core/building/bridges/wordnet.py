"""WordNet's database files: each word's parts of speech, and its links as further relations."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from relsim_core.building.relation_sets import Relation
from relsim_core.relations.grammar import PARTS_OF_SPEECH
from relsim_core.text.files import read_text
from relsim_core.text.pairs import Pair

FILE_ENDINGS = dict(zip(PARTS_OF_SPEECH, ("noun", "verb", "adj", "adv"), strict=True))
_TAGGED_PARTS = dict(zip("12345", (*PARTS_OF_SPEECH, "adjective"), strict=True))
_LINKS = {
    "!": "antonym",
    "@": "hypernym",
    "%p": "part",
    "%m": "member",
    "%s": "substance",
    "&": "similar",
    "*": "entailment",
    ">": "cause",
    "=": "attribute",
    "\\": "pertainym",
}
_SYMMETRIC = ("antonym", "similar", "synonym")
_PAIRS_A_RELATION = 4000


@dataclass(frozen=True)
class _Synset:
    words: list[str]
    links: list[tuple[str, str]]
    """Each link's symbol, and the key of the synset that it leads to."""
    category: int
    """The number of its lexicographer file, such as 5 for animals."""


def part_of_speech_uses(folder: Path) -> dict[str, Counter[str]]:
    """For each word and part of speech: its senses, plus its uses in WordNet's tagged text."""
    uses = defaultdict[str, Counter[str]](Counter)
    for part, ending in FILE_ENDINGS.items():
        for word, _, senses, *_ in _rows(folder / f"index.{ending}"):
            uses[word][part] += int(senses)
    tagged = re.findall(r"(\S+)%(\d)\S+ \d+ (\d+)", read_text(folder / "cntlist.rev"))
    for word, tag, times in tagged:
        uses[word][_TAGGED_PARTS[tag]] += int(times)
    return dict(uses)


def noun_categories(folder: Path) -> dict[str, int]:
    """Of each noun's commonest sense."""
    synsets, first_senses = _read(folder)
    return {
        word: synsets[key].category for (word, part), key in first_senses.items() if part == "n"
    }


def wordnet_relations(folder: Path, is_usable: Callable[[str], bool]) -> list[Relation]:
    """Between usable words, each in its commonest sense."""
    synsets, first_senses = _read(folder)
    found = defaultdict[tuple[str, str], list[Pair]](list)
    for (word, letter), key in first_senses.items():
        synset = synsets[key]
        related = [("synonym", other) for other in synset.words[:3]]
        related += [(_LINKS[s], synsets[to].words[0]) for s, to in synset.links if s in _LINKS]
        for link, other in related:
            if other != word and is_usable(word) and is_usable(other):
                found[link, letter].append(Pair(word, other))
    chance = random.Random(0)
    return [
        Relation(
            f"WordNet {link} {letter}",
            "WordNet",
            link in _SYMMETRIC,
            tuple(chance.sample(pairs, min(len(pairs), _PAIRS_A_RELATION))),
        )
        for (link, letter), pairs in found.items()
    ]


def _read(folder: Path) -> tuple[dict[str, _Synset], dict[tuple[str, str], str]]:
    """The synsets by key, and the key of the first sense of each word and part of speech."""
    synsets, first_senses = {}, {}
    for ending, letter in zip(FILE_ENDINGS.values(), "nvar", strict=True):
        synsets |= {letter + row[0]: _synset(row) for row in _rows(folder / f"data.{ending}")}
        for row in _rows(folder / f"index.{ending}"):
            first_senses[row[0], letter] = letter + row[-int(row[2])]
    return synsets, first_senses


def _rows(file: Path) -> Iterator[list[str]]:
    with file.open(encoding="ascii") as lines:
        yield from (line.split() for line in lines if not line.startswith(" "))


def _synset(row: list[str]) -> _Synset:
    end = 4 + 2 * int(row[3], 16)
    starts = range(end + 1, end + 1 + 4 * int(row[end]), 4)
    return _Synset(
        [word.partition("(")[0] for word in row[4:end:2]],
        [(row[at], row[at + 2].replace("s", "a") + row[at + 1]) for at in starts],
        int(row[1]),
    )
