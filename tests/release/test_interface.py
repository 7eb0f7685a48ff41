"""The commands, flags, JSON fields and Python API of release 0.1.0. More may be added to each."""

from inspect import Parameter, signature

import pytest

import relsim_core
from release.version_1 import command_arguments, field_types, recorded, relsim
from relsim_core import (
    InputError,
    Pair,
    Question,
    RelSimError,
    Solver,
    SourceError,
    Verdict,
    read_questions,
)


@pytest.mark.parametrize("command", recorded("arguments"))
def test_a_command_takes_what_it_took_and_needs_no_more(command):
    old, new = recorded("arguments")[command], command_arguments()[command]
    for name, was in old.items():
        now = new[name]
        assert (now["values"], now["default"]) == (was["values"], was["default"]), name
        assert set(now["choices"]) >= set(was["choices"]) or not now["choices"], name
    assert required(new) <= required(old)


def required(arguments):
    return {name for name, each in arguments.items() if each["required"]}


@pytest.mark.parametrize("command", recorded("fields"))
def test_a_command_prints_every_json_field_that_it_did(stored, command):
    assert set(recorded("fields")[command]) - field_types(relsim(command)) == set()


def test_the_package_offers_the_same_names():
    errors = {"RelSimError", "InputError", "SourceError"}
    names = {"Solver", "Verdict", "Pair", "Question", "read_questions", *errors}
    assert names <= set(relsim_core.__all__)
    assert issubclass(InputError, RelSimError)
    assert issubclass(SourceError, RelSimError)


@pytest.mark.parametrize(
    ("function", "positional", "defaults"),
    [
        (
            Solver,
            ["source", "preset"],
            {"source": "bundled", "preset": "default", "encoder": "none"}
            | dict.fromkeys(["counts", "svm", "parameters"]),
        ),
        (Solver.solve, ["self", "stem", "choices"], {"progress": None, "so_far": None}),
        (Solver.complete, ["self", "question", "progress"], {"progress": None}),
        (Solver.patterns, ["self", "pair", "progress"], {"progress": None}),
        (Pair, ["first", "second"], {}),
        (Question, ["stem", "choices", "answer", "group"], {"answer": None, "group": None}),
        (read_questions, ["path"], {"need_answers": False}),
    ],
)
def test_a_function_takes_what_it_took_and_needs_no_more(function, positional, defaults):
    parameters = signature(function).parameters
    assert list(parameters)[: len(positional)] == positional
    assert all(parameters[name].kind != Parameter.KEYWORD_ONLY for name in positional)
    assert {name: parameters[name].default for name in defaults} == defaults
    added = [each for name, each in parameters.items() if name not in (*positional, *defaults)]
    assert all(each.default is not Parameter.empty for each in added)


def test_a_verdict_has_the_documented_attributes(solvers):
    verdict = solvers["default"].solve("puppy:dog", "kitten:cat", "nest:robbin")
    fields = verdict.to_json()
    assert isinstance(verdict, Verdict)
    for name in ("pick", "confidence", "reason", "baseline"):
        assert getattr(verdict, name) == fields[name]
    assert (list(verdict.witnesses), list(verdict.notes)) == (fields["witnesses"], fields["notes"])
    assert [(each.word, each.suggestions[0]) for each in verdict.unknown] == [("robbin", "robin")]
    choice = verdict.choices[0]
    assert choice.pair == Pair("kitten", "cat")
    for name in ("symmetries", "mean", "decision", "contributions"):
        assert getattr(choice, name) == fields["choices"][0][name]
    assert "kitten" in verdict._repr_html_()


def test_a_solver_solves_completes_and_lists_patterns(worked_folder, tmp_path):
    solver = Solver(worked_folder / "index", "paper", parameters={"g": 0, "G": 0})
    (tmp_path / "quiz.txt").write_text("ostrich:bird :: tiger:animal, lion:cat")
    (question,) = read_questions(tmp_path / "quiz.txt")
    choices = Pair("tiger", "animal"), Pair("lion", "cat")
    assert question == Question(Pair("ostrich", "bird"), choices)
    assert solver.solve(question).pick == solver.solve(question.stem, *choices).pick == 1
    candidates = solver.complete("ostrich:bird :: tiger:?").candidates
    assert "cat" in [each.word for each in candidates]
    patterns = [(each.pattern, each.count, each.borrowed) for each in solver.patterns("lion:cat")]
    assert ("X is a large Y", 8, False) in patterns
