import json

import pytest

import relsim_data
from relsim_core import Solver, read_questions
from relsim_core.cli import main


@pytest.mark.download
def test_the_base_model_goes_from_download_to_verdict(capsys):
    question = ["scalpel:surgeon", "nurse:ward", "trowel:mason", "painter:brush", "fever:pill"]
    assert main(["solve", *question, "--encoder", "base", "--json"]) == 0
    verdict = json.loads(capsys.readouterr().out)
    assert (verdict["pick"], verdict["encoder"]) == (1, "base")
    assert "encoder" in verdict["witnesses"]
    assert verdict["reading"]["relation"] == verdict["bridges"][0]["template"]
    assert [choice["agreement"] for choice in verdict["choices"]][1:3] == ["same", "reversed"]

    questions = read_questions(relsim_data.QUESTIONS / "model-written-held-out.jsonl")[::3]
    without, with_it = (
        sum(solver.solve(each).pick == each.answer for each in questions)
        for solver in (Solver(), Solver(encoder="base"))
    )
    assert with_it > without
