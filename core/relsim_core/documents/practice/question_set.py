"""The questions being practised or prepared, with the answers given so far."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from relsim_core.text.pairs import Question

_EDITED = ", edited"


@dataclass(frozen=True)
class PracticeItem:
    question: Question
    choice: int | None = None
    """The student's."""
    had_hint: bool = False

    @property
    def is_right(self) -> bool | None:
        """None before it is answered, and for a question without a key."""
        key = self.question.answer
        return None if self.choice is None or key is None else self.choice == key


@dataclass(frozen=True)
class QuestionSet:
    origin: str = ""
    """Where the questions came from, in words."""
    items: tuple[PracticeItem, ...] = ()
    place: int = 0
    is_edited: bool = False

    @property
    def questions(self) -> list[Question]:
        return [item.question for item in self.items]

    @property
    def current(self) -> PracticeItem | None:
        return self.items[self.place] if self.items else None

    @property
    def next_place(self) -> int | None:
        """Of the next unanswered question, going round to those that were skipped."""
        later = [*range(self.place + 1, len(self.items)), *range(self.place)]
        return next((place for place in later if self.items[place].choice is None), None)

    @property
    def score(self) -> tuple[int, int]:
        """How many are right, and how many were marked."""
        marks = [item.is_right for item in self.items if item.is_right is not None]
        return sum(marks), len(marks)

    def extended(self, questions: Iterable[Question]) -> "QuestionSet":
        """The first of the new questions becomes the current one."""
        items = *self.items, *map(PracticeItem, questions)
        return replace(self, items=items, place=max(0, min(len(self.items), len(items) - 1)))

    def with_current(self, *items: PracticeItem) -> "QuestionSet":
        """With none given, the current question is removed."""
        new = *self.items[: self.place], *items, *self.items[self.place + 1 :]
        return replace(self, items=new, place=max(0, min(self.place, len(new) - 1)))

    def edited(self, question: Question | None) -> "QuestionSet":
        """Replaces the current question, or removes it. An edited one stays machine-made."""
        if question is None:
            return replace(self.with_current(), is_edited=True)
        old = self.items[self.place].question
        group = old.group
        if group and old.is_machine_made:
            group = group.removesuffix(_EDITED) + _EDITED
        item = PracticeItem(replace(question, group=group))
        return replace(self.with_current(item), is_edited=True)
