import pytest

from relsim_core.errors import InputError
from relsim_core.text.pairs import Pair
from relsim_core.text.questions import parse_pair


@pytest.mark.parametrize(
    "text",
    [
        "polar bear:arctic",
        "  Polar  Bear : ARCTIC\n",
        "polar_bear:arctic",
        "polar bear：arctic",
        "polar\xa0bear\u200b ∶ arctic",
        "Polar bear IS TO Arctic.",
        "a polar bear is to an arctic",
        "“polar bear” : ‘arctic’",
        "(polar bear : arctic)",
    ],
)
def test_a_pair_may_be_written_in_many_ways(text: str) -> None:
    assert parse_pair(text) == Pair("polar bear", "arctic")


@pytest.mark.parametrize("term", ["u.s.", "o'clock", "t-shirt", "c++", "1,000", "a", "a cappella"])
def test_what_belongs_to_a_term_stays(term: str) -> None:
    assert parse_pair(f"{term}:{term}").terms == (term, term)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("oar", "only one word"),
        ("oar boat", "no colon"),
        ("oar:", "word is missing"),
        ("oar:boat:lake", "more than two terms"),
        ("oar:boat (right)", "stray"),
        ("oar:--", "not a word"),
        ("", "empty"),
    ],
)
def test_a_malformed_pair_is_quoted_with_cause_and_remedy(text: str, cause: str) -> None:
    with pytest.raises(InputError) as caught:
        parse_pair(text)
    assert all(part in str(caught.value) for part in (f"“{text}”", cause, "bird:nest"))
