"""Section 4.5: the four data sets of Table 4, in which C:D is the key and E:F a wrong choice."""

from dataclasses import replace

from relsim_core.text.pairs import Question

VERSIONS = ("1: as given", "2: stem and key swapped", "3: pairs reversed", "4: both")
VERSIONS_NOTE = (
    "The paper expects one accuracy for all four data sets; here each is measured. Reversing every "
    "pair only permutes the eight scores, so the SVM and the mean do as well on 3 as on 1, and on "
    "4 as on 2. But swapping the stem with the key gives the wrong choices a new stem, and so new "
    "scores."
)


def versions_of(question: Question) -> tuple[Question, ...]:
    choices = list(question.choices)
    assert question.answer is not None
    key, choices[question.answer] = choices[question.answer], question.stem
    swapped = replace(question, stem=key, choices=tuple(choices))
    return question, swapped, _reversed(question), _reversed(swapped)


def _reversed(question: Question) -> Question:
    choices = tuple(choice.reversed() for choice in question.choices)
    return replace(question, stem=question.stem.reversed(), choices=choices)
