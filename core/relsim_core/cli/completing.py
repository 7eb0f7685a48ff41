"""`relsim complete`."""

from collections.abc import Iterable

from relsim_core.analogy.completion.result import Completion
from relsim_core.analogy.method.symmetries import score_text
from relsim_core.cli.options import Arguments, open_solver
from relsim_core.cli.output import (
    TABLE_CANDIDATES,
    print_json,
    print_table,
    warn,
)
from relsim_core.cli.relating import print_similar
from relsim_core.cli.vector_options import arithmetic_of, open_vectors
from relsim_core.errors import InputError, SourceError
from relsim_core.evaluation.vector_completion import CANDIDATES, complete_by_vectors
from relsim_core.symmetric.arithmetic import ARITHMETIC
from relsim_core.text.gap_files import read_gap_questions
from relsim_core.text.gaps import GapQuestion, parse_gap_question
from relsim_core.text.lone_pair import pair_beside_gaps

_PATTERNS_A_ROW = 2


def complete(arguments: Arguments) -> None:
    if not (arguments.vectors or arguments.file) and (
        pair := pair_beside_gaps(" ".join(arguments.pairs))
    ):
        print_similar(pair, arguments, arguments.top)
        return
    failures: list[str] = []
    for number, completion in enumerate(_completions(_questions(arguments), arguments)):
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


def _completions(questions: list[GapQuestion], arguments: Arguments) -> Iterable[Completion]:
    allow = arguments.allow_offensive
    if model := open_vectors(arguments):
        method, top = arithmetic_of(arguments), arguments.top or CANDIDATES
        return complete_by_vectors(model, questions, method, top, allow_offensive=allow)
    solver = open_solver(arguments)
    return (solver.complete(question, allow_offensive=allow) for question in questions)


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
                each.in_words,
                " · ".join(map(str, each.findings[:_PATTERNS_A_ROW])) or "none",
            )
            for rank, each in enumerate(shown, 1)
        ]
        headings = ">", "word", ">score", "in the bridge", "patterns"
        width = 3 if completion.scored_by in ARITHMETIC.values() else len(headings)
        print()
        print_table(headings[:width], [row[:width] for row in rows])
        print(completion.scored_by.explanation)
    if any(finding.borrowed for each in shown for finding in each.findings[:_PATTERNS_A_ROW]):
        print("≈ marks a pattern that one of the pairs has only by borrowing from SP neighbours.")
    for unknown in completion.unknown:
        print(unknown)
