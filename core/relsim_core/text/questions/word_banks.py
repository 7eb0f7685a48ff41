"""Choices listed side by side, under one question or in a bank that several share."""

import re
from bisect import bisect
from dataclasses import dataclass, field

from relsim_core.text.headings import is_heading, is_instruction
from relsim_core.text.labels import Labelled, split_labelled, split_unlabelled
from relsim_core.text.lines import Line, LineError, quoted
from relsim_core.text.notation import joins_words, split_stem
from relsim_core.text.pairs import MAX_CHOICES
from relsim_core.text.questions.cues import split_number
from relsim_core.text.questions.drafts import QuestionDraft, WrittenChoice
from relsim_core.text.questions.keys import ANSWER_LEAD, key_start

_BANK = re.compile(r"(?:(?:word|answer) (?:bank|box|list)|words to use)(?:$| ?[:\-–—]\s*)", re.I)
_LIST_NAME = re.compile(r"(?:choices|options|choose from|possible answers):\s*(?=\S)", re.I)
_BETWEEN = re.compile(r"(?<=[\w)”\"'*✓])(?: {2,}| +[/•·–—-] +)(?=[\w(“\"'])")


@dataclass
class _Bank:
    line: int
    words: list[WrittenChoice] = field(default_factory=list)


class WordBanks:
    """Those of one worksheet."""

    def __init__(self) -> None:
        self._banks: list[_Bank] = []
        self._is_open = False

    def __bool__(self) -> bool:
        return bool(self._banks)

    def read(self, line: Line, typed: str) -> bool:
        """Returns whether the line belongs to a bank."""
        if (text := bank_start(line.text)) is not None:
            self._banks.append(_Bank(line.number))
        elif self._is_open and _continues(line, self._banks[-1]):
            text = line.text
        self._is_open = text is not None
        if text:
            spaced = with_wide_spaces(text, typed)
            listed = split_labelled(text)[1] or listed_choices(spaced, of_terms=True)
            self._banks[-1].words += [WrittenChoice(line.number, c.text, c.label) for c in listed]
        return self._is_open

    def share_among(self, drafts: list[QuestionDraft]) -> None:
        """Banks stand above their questions, unless the first one comes after a question."""
        waiting = [draft for draft in drafts if not draft.choices]
        starts = [bank.line for bank in self._banks]
        for draft in waiting if starts else []:
            place = bisect(starts, draft.line) - (starts[0] < waiting[0].line)
            for bank in self._banks[place : place + 1]:
                if len(bank.words) > MAX_CHOICES:
                    raise LineError(bank.line, f"The word bank has more than {MAX_CHOICES} words.")
                draft.choices = list(bank.words)


def bank_start(text: str) -> str | None:
    """The words on a bank's first line, or None if no bank starts here."""
    return text[found.end() :] if (found := _BANK.match(text)) else None


def _continues(line: Line, bank: _Bank) -> bool:
    if (bank.words and line.after_gap) or split_number(line.text)[0] is not None:
        return False
    is_prose = is_instruction(line.text) or is_heading(line.text) or line.text.endswith((".", ":"))
    is_question = "_" in line.text or split_stem(split_number(line.text)[1])
    is_answer = ANSWER_LEAD.match(line.text) or key_start(line.text) is not None
    return not (is_prose or is_question or is_answer)


def without_list_name(text: str) -> str:
    return text[found.end() :] if (found := _LIST_NAME.match(text)) else text


def with_wide_spaces(text: str, typed: str) -> str:
    """The end of a tidied line, spaced as it was typed."""
    words, typed_words = text.split(), re.findall(r"\S+\s*", typed.replace("**", ""))
    end = "".join(typed_words[-len(words) :]).strip()
    return end if words and end.split() == words else text


def listed_choices(text: str, *, of_terms: bool) -> list[Labelled]:
    """Wide spaces, slashes and dashes part them, as commas do."""
    if of_terms or text.count(":") > 1:
        if text[:1] + text[-1:] in ("()", "[]", "{}") and text.count(text[0]) == 1:
            text = text[1:-1]
        text = _BETWEEN.sub("\t", text)
        if of_terms and not re.search(r"[\s,;|]", text.strip()):
            text = text.replace("/", "\t")
    return split_unlabelled(text, of_terms=of_terms)


def refuse_run_together(draft: QuestionDraft) -> None:
    """A gap with the one choice `honey hive flower` is surely meant to have three."""
    if draft.half and len(draft.choices) == 1:
        (only,) = draft.choices
        if not (only.label or joins_words(only.text)) and len(only.text.split()) > 1:
            raise LineError(
                only.line,
                f"{quoted(only.text)} may be one choice or several. "
                "Put commas between the choices, or a) before a single one.",
            )
