"""Questions as people type them: worksheets, sentences, one-liners and bare lists of pairs.

What a line is depends on its neighbours: `2. ink : pen` may be a stem or a choice. A line is
skipped only where it cannot be part of a question.
"""

import re
from dataclasses import replace

from relsim_core.errors import InputError
from relsim_core.text.questions.drafts import Draft, Entry
from relsim_core.text.questions.headings import is_heading, is_instruction
from relsim_core.text.questions.keys import (
    ANSWER_LEAD,
    answer_in,
    apply_key,
    is_key_line,
    key_start,
)
from relsim_core.text.questions.labels import Labelled, position, split_labelled, split_unlabelled
from relsim_core.text.questions.lines import Line, at_line, quoted
from relsim_core.text.questions.notation import (
    SEPARATOR,
    has_words,
    is_pair,
    joins_words,
    parse_pair,
    split_stem,
)

_BULLET = re.compile(
    r"(?:[•◦▪■□☐○●‣·\uf0b7\uf0a7]|[-–—*+>](?=\s)|o(?=\t)|\[ ?\]|\( ?\)|_{2,}(?=\s*\d))\s*"
)
_NUMBER = re.compile(
    r"(?:(?:question|q|no\.|#) ?([0-9]{1,4})\b ?[.):\-–]?"
    r"|\(?([0-9]{1,4})(?: ?[.)](?![0-9])|\t| [-–] ))\s*",
    re.I,
)
_LEAD_IN = re.compile(r"(?:[^:]{0,60}\b(?:question|analogy|stem|example)|q|[0-9]{1,4}):\s+", re.I)
_MARKED_RIGHT = re.compile(r"(?:[*✓✔]|[(\[](?:correct|correct answer|answer)[)\]])$", re.I)
_SHORTEST_SENTENCE = 4
"""In words. Anything shorter may be a pair that has lost its colon."""


def read_worksheet(lines: list[Line]) -> list[Draft]:
    tidied = [replace(line, text=_without_decoration(line.text)) for line in lines]
    sheet = _Worksheet()
    for line, following in zip(tidied, [*tidied[1:], Line(0, "", True)], strict=False):
        with at_line(line.number):
            sheet.read(line, following)
    sheet.end_key()
    return sheet.drafts


def _without_decoration(text: str) -> str:
    text = re.sub(r"\s{2,}", lambda gap: "\t" if "\t" in gap[0] else " ", text.replace("**", ""))
    text = text.strip(" \t,;")
    return text[bullet.end() :] if (bullet := _BULLET.match(text)) else text


def _split_number(text: str) -> tuple[int | None, str]:
    """A question's number, and its text without that or a lead-in such as `Question:`."""
    number = None
    if found := _NUMBER.match(text):
        number, text = int(found[1] or found[2]), text[found.end() :]
    if lead := _LEAD_IN.match(text):
        rest = text[lead.end() :]
        if joins_words((split_stem(rest) or [rest])[0]):  # Not so in “Question: Answer ::”.
            text = rest
    return number, text


def _opens_choices(text: str) -> bool:
    """Whether this is choice A or 1, so that what comes before it is a stem."""
    before, labelled = split_labelled(text)
    if before or not labelled or position(labelled[0].label or "") != 0:
        return False
    return labelled[0].label == "a" or not split_stem(_split_number(text)[1])


def _is_bare_pair(text: str) -> bool:
    unmarked = not (_NUMBER.match(text) or split_stem(text) or split_labelled(text)[1])
    return unmarked and is_pair(text) and not is_heading(text)


class _Worksheet:
    def __init__(self) -> None:
        self.drafts: list[Draft] = []
        self._open: Draft | None = None
        """The question that can still take choices."""
        self._number: int | None = None
        """A number that stood on a line of its own, for the next stem."""
        self._key: list[Line] | None = None
        self._keyed = 0
        """How many questions came before the last key."""

    def read(self, line: Line, following: Line) -> None:
        if not has_words(line.text):
            if self._open and self._open.choices:  # A rule between questions.
                self._open = None
        elif not (self._read_key(line, following) or self._read_answer(line, following)):
            self.end_key()
            self._read_stem_or_choices(line, following)

    def end_key(self) -> None:
        if self._key:
            apply_key(self._key, self.drafts[self._keyed :])
            self._keyed = len(self.drafts)
        self._key = None

    def _read_key(self, line: Line, following: Line) -> bool:
        if self._key is not None:
            if is_key_line(line.text):
                stem = split_stem(line.text) or (
                    _opens_choices(following.text) and following.text[0] != "1"
                )
                self._key += [] if stem else [line]
                return not stem
            return is_heading(line.text) and not is_pair(line.text)
        entries = key_start(line.text)
        if entries is None or not self.drafts or not self.drafts[-1].choices:
            return False
        self._key, self._open = [replace(line, text=entries)] if entries else [], None
        return True

    def _read_answer(self, line: Line, following: Line) -> bool:
        last = self.drafts[-1] if self.drafts else None
        if last and last.choices and re.fullmatch(r"[a-zA-Z]", line.text) and not last.half:
            answer: str | None = line.text
        elif split_stem(line.text) or (
            is_pair(line.text)
            and _opens_choices(following.text)
            and len(line.text.split()[-1]) > 1
            and not (last and last.half)
        ):
            return False
        else:
            # “Answer: dry” names a one-word choice; elsewhere “key : lock” is a pair.
            expected = (
                last and not last.answer and (last.half or line.text[:7].lower() == "answer:")
            )
            answer = answer_in(line.text, among_pairs=not expected)
        if answer is None:
            return False
        if last:
            last.set_answer(Entry(line.number, answer))
        elif has_words(answer):
            return False
        self._open = None if last and last.choices else self._open
        return True

    def _read_stem_or_choices(self, line: Line, following: Line) -> None:
        number, text = _split_number(line.text)
        before, labelled = split_labelled(line.text)
        heads_choices = _opens_choices(following.text)
        if is_instruction(text) and not (labelled and not before and number is None):
            self._skip(text, number, following)
        elif labelled and not before and self._are_choices(labelled, text, heads_choices):
            self._add(line, labelled)
        elif (stem := split_stem(text)) and not (is_heading(text) and not is_pair(stem[0])):
            self._start(line, number, *stem)
        elif number is None and self._continues(line) and not heads_choices:
            self._read_unlabelled(line)
        elif not joins_words(text) or (
            is_heading(text) and self._is_title(text, number, following)
        ):
            self._skip(text, number, following)
        else:
            stem_text = split_labelled(text)[0]
            self._start(line, number, stem_text, text[len(stem_text) :])

    def _are_choices(self, labelled: list[Labelled], text: str, heads_choices: bool) -> bool:
        label = labelled[0].label or ""
        if label.isalpha():
            return not split_stem(labelled[0].text)
        if not self._open or heads_choices or split_stem(text):
            return False
        labels = [choice.label or "" for choice in self._open.choices + labelled]
        return all(map(str.isdigit, labels)) and labels[0] == "1" and labels.count(label) == 1

    def _continues(self, line: Line) -> bool:
        """Whether an unlabelled line lies inside the open question."""
        if not self._open:
            return False
        if not self._open.choices:
            return True
        lettered = self._open.choices[-1].label is not None
        return not line.after_gap and not (lettered and joins_words(line.text))

    def _read_unlabelled(self, line: Line) -> None:
        assert self._open
        text = line.text
        if not self._open.choices and not self._open.half:
            text = (
                self._open.take_half_pair(text)
                if not (joins_words(text) or is_heading(text))
                else text
            )
        sentence = len(text.split()) >= _SHORTEST_SENTENCE and not SEPARATOR.search(text)
        labelled = any(choice.label for choice in self._open.choices)
        if (sentence and labelled) or (is_heading(text) and not is_pair(text)):
            return
        self._add(line, split_unlabelled(text))

    def _is_title(self, text: str, number: int | None, following: Line) -> bool:
        """`Teacher: Student` is a title or a stem, by what follows it."""
        if not is_pair(text):
            return True
        if number is not None or (_opens_choices(following.text) and following.text[0] != "1"):
            return False
        if following.after_gap or not _is_bare_pair(following.text):
            return True
        if re.search(r"\S: ", following.text):
            return False
        raise InputError(
            f"{quoted(text)} may be a title or a stem. Put # before a title, or :: after a stem."
        )

    def _skip(self, text: str, number: int | None, following: Line) -> None:
        """Pass over a title or an instruction, unless it may be a stem that is badly written."""
        short = has_words(text) and len(text.split()) < _SHORTEST_SENTENCE
        heads_pairs = not following.after_gap and _is_bare_pair(following.text)
        doubtful = (short and not text.endswith(":")) or joins_words(text)
        if doubtful and not is_heading(text) and (heads_pairs or (short and number is not None)):
            raise InputError(
                f"{quoted(text)} is not a pair. Write a stem as bird:nest, or put # before a title."
            )
        if number is not None:
            self._number = number
        if self._open and (self._open.choices or number is not None):
            self._open = None

    def _start(self, line: Line, number: int | None, stem: str, rest: str) -> None:
        self._open = Draft(line.number, parse_pair(stem), number=number or self._number)
        self.drafts.append(self._open)
        self._number = None
        before, labelled = split_labelled(rest)
        before = self._open.take_half_pair(before)
        if self._open.half and not has_words(before.partition("(")[0]):
            before = before.strip("(). ")
        self._add(line, (split_unlabelled(before) if has_words(before) else []) + labelled)

    def _add(self, line: Line, choices: list[Labelled]) -> None:
        if not (draft := self._open):
            raise InputError(
                f"The choice {quoted(line.text)} follows no stem. "
                "Write one above it, as in bird : nest ::"
            )
        for choice in choices:
            text, answer = self._split_answer(choice, draft)
            if mark := _MARKED_RIGHT.search(text):
                text = answer = text[: mark.start()].strip()
            if text or choice.label:
                draft.add_choice(Entry(line.number, text, choice.label))
            if answer is not None:
                draft.set_answer(Entry(line.number, answer))

    @staticmethod
    def _split_answer(choice: Labelled, draft: Draft) -> tuple[str, str | None]:
        """A choice, and the `Answer: B` that may end its line."""
        for lead in ANSWER_LEAD.finditer(choice.text):
            before, rest = choice.text[: lead.start()].strip(), choice.text[lead.start() :]
            if before and (draft.half or joins_words(before)):
                return before, answer_in(rest, among_pairs=False)
            if (
                not before
                and not choice.label
                and (answer := answer_in(rest, among_pairs=not draft.half))
            ):
                return "", answer
        return choice.text, None
