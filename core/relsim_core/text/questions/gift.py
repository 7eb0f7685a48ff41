"""Moodle's GIFT: `::title:: question { =right ~wrong #feedback }`."""

import re
from contextlib import suppress

from relsim_core.errors import InputError
from relsim_core.text.lines import LineError, at_line, plain
from relsim_core.text.notation import joins_words
from relsim_core.text.pairs import Pair, choice_letter
from relsim_core.text.questions.drafts import QuestionDraft, WrittenChoice
from relsim_core.text.questions.layout import Layout
from relsim_core.text.questions.prompts import draft_asking, without_html

_ESCAPED = {mark: chr(0xFDD0 + place) for place, mark in enumerate("~=#{}:\\n")}
"""Unicode sets these characters aside for a program's own use. They stand in for escapes."""
_UNESCAPED = str.maketrans(
    {stand_in: mark.replace("n", "\n") for mark, stand_in in _ESCAPED.items()}
)
_ESCAPE = re.compile(r"\\([~=#{}:\\n])")
_SIGN = re.compile(r"\{\s*+[=~]|^[ \t]*+(?:\$CATEGORY:|::[^\n]+::)", re.I | re.M)
_BRACES = re.compile(r"\{([^{}]*+)\}([^\n{}]*+)")
_CATEGORY = re.compile(r"^[ \t]*\$CATEGORY:(.*)", re.I | re.M)
_CONTEXT = re.compile(r"^(?:\$\w+\$(?:/|$))?(?:top(?:/|$))?")
_TITLE = re.compile(r"^[ \t]*::(.*?)::", re.M)
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]", re.I)
_ANSWER = re.compile(r"([=~])\s*(?:%(-?\d{1,3}(?:\.\d+)?)%)?([^=~#]*)[^=~]*")


def is_gift(lines: list[str]) -> bool:
    text = _without_comments(lines)
    is_json = re.match(r'[\s\[]*+\{\s*+"', text)
    return "{" in text and not is_json and bool(_SIGN.search(text))


def read_gift(lines: list[str]) -> Layout:
    text = _ESCAPE.sub(lambda escape: _ESCAPED[escape[1]], _without_comments(lines))
    layout, group, line, end = Layout("Moodle's GIFT"), None, 1, 0
    for braces in _BRACES.finditer(text):
        before = text[end : braces.start()]
        _refuse_stray_brace(before, line)
        for category in _CATEGORY.findall(before):
            group = _CONTEXT.sub("", _text(category)).replace("//", "/") or None
        before = _CATEGORY.sub("", before)
        # Text with no answers of its own is a description, which the next title ends.
        start = max((title.start() for title in _TITLE.finditer(before)), default=0)
        _skip_description(layout, before[:start], line)
        first_line = line + before.count("\n", 0, len(before) - len(before[start:].lstrip()))
        line += before.count("\n")
        if kind := _other_kind(braces[1]):
            layout.skipped_lines[first_line] = kind
        else:
            with at_line(first_line):
                draft, is_plain = _draft(first_line, before[start:], braces[2])
                draft.group = group
                _add_answers(draft, braces[1], line, is_plain)
            layout.drafts.append(draft)
        line, end = line + braces[0].count("\n"), braces.end()
    _refuse_stray_brace(text[end:], line)
    _skip_description(layout, _CATEGORY.sub("", text[end:]), line)
    return layout


def _without_comments(lines: list[str]) -> str:
    return "\n".join("" if line.lstrip().startswith("//") else line for line in lines)


def _refuse_stray_brace(text: str, line: int) -> None:
    if stray := re.search(r"[{}]", text):
        cause = f"This “{stray[0]}” has no partner. Put a question's choices between {{ and }}."
        raise LineError(line + text.count("\n", 0, stray.start()), cause)


def _skip_description(layout: Layout, text: str, line: int) -> None:
    if words := re.search(r"\w", text):
        layout.skipped_lines[line + text.count("\n", 0, words.start())] = "text with no choices"


def _other_kind(answers: str) -> str | None:
    """What a question is, if it is not one of multiple choice."""
    answers = answers.partition("####")[0].strip()
    if not answers:
        return "an essay question"
    if answers.startswith("#"):
        return "a numerical question"
    if re.match(r"(?i)(?:t|f|true|false)\s*(?:#|$)", answers):
        return "a true-or-false question"
    if "~" in answers:
        return None
    if "->" in answers:
        return "a matching question"
    is_one_pair = answers.count("=") == 1 and joins_words(_text(answers))
    return None if is_one_pair else "a short-answer question"


def _draft(line: int, before: str, after: str) -> tuple[QuestionDraft, bool]:
    """Also whether its text is marked as plain, which holds for its choices too."""
    title = _TITLE.match(before := before.lstrip())
    written = before[title.end() :] if title else before
    # Choices in the middle of a sentence stand where its word is missing.
    prompt = _text(f"{written} ___ {after}" if after.strip() else written)
    is_plain = written.lstrip().lower().startswith("[plain]")
    if is_plain and prompt.endswith(" :: ?") and (stem := _literal_pair(prompt[: -len(" :: ?")])):
        return QuestionDraft(line, stem), is_plain
    try:
        return draft_asking(line, prompt), is_plain
    except InputError:
        if title and not joins_words(prompt):
            with suppress(InputError):
                return draft_asking(line, _text(title[1])), is_plain
        raise


def _add_answers(draft: QuestionDraft, answers: str, line: int, is_plain: bool) -> None:
    answers, weights, counted = answers.partition("####")[0], [], 0
    if not answers.lstrip().startswith(("=", "~")):
        raise InputError("Each choice must start with = if it is right, or else with ~.")
    for answer in _ANSWER.finditer(answers):
        line, counted = line + answers.count("\n", counted, answer.start()), answer.start()
        with at_line(line):
            text = plain(" ".join(_text(answer[3], is_plain).split()))
            pair = _literal_pair(text) if is_plain else None
        draft.add_choice(WrittenChoice(line, text, pair=pair))
        weights.append(float(answer[2] or (100 if answer[1] == "=" else 0)))
    if (best := max(weights)) > 0:
        if weights.count(best) > 1:
            raise InputError(f"{draft.stem} has more than one right choice.")
        draft.set_answer(WrittenChoice(line, choice_letter(weights.index(best))))


def _literal_pair(text: str) -> Pair | None:
    """In plain text, as `relsim quiz` writes it, a term may hold any sign: `10:30 : time`."""
    terms = text.split(" : ")
    return Pair(*map(plain, terms)) if len(terms) == 2 else None


def _text(written: str, is_plain: bool = False) -> str:
    mark = _FORMAT.match(written)
    text = written[mark.end() if mark else 0 :].translate(_UNESCAPED)
    is_plain = mark[1].lower() == "plain" if mark else is_plain
    return text.strip() if is_plain else without_html(text)
