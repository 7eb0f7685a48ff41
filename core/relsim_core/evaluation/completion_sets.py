"""The questions of a test of completion, from a file or a folder in any of the field's forms."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.evaluation import bats
from relsim_core.text.columns import skipped_rows
from relsim_core.text.file_reports import FileReport, counted, report_file
from relsim_core.text.files import read_file
from relsim_core.text.gap_files import gap_questions_in
from relsim_core.text.gaps import GapQuestion
from relsim_core.text.lines import MAX_LINES
from relsim_core.text.msr_files import is_joined, joined_questions, msr_files, read_msr

SOLVER_EACH = 100
"""Of a relation's thousands of questions, how many the solver is asked unless told otherwise."""
HELD_OUT_NOTE = (
    "Only BATS's held-out relations are measured, the even-numbered E and L, since the app was "
    "trained on the others."
)
_SUFFIXES = ".txt", ".csv", ".tsv", ".xlsx", ".questions"
_NOT_QUESTIONS = "readme", "licence", "license", "metadata"
_MOST_FILES = 1000


@dataclass(frozen=True)
class CompletionSet:
    questions: list[GapQuestion]
    notes: list[str]
    """What a reader of the figures must know about the choice of questions."""


@dataclass(frozen=True)
class Sampling:
    for_solver: bool = True
    """Whether the app is measured, which is slow and was trained on some of BATS."""
    each: int | None = None
    """At most so many questions from each section."""
    seed: int = 0
    held_out: bool | None = None
    """Whether to keep only BATS's held-out relations. By default, for the solver on all of BATS."""


def read_completion_set(
    path: Path, sampling: Sampling | None = None, columns: Sequence[str] = ()
) -> CompletionSet:
    sampling = sampling or Sampling()
    paths = _files_in(path) if path.is_dir() else [path]
    paths, notes = _kept_files(paths, sampling)
    relations: dict[str, bats.Rows] = {}
    questions: list[GapQuestion] = []
    skipped: list[str] = []
    for each in paths:
        name, file = _section_name(each, paths, path), read_file(each)
        if both := msr_files(each):
            found = read_msr(*both) if each != both[1] or both[0] not in paths else []
        elif not columns and bats.is_relation(file):
            relations[name], titles = bats.relation_in(file)
            skipped += [f"{each.name}, {title}" for title in skipped_rows(titles, [])]
            continue
        elif not columns and is_joined(file):
            found = joined_questions(file)
        else:
            found = gap_questions_in(file, columns)
        questions += [replace(q, group=q.group or name) for q in found] if path.is_dir() else found
    kept = _sample(questions, sampling)
    if len(kept) < len(questions):
        notes.append(f"At most {sampling.each:,} questions are drawn from each section.")
    if relations:
        pairs, kinds = sum(map(len, relations.values())), counted(len(relations), "relation")
        summary = f"{counted(pairs, 'pair')} of {kinds}"
        report_file(FileReport(str(path), summary, "BATS's form", skipped=skipped, path=path))
        kept += _relation_questions(relations, sampling, notes)
    if not kept:
        raise InputError(f"There are no questions in {path}. A relation needs two pairs or more.")
    return CompletionSet(kept, notes)


def _files_in(folder: Path) -> list[Path]:
    found = [
        path
        for path in sorted(folder.glob("**/*"), key=lambda path: (path.name, path))
        if path.suffix.lower() in _SUFFIXES and path.is_file()
        if not path.name.lower().startswith((".", "~$", *_NOT_QUESTIONS))
    ]
    if not found:
        raise InputError(
            f"{folder} has no files of questions, such as “E02 [country - language].txt”."
        )
    if len(found) > _MOST_FILES:
        raise InputError(f"{folder} has more than the limit of {_MOST_FILES:,} files.")
    return found


def _kept_files(paths: list[Path], sampling: Sampling) -> tuple[list[Path], list[str]]:
    names = [path.name for path in paths if bats.is_bats_name(path.name)]
    trained_on = [name for name in names if not bats.is_held_out(name)]
    is_default = sampling.held_out is None and sampling.for_solver and bats.is_whole_bats(names)
    if sampling.held_out or is_default:
        if not (kept := [path for path in paths if bats.is_held_out(path.name)]):
            raise InputError("None of these is a held-out relation: E or L, with an even number.")
        return kept, [HELD_OUT_NOTE]
    if trained_on and sampling.for_solver:
        return paths, [
            f"The app was trained on {len(trained_on)} of these BATS relations, all but the "
            "even-numbered E and L, so its accuracy on those is overstated."
        ]
    return paths, []


def _section_name(file: Path, files: list[Path], top: Path) -> str:
    has_twin = sum(each.stem == file.stem for each in files) > 1
    return file.relative_to(top).as_posix() if has_twin else file.stem


def _relation_questions(
    relations: dict[str, bats.Rows], sampling: Sampling, notes: list[str]
) -> list[GapQuestion]:
    each = sampling.each or (SOLVER_EACH if sampling.for_solver else MAX_LINES)
    sizes = {name: len(rows) * (len(rows) - 1) for name, rows in relations.items()}
    if sum(min(size, each) for size in sizes.values()) >= MAX_LINES:
        raise InputError(f"That passes the limit of {MAX_LINES:,} questions. Ask for fewer --each.")
    if drawn := [name for name, size in sizes.items() if size > each]:
        notes.append(
            f"From {'each relation' if len(drawn) == len(sizes) else 'each larger relation'}, "
            f"{each:,} questions are drawn, with the gap in each place in turn."
        )
    if len(drawn) < len(sizes):
        which = "the other relations" if drawn else "a relation"
        notes.append(f"Each pair of {which} is asked with each other, and the last word is hidden.")
    if single := [name for name, size in sizes.items() if not size]:
        notes.append(f"Too few pairs for a question, so left out: {', '.join(single)}.")
    return [
        question
        for name, rows in relations.items()
        for question in (
            bats.draw_questions(name, rows, each, sampling.seed)
            if name in drawn
            else bats.all_questions(name, rows)
        )
    ]


def _sample(questions: list[GapQuestion], sampling: Sampling) -> list[GapQuestion]:
    if not sampling.each:
        return questions
    sections: defaultdict[str | None, list[int]] = defaultdict(list)
    for place, question in enumerate(questions):
        sections[question.group].append(place)
    chance, each = random.Random(sampling.seed), sampling.each
    kept = (
        n for places in sections.values() for n in chance.sample(places, min(each, len(places)))
    )
    return [questions[place] for place in sorted(kept)]
