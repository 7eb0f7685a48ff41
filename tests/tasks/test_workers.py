import multiprocessing
from functools import partial

import pytest

from relsim_core.tasks.workers import Workers
from support.worker_jobs import square, worker_role

SQUARES = [number**2 for number in range(300)]


@pytest.fixture
def squares(tmp_path):
    def run(fault=None):
        items = [(number, tmp_path / "joined", fault) for number in range(300)]
        return Workers(2, worker_role).map(square, "first", items)

    yield run
    assert not multiprocessing.active_children()


def test_the_work_is_shared_and_comes_back_in_order(squares):
    results, roles = zip(*squares(), strict=True)
    assert (list(results), set(roles)) == (SQUARES, {"first", "worker"})


def test_the_items_of_a_worker_that_dies_are_still_done(squares):
    assert list(squares("dies")) == [(each, "first") for each in SQUARES]


def test_an_error_is_raised_after_every_earlier_result(squares):
    results = []
    with pytest.raises(ValueError, match="290"):
        results.extend(result for result, _ in squares("raises"))
    assert results == SQUARES[:290]


def test_workers_that_cannot_open_their_state_are_done_without():
    results = Workers(1, partial(int, "no number")).map(pow, 2, range(10))
    assert list(results) == [2**power for power in range(10)]


def test_closing_the_results_ends_the_workers(squares):
    results = squares()
    assert next(results) == (0, "first")
    assert len(multiprocessing.active_children()) == 2
    results.close()
