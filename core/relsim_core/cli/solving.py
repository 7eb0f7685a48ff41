"""`relsim solve` and `relsim patterns`.

To start sooner, it imports `relate` and the readers of question files on first use.
"""

from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any

from relsim_core.analogy.explain.quotes import quote_in_words
from relsim_core.analogy.method.symmetries import SYMMETRIES
from relsim_core.analogy.relate.patterns import own_count, pattern_json
from relsim_core.analogy.solver import Solver
from relsim_core.analogy.verdict import Verdict
from relsim_core.cli.options import Arguments, open_solver
from relsim_core.cli.output import TABLE_PATTERNS, print_json, print_table, warn
from relsim_core.cli.solver_workers import solver_workers
from relsim_core.errors import InputError, SourceError
from relsim_core.relations.bridge import fit_in_words
from relsim_core.text.lone_pair import pair_beside_gaps
from relsim_core.text.notation import parse_pair
from relsim_core.text.pairs import Question, choice_letter

_TABLE_LENDERS = 3


def solve(arguments: Arguments) -> None:
    if not arguments.file and (pair := pair_beside_gaps(" ".join(arguments.pairs))):
        from relsim_core.cli.relating import print_similar

        print_similar(pair, arguments)
        return
    questions, solver = _questions(arguments), open_solver(arguments)
    work: Callable[[Solver, Question], Any] = _solve_to_json if arguments.json else Solver.solve
    workers = solver_workers(arguments, solver, len(questions))
    results = (
        workers.map(work, solver, questions)
        if workers
        else (work(solver, each) for each in questions)
    )
    failures: list[str] = []
    with closing(results):
        for number, result in enumerate(results):
            if isinstance(result, Verdict):
                print(end="\n" if number else "")
                _print_verdict(result)
                failures += result.searches.failures
            else:
                record, unknown = result
                print_json(record)
                for word in unknown:
                    warn(word)
                failures += record["failures"]
    if failures:
        raise SourceError(failures[0])


def patterns(arguments: Arguments) -> None:
    pair, solver = parse_pair(arguments.pair), open_solver(arguments)
    found = solver.patterns(pair)
    for unknown in solver.unknown_words(pair):
        warn(unknown)
    if not found:
        warn(f"No pattern was found for {pair}.")
    elif arguments.json:
        for each in found[: arguments.top]:
            print_json(pattern_json(each))
    else:
        shown = found[: arguments.top or TABLE_PATTERNS]
        print(f"X = {pair.first}, Y = {pair.second}; {len(shown)} of {len(found)} patterns")
        rows = [
            (
                each.pattern,
                f"{own_count(each):,}",
                f"{each.borrowed_count:.3g}" if each.borrowed_count else "",
                ", ".join(map(str, each.lenders[:_TABLE_LENDERS]))
                + (", …" if len(each.lenders) > _TABLE_LENDERS else ""),
            )
            for each in shown
        ]
        print_table(("pattern", ">own count", ">borrowed", "from"), rows)


def _solve_to_json(solver: Solver, question: Question) -> tuple[dict[str, Any], Sequence[object]]:
    """With the unknown words. A whole verdict would take a worker far longer to send."""
    verdict = solver.solve(question)
    return verdict.to_json(), verdict.unknown


def _questions(arguments: Arguments) -> list[Question]:
    if bool(arguments.file) == bool(arguments.pairs):
        raise InputError("Give either a stem and its choices, as in a:b c:d e:f, or --file.")
    if arguments.file:
        from relsim_core.text.questions import read_questions

        return read_questions(arguments.file)
    if len(arguments.pairs) == 1 and "::" in arguments.pairs[0]:
        from relsim_core.text.questions import parse_questions

        return parse_questions(arguments.pairs[0], "the question")
    stem, *choices = map(parse_pair, arguments.pairs)
    if not choices:
        raise InputError(f"{stem} has no choices. To explore one pair, use `relsim relate`.")
    return [Question(stem, tuple(choices))]


def _print_verdict(verdict: Verdict) -> None:
    question, pick = verdict.question, verdict.pick
    answer = "no pick" if pick is None else f"{choice_letter(pick)}) {question.choices[pick]}"
    key = "" if question.answer is None else f"  (key: {choice_letter(question.answer)})"
    sure = "" if verdict.confidence is None else f", {verdict.confidence:.0%} sure"
    print(f"{question.stem} :: {answer}{sure}{key}", verdict.headline, "", sep="\n")
    if verdict.bridges:
        _print_bridges(verdict)
        print("", verdict.reason, "", sep="\n")
    rows = [
        (
            "*" if place == pick else "",
            f"{choice_letter(place)}) {choice.pair}",
            "failed" if choice.decision is None else f"{choice.decision:+.2f}",
            *map(str, choice.scores),
        )
        for place, choice in enumerate(verdict.choices)
    ]
    print_table(("", "choice", ">SVM", *(f">{each.name}" for each in SYMMETRIES)), rows)
    if any(score.mostly_borrowed for choice in verdict.choices for score in choice.scores):
        print("≈ marks a score that rests mostly on patterns borrowed from SP neighbours.")
    if pick is not None and (quotes := verdict.choices[pick].quotes):
        print(f"The corpus says {'; '.join(map(quote_in_words, quotes))}.")
    print(f"Evidence used: {', '.join(verdict.witnesses) or 'none'}.")
    for line in (*verdict.unknown, *verdict.notes):
        print(line)


def _print_bridges(verdict: Verdict) -> None:
    rows = [
        (
            "*" if place == verdict.pick else "",
            f"{choice_letter(place)}) {choice.bridges[0].sentence}",
            fit_in_words(choice.bridges[0].fit),
            *(
                "" if each is None else f"{each:.2f}"
                for each in (*(tried.fit for tried in choice.bridges), choice.bridge_score)
            ),
        )
        for place, choice in enumerate(verdict.choices)
    ]
    fits = (f">fit {number}" for number in range(1, len(verdict.bridges) + 1))
    print_table(("", "in bridge 1", "", *fits, ">bridge score"), rows)
    for number, bridge in enumerate(verdict.bridges, 1):
        print(f"Bridge {number}, weight {bridge.weight:.2f}: {bridge.sentence}")
