import relsim_data
from relsim_core import read_questions


def test_the_offline_default_answers_the_held_out_questions_as_well_as_the_release(solvers):
    """The release answers 50.0%. Retraining moves that by a point or two, and a fault by more."""
    questions = read_questions(relsim_data.QUESTIONS / "model-written-held-out.jsonl")
    right = sum(solvers["default"].solve(each).pick == each.answer for each in questions)
    assert right / len(questions) >= 0.48
