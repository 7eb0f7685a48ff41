"""Questions as people type them: worksheets, sentences, one-liners and bare lists of pairs.

What a line is depends on its neighbours: `2. ink : pen` may be a stem or a choice. A line is
skipped only where it cannot be part of a question.
"""

import re
from dataclasses import replace

from relsim_core.errors import InputError
from relsim_core.text.headings import is_heading, is_instruction
from relsim_core.text.labels import Labelled, split_labelled
from relsim_core.text.lines import Line, at_line, quoted
from relsim_core.text.notation import (
    SEPARATOR,
    has_words,
    is_pair,
    joins_words,
    parse_pair,
    split_stem,
)
from relsim_core.text.questions.cues import (
    SHORTEST_SENTENCE,
    is_title,
    may_be_stem,
    opens_choices,
    spaced_as_prose,
    split_number,
    title_or_pair,
    without_decoration,
)
from relsim_core.text.questions.drafts import QuestionDraft, WrittenChoice
from relsim_core.text.questions.keys import (
    answer_in,
    apply_key,
    is_key_line,
    key_start,
    split_answer,
)
from relsim_core.text.questions.layout import Layout
from relsim_core.text.questions.markdown import answer_by_bold, with_ticks
from relsim_core.text.questions.numerals import without_numerals
from relsim_core.text.questions.word_banks import (
    WordBanks,
    listed_choices,
    refuse_run_together,
    with_wide_spaces,
    without_list_name,
)
from relsim_core.text.questions.wording import reworded_half

_MARKED_RIGHT = re.compile(r"(?:[*✓✔✅]\ufe0f?|[(\[](?:correct|correct answer|answer)[)\]])$", re.I)


def read_worksheet(lines: list[Line]) -> Layout:
    lines = with_ticks(lines)
    tidied = without_numerals([replace(line, text=without_decoration(line.text)) for line in lines])
    sheet = _Worksheet({line.number: line.text for line in lines})
    for line, following in zip(tidied, [*tidied[1:], Line(0, "", True)], strict=False):
        with at_line(line.number):
            sheet.read(line, following)
    sheet.banks.share_among(sheet.drafts)
    sheet.end_key()
    for draft in sheet.drafts:
        refuse_run_together(draft)
    if answer_by_bold(lines, sheet.drafts):
        sheet.layout.notes.append("A choice in bold was taken as the answer.")
    if sheet.banks:
        sheet.layout.form += " with a word bank"
    return sheet.layout


class _Worksheet:
    def __init__(self, typed: dict[int, str]) -> None:
        self._typed = typed
        self.layout = Layout("a worksheet")
        self.drafts = self.layout.drafts
        self.banks = WordBanks()
        self._open: QuestionDraft | None = None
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
        elif self.banks.read(line, self._typed[line.number]):
            self._open = None
        elif not (self._read_key(line, following) or self._read_answer(line, following)):
            self.end_key()
            if self._open and not self._open.choices:
                line = replace(line, text=without_list_name(line.text))
            self._read_stem_or_choices(line, following)

    def end_key(self) -> None:
        if self._key:
            apply_key(self._key, self.drafts[self._keyed :])
            self._keyed = len(self.drafts)
        self._key = None

    def _listed(self, line: Line, text: str, *, of_terms: bool) -> list[Labelled]:
        return listed_choices(with_wide_spaces(text, self._typed[line.number]), of_terms=of_terms)

    def _read_key(self, line: Line, following: Line) -> bool:
        if self._key is not None:
            if is_key_line(line.text):
                stem = split_stem(line.text) or (
                    opens_choices(following.text) and following.text[0] != "1"
                )
                self._key += [] if stem else [line]
                return not stem
            return is_heading(line.text) and not is_pair(line.text)
        entries = key_start(line.text)
        if entries is None or not self.drafts or not (self.drafts[-1].choices or self.banks):
            return False
        self._key, self._open = [replace(line, text=entries)] if entries else [], None
        return True

    def _read_answer(self, line: Line, following: Line) -> bool:
        if not self.drafts or split_stem(line.text):
            return False
        last, text = self.drafts[-1], line.text
        if last.choices and not last.half and re.fullmatch(r"[a-zA-Z]", text):
            text = f"Answer: {text}"
        # “Answer: dry” names a choice, but “key : lock” is a pair, as is whatever heads choices.
        due = not last.answer and not opens_choices(following.text)
        may_be_word = due and (last.half or text.lower().startswith("answer:"))
        if (answer := answer_in(text, among_pairs=not may_be_word)) is None:
            return False
        last.set_answer(WrittenChoice(line.number, answer))
        if last.choices:
            self._open = None
        return True

    def _read_stem_or_choices(self, line: Line, following: Line) -> None:
        number, text = split_number(line.text)
        before, labelled = split_labelled(line.text)
        heads_choices = opens_choices(following.text)
        if is_instruction(text) and not (labelled and not before and number is None):
            self._skip(line, text, number, following)
        elif labelled and not before and self._are_choices(labelled, text, heads_choices):
            self._add(line, labelled)
        elif stem := split_stem(text):
            self._start(line, number, *stem)
        elif number is None and self._continues(line, heads_choices):
            self._read_unlabelled(line)
        elif not joins_words(text) or (is_heading(text) and is_title(text, number, following)):
            self._skip(line, text, number, following)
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

    def _ends_stem(self, text: str) -> bool:
        """Whether it is the `bee : ?` of a stem that runs on to a second line."""
        is_due = self._open and not (self._open.choices or self._open.half or is_heading(text))
        return bool(
            is_due and SEPARATOR.search(half := reworded_half(text)) and not joins_words(half)
        )

    def _continues(self, line: Line, heads_choices: bool) -> bool:
        """Whether an unlabelled line lies inside the open question."""
        if not self._open or heads_choices:
            return self._ends_stem(line.text) and not is_instruction(line.text)
        if not self._open.choices:
            return not (self.banks and self._open.half)
        lettered = self._open.choices[-1].label is not None
        return not line.after_gap and not (lettered and joins_words(line.text))

    def _read_unlabelled(self, line: Line) -> None:
        assert self._open
        draft, text = self._open, line.text
        if is_heading(text):
            if not is_pair(text):
                self.layout.skip(line.number, text)
                return
            if draft.choices and not spaced_as_prose(draft.choices[-1].text):
                raise title_or_pair(text)
        elif self._ends_stem(text):
            text = draft.take_half_pair(reworded_half(text))
        sentence = len(text.split()) >= SHORTEST_SENTENCE and not SEPARATOR.search(text)
        if sentence and any(choice.label for choice in draft.choices):
            self.layout.skip(line.number, text)
        else:
            self._add(line, self._listed(line, text, of_terms=bool(draft.half)))

    def _skip(self, line: Line, text: str, number: int | None, following: Line) -> None:
        """Pass over a title or an instruction, unless it may be a question badly written."""
        is_doubtful = may_be_stem(text, number, following, has_begun=bool(self.drafts))
        if has_words(text) and not is_heading(text) and is_doubtful:
            raise InputError(
                f"{quoted(text)} is not a pair. Write a stem as bird:nest, or put # before a title."
            )
        if has_words(text):
            self.layout.skip(line.number, line.text)
        if number is not None:
            self._number = number
        if self._open and (self._open.choices or number is not None):
            self._open = None

    def _start(self, line: Line, number: int | None, stem: str, rest: str) -> None:
        self._open = QuestionDraft(line.number, parse_pair(stem), number=number or self._number)
        self.drafts.append(self._open)
        self._number = None
        before, labelled = split_labelled(rest)
        before = self._open.take_half_pair(before)
        if self._open.half and not has_words(before.partition("(")[0]):
            before = before.strip("(). ")
        listed = self._listed(line, before.strip(), of_terms=bool(self._open.half))
        self._add(line, (listed if has_words(before) else []) + labelled)

    def _add(self, line: Line, choices: list[Labelled]) -> None:
        if not (draft := self._open):
            raise InputError(
                f"The choice {quoted(line.text)} follows no stem. "
                "Write one above it, as in bird : nest ::"
            )
        for choice in choices:
            text, answer = split_answer(choice, draft)
            if mark := _MARKED_RIGHT.search(text):
                text = answer = text[: mark.start()].strip()
            if text or choice.label:
                draft.add_choice(WrittenChoice(line.number, text, choice.label))
            if answer is not None:
                draft.set_answer(WrittenChoice(line.number, answer))
