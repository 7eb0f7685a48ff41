"""A question while it is being read: texts and their lines, checked when it is finished."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from relsim_core.errors import InputError
from relsim_core.text.labels import LABEL, position
from relsim_core.text.lines import LineError, at_line, quoted
from relsim_core.text.notation import (
    SEPARATOR,
    has_words,
    joins_words,
    parse_pair,
    parse_term,
)
from relsim_core.text.pairs import MAX_CHOICES, Pair, Question, choice_letter
from relsim_core.text.questions.wording import reworded_pair

_BLANK = r"[_?.\-–—]"
_SECOND_MISSING = re.compile(
    rf"\s*(?:$|(?:{_BLANK}|what\?)(?:{_BLANK}|[\s:])*(?!\w)|(?=\(|[aA1][.)]))"
)
_LEADING_LABEL = re.compile(rf"(?i:choice |option )?[(\[]?({LABEL})(?:[\s.:)\]\-–—]+|$)(.*)")


@dataclass(frozen=True)
class WrittenChoice:
    """A choice as it was written, in the list of choices or as the answer."""

    line: int
    text: str
    label: str | None = None
    pair: Pair | None = None
    """Where the two terms were given apart, so that there is nothing to parse."""


@dataclass(frozen=True)
class HalfPair:
    """The `bee : ?` of a question whose choices are single terms."""

    given: str
    given_first: bool

    def completed(self, text: str) -> Pair:
        if SEPARATOR.search(text):
            return parse_pair(text)
        term = parse_term(text, in_sentence=True)
        return Pair(self.given, term) if self.given_first else Pair(term, self.given)


@dataclass
class QuestionDraft:
    line: int
    stem: Pair
    group: str | None = None
    number: int | None = None
    """The number printed before it, by which an answer key finds it."""
    half: HalfPair | None = None
    choices: list[WrittenChoice] = field(default_factory=list)
    answer: WrittenChoice | None = None

    def take_half_pair(self, text: str) -> str:
        """Note the `bee : ?` or `? : hive` that may follow the stem, and return the rest."""
        if separator := SEPARATOR.search(text):
            before, after = text[: separator.start()], text[separator.end() :]
            in_sentence = separator[0] != ":"
            if blank := _SECOND_MISSING.match(after):
                if has_words(before):
                    self.half = HalfPair(parse_term(before, in_sentence=in_sentence), True)
                return after[blank.end() :]
            if not has_words(before):
                given = re.split(r"\(|\t|\s[aA1][.)]", after)[0]
                self.half = HalfPair(parse_term(given, in_sentence=in_sentence), False)
                return after[len(given) :]
        return text

    def add_choice(self, choice: WrittenChoice) -> None:
        if len(self.choices) == MAX_CHOICES:
            raise LineError(choice.line, f"{self.stem} has more than {MAX_CHOICES} choices.")
        self.choices.append(choice)

    def set_answer(self, answer: WrittenChoice) -> None:
        if not has_words(answer.text):  # A blank for the pupil to fill.
            return
        if self.answer and self._choice_named(self.answer) != self._choice_named(answer):
            cause = f"{self.stem} already has another answer, on line {self.answer.line}."
            raise LineError(answer.line, cause)
        self.answer = answer

    def finished(self) -> Question:
        answer = self._choice_named(self.answer) if self.answer else None
        return Question(self.stem, self._pairs(), answer, self.group)

    def _pair(self, text: str) -> Pair:
        return self.half.completed(text) if self.half else parse_pair(reworded_pair(text))

    def _pairs(self) -> tuple[Pair, ...]:
        if not self.choices:
            advice = "List some under it." if self.half else "If it is a title, put # before it."
            raise LineError(self.line, f"{quoted(str(self.stem))} has no choices. {advice}")
        pairs = []
        for choice in self._in_order():
            with at_line(choice.line):
                pairs.append(choice.pair or self._pair(choice.text))
        return tuple(pairs)

    def _in_order(self) -> list[WrittenChoice]:
        """The choices by label. A gap or a repeat would shift the answer, so it is refused."""
        if not any(choice.label for choice in self.choices):
            return self._without_loose_labels()
        for choice in self.choices:
            if not choice.label:
                raise LineError(choice.line, f"{quoted(choice.text)} has no letter or number.")
        ordered = sorted(self.choices, key=lambda choice: position(choice.label or ""))
        for index, choice in enumerate(ordered):
            label = (choice.label or "").upper()
            due = str(index + 1) if label.isdigit() else choice_letter(index)
            if position(label) > index:
                raise LineError(choice.line, f"{self.stem} has choice {label} but no choice {due}.")
            if position(label) < index:
                cause = f"Choice {label} comes where {due} is due. Is a stem missing before it?"
                raise LineError(choice.line, cause)
        return ordered

    def _without_loose_labels(self) -> list[WrittenChoice]:
        """`A ink:pen` or `A: ink:pen` has a label only if the other choices go on with B and C."""
        stripped = []
        for index, choice in enumerate(self.choices):
            found = _LEADING_LABEL.fullmatch(choice.text)
            if not found or choice.pair or position(found[1]) != index:
                return self.choices
            if not self._could_be_choice(found[2]):
                return self.choices
            stripped.append(replace(choice, text=found[2], label=found[1]))
        return stripped if len(stripped) > 1 else self.choices

    def _could_be_choice(self, text: str) -> bool:
        return has_words(text) if self.half else joins_words(text)

    def _choice_named(self, answer: WrittenChoice) -> int:
        """The choice that an answer names by its label, its text or both."""
        pairs, text = self._pairs(), answer.text.strip(" \t*\"'“”‘’,;")
        numbered = any((choice.label or "").isdigit() for choice in self._in_order())
        found = _LEADING_LABEL.fullmatch(text)
        index = position(found[1]) if found and (numbered or found[1].isalpha()) else -1
        if found and 0 <= index < len(pairs):
            remark = found[2].strip("() ")
            explains = len(remark.split()) > 2 and not joins_words(remark)
            if not remark or explains or self._index_of(remark, pairs) == index:
                return index
        if (named := self._index_of(text, pairs)) is not None:
            return named
        fault = (
            "could count from 0 or from 1" if text.isdigit() and not numbered else "is not a choice"
        )
        raise LineError(
            answer.line,
            f"The answer {quoted(text)} {fault}. "
            f"Give a letter from A to {choice_letter(len(pairs) - 1)}, or the choice's text.",
        )

    def _index_of(self, text: str, pairs: tuple[Pair, ...]) -> int | None:
        with suppress(InputError, ValueError):
            return pairs.index(self._pair(text))
        return None
