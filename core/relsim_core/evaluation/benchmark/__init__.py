"""Measuring accuracy on analogy questions.

`solving` scores a solver as it stands and `study` repeats the paper's experiments. Both give each
question an `AnsweredQuestion`, and `make_scorecard` turns those into a `Scorecard`.
"""
