import copy
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

from relsim_core import Solver, Verdict

QUESTION = "puppy:dog", "hoof:pony", "kitten:cat"


@pytest.mark.parametrize("preset", ["default", "paper"])
def test_a_copy_of_a_verdict_equals_it(solvers, preset):
    verdict = solvers[preset].solve(*QUESTION)
    assert copy.deepcopy(verdict) == verdict
    assert solvers[preset].solve(*QUESTION[:2]) != verdict


def test_a_verdict_from_an_index_can_be_sent_to_another_process(worked_folder):
    verdict = Solver(worked_folder / "index").solve("ostrich:bird", "lion:cat")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(Verdict.to_json, verdict).result() == verdict.to_json()
