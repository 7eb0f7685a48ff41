"""Word pairs grouped by relation, from SemEval-2012 task 2, BATS and our model-written list."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import relsim_data
from relsim_core.building.exclusions import ExcludedPairs
from relsim_core.errors import InputError
from relsim_core.text.files import read_text
from relsim_core.text.pairs import Pair, Question

_SEMEVAL_BEST_PAIRS = 25
"""Of about forty. People rated the rest as poor examples, and some are reversed."""
_SEMEVAL_SYMMETRIC = {"3a", "3b", "3f", "3g", "4a", "4b", "4c", "4d", "4e", "9e"}
_BATS_SYMMETRIC = {"L08", "L09", "L10"}


@dataclass(frozen=True)
class Relation:
    name: str
    family: str
    """Relations of one family are near each other, and so make tempting wrong choices."""
    symmetric: bool
    pairs: tuple[Pair, ...]
    broader: str | None = None
    """The name of a relation that holds wherever this one does."""
    misses: tuple[Pair, ...] = ()
    """Pairs that come near to having it."""

    @property
    def collection(self) -> str:
        """SemEval, BATS, written or bridges."""
        return self.family.split()[0]

    def without(self, excluded: ExcludedPairs) -> "Relation":
        pairs, misses = excluded.remove_from(self.pairs), excluded.remove_from(self.misses)
        return replace(self, pairs=pairs, misses=misses)


def pairs_in(questions: Iterable[Question]) -> list[Pair]:
    """Every stem and choice once, as they come."""
    return list(dict.fromkeys(pair for each in questions for pair in (each.stem, *each.choices)))


def in_both_orders(pairs: Iterable[Pair]) -> set[Pair]:
    return {ordered for pair in pairs for ordered in (pair, pair.reversed())}


def written_relations() -> list[Relation]:
    lines = read_text(relsim_data.QUESTIONS / "model-written-relations.jsonl").splitlines()
    return [
        Relation(
            row["relation"],
            "written",
            row["symmetric"],
            tuple(Pair(*pair) for pair in row["pairs"]),
        )
        for row in map(json.loads, lines)
    ]


def semeval_relations(folder: Path) -> list[Relation]:
    relations = []
    for file in _files(folder, "ratings/GoldRatings-*.txt"):
        code = file.stem.removeprefix("GoldRatings-")
        rated = re.findall(r'^\s*(-?[\d.]+) "([^":]+):([^":]+)"', read_text(file), re.MULTILINE)
        best = sorted(rated, key=lambda row: -float(row[0]))[:_SEMEVAL_BEST_PAIRS]
        pairs = tuple(dict.fromkeys(Pair(first, second) for _, first, second in best))
        family = f"SemEval {code[:-1]}"
        relations.append(Relation(f"SemEval {code}", family, code in _SEMEVAL_SYMMETRIC, pairs))
    return relations


def bats_relations(folder: Path) -> tuple[list[Relation], set[Pair]]:
    """The relations to train on, and the pairs of those kept for evaluation: the even-numbered
    encyclopedic and lexicographic ones."""
    relations, held_out = [], set()
    for file in _files(folder, "*/[IDEL][0-9][0-9]*.txt"):
        code = file.name[:3]
        rows = [line.split() for line in read_text(file).splitlines() if line.strip()]
        answers = [[Pair(row[0], word) for word in row[1].split("/") if word] for row in rows]
        if code[0] in "EL" and int(code[1:]) % 2 == 0:
            held_out |= in_both_orders(pair for pairs in answers for pair in pairs)
        else:
            firsts = tuple(pairs[0] for pairs in answers)
            family = f"BATS {code[0]}"
            relations.append(Relation(f"BATS {code}", family, code in _BATS_SYMMETRIC, firsts))
    return relations, held_out


def _files(folder: Path, pattern: str) -> list[Path]:
    if not (files := sorted(folder.glob(pattern))):
        raise InputError(f"{folder} has no files like {pattern}.")
    return files
