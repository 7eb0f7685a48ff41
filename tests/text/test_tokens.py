import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from relsim_core.text.tokens import cut_any_chunk, cut_chunk, tokenize


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("A Lion, (large).", "a lion , ( large ) ."),
        ("for $1.65 billion in 2006", "for $num billion in num"),
        ("£5, 1,000 or 3.5%", "£num , num or num %"),
        ("for $num billion", "for $num billion"),
        (
            "He didn't; they can’t, WON'T and cannot",
            "he did not ; they can not , will not and can not",
        ),
        ("the lion's den", "the lion 's den"),
        ("Google Inc. and Dr. No", "google inc and dr no"),
        ("the U.S. well-known o'clock B12 3rd", "the u.s. well-known o'clock b12 3rd"),
        ("cafe\u0301 CAFÉ", "café café"),
        ("number numb", "number numb"),
    ],
)
def test_text_is_cut_into_tokens(text, tokens):
    assert tokenize(text) == tuple(tokens.split())


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*'(".,)-aB', "'s", "n't", "num", "Dr", "cannot"]), max_size=6))
def test_the_shortcut_for_simple_chunks_follows_the_full_rules(pieces):
    assert cut_chunk("".join(pieces)) == cut_any_chunk("".join(pieces))
