import pytest

from relsim_core.text.offensive import is_offensive


@pytest.mark.parametrize("term", ["prostitute", "Whores", "raping", "call girl", "sex_symbol"])
def test_listed_words_are_caught_in_any_form_or_phrase(term):
    assert is_offensive(term)


@pytest.mark.parametrize("term", ["spices", "assess", "peacock", "sextant", "gay", "therapist"])
def test_words_that_only_look_like_them_are_not(term):
    assert not is_offensive(term)
