"""An SVM that does not fit is refused for what really differs."""

from dataclasses import replace

import pytest

import relsim_data
from relsim_core.analogy.settings import PRESETS
from relsim_core.analogy.svm.loading import load_models
from relsim_core.analogy.svm.model import Svm
from relsim_core.errors import InputError


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("svm-paper.npz", "trained for the paper preset, not for the default preset"),
        ("svm-default-base.npz", "trained with the base encoder, not with no encoder"),
    ],
)
def test_the_difference_is_named(name, cause):
    with pytest.raises(InputError, match=cause):
        load_models(PRESETS["default"], None, relsim_data.MODELS / name)


def test_other_features_are_not_blamed_on_the_preset(tmp_path):
    svm = Svm.load(relsim_data.MODELS / "svm-paper.npz")
    replace(svm, features=svm.features[::-1]).save(tmp_path / "svm.npz")
    with pytest.raises(InputError, match="uses other features"):
        load_models(PRESETS["paper"], None, tmp_path / "svm.npz")
