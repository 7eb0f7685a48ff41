import pytest

import relsim_data
from relsim_core import InputError, Solver
from support.encoders import FakeEncoder

STEM, CHOICES = "petal:flower", ("oar:boat", "page:book", "wet:dry")


def solver_with(*alike, **options):
    return Solver(encoder=FakeEncoder(alike), **options)


def test_the_encoder_is_one_more_group_and_its_share_adds_up():
    verdict = solver_with(STEM, "oar:boat").solve(STEM, *CHOICES)
    assert (verdict.pick, verdict.encoder) == (0, "base")
    assert {"encoder", "symmetries"} <= set(verdict.witnesses)
    for choice in verdict.choices:
        total = verdict.baseline + sum(choice.contributions.values())
        assert total == pytest.approx(choice.decision)


def test_swapping_or_reversing_both_pairs_leaves_the_decision():
    solver = solver_with()
    forms = [("a:b", "c:d"), ("c:d", "a:b"), ("b:a", "d:c")]
    words = str.maketrans({"a": "petal", "b": "flower", "c": "page", "d": "book"})
    first, *others = (
        solver.solve(*(pair.translate(words) for pair in form)).choices[0].decision
        for form in forms
    )
    assert others == pytest.approx([first, first])


def test_the_encoder_does_not_guess_at_a_stem_of_unknown_words():
    verdict = solver_with().solve("zzqx:qqzv", *CHOICES)
    assert (verdict.pick, verdict.confidence, verdict.reading) == (None, None, None)


def test_the_paper_preset_says_that_it_leaves_the_encoder_out():
    verdict = solver_with(preset="paper").solve(STEM, *CHOICES)
    assert verdict.encoder == "none"
    assert any("no use of the encoder" in note for note in verdict.notes)


def test_an_svm_for_another_encoder_is_refused():
    with pytest.raises(InputError, match="large"):
        solver_with(svm=relsim_data.MODELS / "svm-default-large.npz")


def test_confidence_grows_with_the_lead(solvers):
    clear = solvers["default"].solve(STEM, "page:book", "wet:dry")
    close = solvers["default"].solve(STEM, "page:book", "spoke:wheel")
    assert 0.5 <= close.confidence < clear.confidence < 1
    assert solvers["default"].solve(STEM, "page:book").confidence is None


def test_pairs_are_read_with_no_encoder_too(solvers):
    verdict = solvers["default"].solve("hammer:carpenter", "scalpel:surgeon", "painter:brush")
    assert verdict.reading.relation == verdict.bridges[0].template
    assert [choice.agreement for choice in verdict.choices] == ["same", "reversed"]
