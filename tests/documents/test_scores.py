import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from relsim_core import InputError
from relsim_core.documents.practice.score_file import read_scores, record_attempt, scores_path
from relsim_core.documents.practice.scores import Attempt, PracticeScores
from relsim_core.tasks.progress import Progress

YOUNG, PART = ("young-of", False), ("part-of", True)
VERSION_1 = (
    '{"format":"RelSim practice scores","version":1}\n'
    '{"stem":["cub","bear"],"family":"nature","bridge":["young-of",false],"is_right":false,'
    '"is_model_right":true,"is_machine_made":false,"had_hint":false}\n'
)


def attempt(is_right, bridge=YOUNG, family="nature", *, generated=False, hint=False):
    return Attempt(("cub", "bear"), family, bridge, is_right, True, generated, hint)


def store(content):
    scores_path().parent.mkdir(parents=True, exist_ok=True)
    scores_path().write_bytes(content)


def test_scores_go_by_family_and_keep_generated_questions_apart():
    scores = PracticeScores.of(
        [attempt(True), attempt(False, PART, "part", generated=True), attempt(False, hint=True)]
    )
    lines = [(line.name, line.right, line.model_right, line.answered) for line in scores.families]
    assert lines == [("part", 0, 1, 1), ("nature", 1, 2, 2)]
    assert (scores.total.answered, scores.unvetted.answered, scores.unvetted.right) == (3, 2, 1)


def test_a_bridge_stays_missed_until_it_is_answered_without_a_hint():
    attempts = [
        attempt(False),
        attempt(False, PART),
        attempt(True, hint=True),
        attempt(False, None),
    ]
    assert PracticeScores.of(attempts).missed == (PART, YOUNG)
    assert PracticeScores.of([*attempts, attempt(True)]).missed == (PART,)


def test_the_first_version_of_the_file_is_read():
    store(VERSION_1.encode())
    assert read_scores(Progress()) == PracticeScores.of([attempt(False)])


def test_writers_at_the_same_time_lose_no_answer():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: record_attempt(attempt(n < 5), Progress()), range(12)))
    total = read_scores(Progress()).total
    assert (total.right, total.answered) == (5, 12)


@pytest.mark.parametrize(
    ("damage", "kept"),
    [
        (lambda content: content[:-20], 2),
        (lambda content: b"\xff\0" + content[9:], 3),
        (lambda content: content.replace(b"false", b'"no"', 1), 2),
        (lambda content: b"[" * 100_000, 0),
    ],
)
def test_damage_costs_only_its_own_lines_and_a_copy_is_kept(damage, kept):
    for _ in range(3):
        record_attempt(attempt(True), Progress())
    store(damaged := damage(scores_path().read_bytes()))
    scores = record_attempt(attempt(False), Progress())
    assert (scores.total.right, scores.total.answered) == (kept, kept + 1)
    (copy,) = scores_path().parent.glob("scores-damaged-*")
    assert copy.name in scores.warning
    assert copy.read_bytes() == damaged
    assert not read_scores(Progress()).warning


def test_the_file_of_a_later_release_is_left_alone():
    store(later := json.dumps({"format": "RelSim practice scores", "version": 2}).encode())
    with pytest.raises(InputError, match="version 2"):
        record_attempt(attempt(True), Progress())
    assert scores_path().read_bytes() == later
