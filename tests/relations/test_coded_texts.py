import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from relsim_core.relations.coded_texts import CodedTexts

LINES = st.text(st.characters(codec="utf-8", exclude_characters="\n\0"), max_size=40)


@given(st.lists(LINES, min_size=1, max_size=5))
def test_texts_come_back_exactly(texts):
    coded = CodedTexts(CodedTexts.encode(texts))
    assert coded.texts(np.arange(len(texts))[::-1]) == texts[::-1]


def test_common_and_rare_words_are_found_in_any_usual_case():
    names = ["".join(chr(97 + int(digit)) for digit in f"{number:03}") for number in range(900)]
    texts = [f"The {name} owl ({name.upper()})." for name in names] + ["Owls hoot.", "jij-like"]
    coded = CodedTexts(CodedTexts.encode(texts))
    assert set(coded.holding("owl")) == set(range(900))
    assert set(coded.holding("ijj")) == {899}
    assert set(coded.holding("owls")) == {900}
    assert set(coded.holding("like")) == {901}
    assert not len(coded.holding("ow"))
    assert coded.texts(np.array([899, 0])) == ["The ijj owl (IJJ).", "The aaa owl (AAA)."]
