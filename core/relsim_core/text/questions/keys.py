"""Answers: the `Answer: B` of one question, and the key that follows many."""

import re
from collections import defaultdict, deque

from relsim_core.text.labels import LABEL, Labelled
from relsim_core.text.lines import Line, LineError
from relsim_core.text.notation import has_words, joins_words
from relsim_core.text.questions.drafts import QuestionDraft, WrittenChoice

ANSWER_LEAD = re.compile(
    r"(?<!\S)[(\[]?(?:the )?(?:(?:correct|right) (?:answer|choice|option)|answer|ans\.?|correct"
    rf"|key|solution)(?: is\b(?! to\b):?| ?[:=]| [-–—]|(?= \(?{LABEL}[.)]?$)|(?= ?__))\s*",
    re.I,
)
_KEY_HEADING = re.compile(r"(?:answer key|answers|key|solutions)(?:$| ?[:\-–—]\s*)", re.I)
_ENTRY_NUMBER = re.compile(
    r"(?<![^\s,;])(?:q|question )?\(?([0-9]{1,4})(?: ?[.):=\-–]|(?=\s?[a-z]\b))", re.I
)
_LETTER_ENTRIES = re.compile(r"(?:[0-9]{1,4}[.):\- ]{0,3}\(?[a-z]\)?(?:[,;\s]+|$))+", re.I)
_LETTERS = re.compile(rf"(?:{LABEL}(?:[,;\s]+|$))+")


def answer_in(text: str, *, among_pairs: bool) -> str | None:
    """The answer that this text gives, if it gives one. `key : lock` may be a pair instead."""
    if not (lead := ANSWER_LEAD.match(text)):
        return None
    answer = text[lead.end() :].rstrip(")]" if text[0] in "([" else "")
    if not among_pairs or joins_words(answer) or not re.match(r"[^\W\d_]{2}", answer):
        return answer
    return None


def key_start(text: str) -> str | None:
    """The entries on the first line of an answer key, or None if no key starts here."""
    text = text.strip(" \t-=_*")
    if heading := _KEY_HEADING.match(text):
        entries = text[heading.end() :]
        several = _LETTERS.fullmatch(entries) and len(entries) > 2
        return entries if not entries or several or _ENTRY_NUMBER.match(entries) else None
    return text if _LETTER_ENTRIES.fullmatch(text) else None


def is_key_line(text: str) -> bool:
    return bool(_ENTRY_NUMBER.match(text) or _LETTERS.fullmatch(text))


def apply_key(key: list[Line], drafts: list[QuestionDraft]) -> None:
    """Give the questions their answers: by number, or in order if the key has no numbers."""
    if not any(_ENTRY_NUMBER.match(line.text) for line in key):
        answers = [
            WrittenChoice(line.number, a) for line in key for a in re.findall(r"\w+", line.text)
        ]
        if answers and len(answers) != len(drafts):
            cause = f"The key has {len(answers)} answers for {len(drafts)} questions."
            raise LineError(key[0].number, cause)
        for draft, answer in zip(drafts, answers, strict=False):
            draft.set_answer(answer)
        return
    # Numbers may start again in each part of a worksheet.
    waiting: defaultdict[int, deque[QuestionDraft]] = defaultdict(deque)
    for place, draft in enumerate(drafts, 1):
        waiting[draft.number or place].append(draft)
    for line in key:
        before, *entries = _ENTRY_NUMBER.split(line.text)
        if has_words(before):
            raise LineError(line.number, "This answer has no question number, as the others do.")
        for number, text in zip(map(int, entries[::2]), entries[1::2], strict=True):
            if not waiting[number]:
                raise LineError(line.number, f"The key has no question {number} left to answer.")
            waiting[number].popleft().set_answer(WrittenChoice(line.number, text.strip()))


def split_answer(choice: Labelled, draft: QuestionDraft) -> tuple[str, str | None]:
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
