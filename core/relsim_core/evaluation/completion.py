"""How often the right word is among a completion's first candidates, on BATS or on a file."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from relsim_core.analogy.solver import Solver
from relsim_core.errors import InputError, SourceError
from relsim_core.tasks.progress import Progress
from relsim_core.text.files import read_text
from relsim_core.text.gaps import PLACES, GapQuestion
from relsim_core.text.pairs import Pair

Rows = list[list[Pair]]
"""A relation: for each first word, its pair with every listed answer, the usual one first."""

TOP = 10


@dataclass(frozen=True)
class CompletionScore:
    questions: int
    top_1: float
    top_10: float
    no_candidates: int
    """Counted as wrong."""
    by_place: dict[str, float]
    """`top_10` with the gap at A, B, C and D."""
    by_group: dict[str, float]


def read_bats(folder: Path, *, held_out: bool) -> dict[str, Rows]:
    """The even-numbered E and L relations, which are for evaluation only, or all the others."""
    if not (files := sorted(folder.glob("**/[IDEL][0-9][0-9]*.txt"), key=lambda file: file.name)):
        raise InputError(f"{folder} has no BATS files, such as “E02 [country - language].txt”.")
    return {
        file.stem: [
            [Pair(row[0], word) for word in row[1].split("/") if word]
            for row in map(str.split, read_text(file).splitlines())
            if len(row) > 1
        ]
        for file in files
        if (file.name[0] in "EL" and int(file.name[1:3]) % 2 == 0) == held_out
    }


def draw_questions(name: str, rows: Rows, count: int, seed: int) -> list[GapQuestion]:
    """Two rows at random, with the gap in each place in turn. Any word is right that the relation
    lists with the gap's partner."""
    chance, questions = random.Random(f"{seed} {name}"), []
    listed = [pair.terms for row in rows for pair in row]
    for number in range(count if len(rows) > 1 else 0):
        place = number % PLACES
        asked = GapQuestion.hiding(place, *(row[0] for row in chance.sample(rows, 2)))
        side = place % 2
        answers = dict.fromkeys(pair[side] for pair in listed if pair[1 - side] == asked.kept)
        questions.append(replace(asked, answers=tuple(answers), group=name))
    return questions


def evaluate_completion(
    solver: Solver, questions: Sequence[GapQuestion], progress: Progress
) -> CompletionScore:
    if unkeyed := next((each for each in questions if not each.answers), None):
        raise InputError(f"{unkeyed} has no answer, and one is needed here.")
    ranks, empty = [], 0
    for done, question in enumerate(questions):
        progress.report("Completing", done, len(questions))
        completion = solver.complete(question)
        if completion.searches.failed:
            raise SourceError(completion.searches.failures[0])
        ranks.append(completion.answer_rank or TOP + 1)
        empty += not completion.candidates

    def shares(labels: Iterable[str | None]) -> dict[str, float]:
        hits: defaultdict[str, list[bool]] = defaultdict(list)
        for label, rank in zip(labels, ranks, strict=True):
            if label:
                hits[label].append(rank <= TOP)
        return {label: sum(hits[label]) / len(hits[label]) for label in sorted(hits)}

    return CompletionScore(
        questions=len(ranks),
        top_1=ranks.count(1) / len(ranks),
        top_10=sum(rank <= TOP for rank in ranks) / len(ranks),
        no_candidates=empty,
        by_place=shares("ABCD"[each.place] for each in questions),
        by_group=shares(each.group for each in questions),
    )
