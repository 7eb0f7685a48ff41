"""`relsim complete` and `relsim evaluate completion`."""

from dataclasses import asdict

from relsim_core.analogy.completion.result import Completion
from relsim_core.analogy.method.symmetries import score_text
from relsim_core.cli.options import Arguments, open_solver, refuse_teaching
from relsim_core.cli.output import (
    TABLE_CANDIDATES,
    print_json,
    print_table,
    terminal_progress,
    warn,
)
from relsim_core.errors import InputError, SourceError
from relsim_core.evaluation.completion import draw_questions, evaluate_completion, read_bats
from relsim_core.text.gap_files import read_gap_questions
from relsim_core.text.gaps import GapQuestion, parse_gap_question

_PATTERNS_A_ROW = 2


def complete(arguments: Arguments) -> None:
    questions, solver = _questions(arguments), open_solver(arguments)
    failures: list[str] = []
    for number, question in enumerate(questions):
        completion = solver.complete(question)
        failures += completion.searches.failures
        if arguments.json:
            print_json(completion.to_json(arguments.top))
            for unknown in completion.unknown:
                warn(unknown)
        else:
            print(end="\n" if number else "")
            _print_completion(completion, arguments.top or TABLE_CANDIDATES)
    if failures:
        raise SourceError(failures[0])


def evaluate(arguments: Arguments) -> None:
    refuse_teaching(arguments)
    if arguments.path.is_dir():
        questions = [
            question
            for name, rows in read_bats(arguments.path, held_out=True).items()
            for question in draw_questions(name, rows, arguments.each, arguments.seed)
        ]
    else:
        questions = read_gap_questions(arguments.path)
    solver = open_solver(arguments)
    with terminal_progress() as progress:
        score = evaluate_completion(solver, questions, progress)
    if arguments.json:
        print_json(asdict(score))
        return
    print(
        f"Of {score.questions:,} questions, the right word is first in {score.top_1:.1%} and in "
        f"the top ten in {score.top_10:.1%}; no candidates for {score.no_candidates:,}.\n"
    )
    parts = {f"gap at {place}": share for place, share in score.by_place.items()} | score.by_group
    print_table(("questions", ">in the top ten"), [(k, f"{v:.1%}") for k, v in parts.items()])


def _questions(arguments: Arguments) -> list[GapQuestion]:
    if bool(arguments.file) == bool(arguments.pairs):
        raise InputError("Give either two pairs with a gap, as in bird:nest 'bee:?', or --file.")
    if arguments.file:
        return read_gap_questions(arguments.file)
    return [
        parse_gap_question((" :: " if len(arguments.pairs) == 2 else " ").join(arguments.pairs))
    ]


def _print_completion(completion: Completion, top: int) -> None:
    question, shown = completion.question, completion.candidates[:top]
    key = f"  (key: {', '.join(question.answers)})" if question.answers else ""
    print(f"{question}{key}", completion.reason, sep="\n")
    if shown:
        rows = [
            (
                rank,
                each.word,
                score_text(each.score),
                ", ".join(each.found_by),
                " · ".join(map(str, each.findings[:_PATTERNS_A_ROW])) or "none",
            )
            for rank, each in enumerate(shown, 1)
        ]
        print()
        print_table((">", "word", ">score", "found by", "patterns"), rows)
        print(completion.scored_by.explanation)
    if any(finding.borrowed for each in shown for finding in each.findings[:_PATTERNS_A_ROW]):
        print("≈ marks a pattern that one of the pairs has only by borrowing from SP neighbours.")
    for unknown in completion.unknown:
        print(unknown)
