"""What WordNet's database files say of each word's parts of speech and kind."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from relsim_core.relations.grammar import PARTS_OF_SPEECH
from relsim_core.text.files import read_text

FILE_ENDINGS = dict(zip(PARTS_OF_SPEECH, ("noun", "verb", "adj", "adv"), strict=True))
_TAGGED_PARTS = dict(zip("12345", (*PARTS_OF_SPEECH, "adjective"), strict=True))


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
    """The lexicographer file of each noun's commonest sense, such as 5 for animals."""
    of_synset = {row[0]: int(row[1]) for row in _rows(folder / "data.noun")}
    return {row[0]: of_synset[row[-int(row[2])]] for row in _rows(folder / "index.noun")}


def _rows(file: Path) -> Iterator[list[str]]:
    with file.open(encoding="ascii") as lines:
        yield from (line.split() for line in lines if not line.startswith(" "))
