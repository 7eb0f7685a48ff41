"""Slides made from what a lecturer types: questions, questions with a gap, or a pair."""

from dataclasses import replace

from msgspec import structs

from relsim_core.documents.decks.slides import (
    CompletionSlide,
    Method,
    PairSlide,
    QuestionSlide,
    SlideStep,
    SolvedSlide,
)
from relsim_core.errors import InputError
from relsim_core.text.files import TextFile
from relsim_core.text.gap_files import gaps_in_file
from relsim_core.text.gaps import has_gap
from relsim_core.text.lines import plain
from relsim_core.text.lone_pair import lone_pair
from relsim_core.text.notation import is_pair, joins_words
from relsim_core.text.pairs import Question
from relsim_core.text.questions.reading import questions_in


def slides_in(file: TextFile, method: Method) -> list[SolvedSlide]:
    """Unsolved, and in any form that the Solve page reads."""
    if pair := lone_pair(file.text):
        return [PairSlide(pair, method)]
    if gaps := gaps_in_file(file):
        return [CompletionSlide(gap, method) for gap in gaps]
    return [QuestionSlide(question, method) for question in questions_in(file)]


def slide_in(text: str, method: Method) -> SolvedSlide:
    """It also takes two bare words as a pair, and pairs with only spaces between them."""
    text = plain(text)
    if len(words := text.split()) > 1 and all(map(is_pair, words)):
        text = f"{words[0].rstrip(',;')} :: {'; '.join(word.rstrip(',;') for word in words[1:])}"
    elif len(words) == 2 and is_pair(":".join(words)):
        text = ":".join(words)
    if not (joins_words(text) or has_gap(text)):
        raise InputError("Put a colon between the two words of each pair, as in oar : boat.")
    slide, *others = slides_in(TextFile(text, "the typed text"), method)
    if others:
        raise InputError(f"That is {len(others) + 1} questions. Type one at a time.")
    return slide


def slide_from_room(text: str, method: Method) -> SolvedSlide:
    """With few steps, since the lecture is waiting. The paper preset has no bridges to show."""
    slide = slide_in(text, method)
    if isinstance(slide, PairSlide):
        return structs.replace(slide, skipped=(SlideStep.QUESTION,))
    if not isinstance(slide, QuestionSlide):
        return slide
    reasons = SlideStep.PATTERNS if method.preset == "paper" else SlideStep.BRIDGE
    kept = SlideStep.GUESS, reasons, SlideStep.ANSWER
    return structs.replace(slide, skipped=tuple(step for step in slide.STEPS if step not in kept))


def as_typed(slide: SolvedSlide) -> str:
    """One line that `retyped` reads. A question's key is left out."""
    if isinstance(slide, QuestionSlide):
        return f"{slide.question.stem} :: {'; '.join(map(str, slide.question.choices))}"
    if isinstance(slide, CompletionSlide) and slide.question.answers:
        return f"{slide.question} (answer: {'/'.join(slide.question.answers)})"
    return slide.heading


def retyped(slide: SolvedSlide, text: str) -> SolvedSlide:
    """The slide with other words, and with its notes, steps and method as they were."""
    new = structs.replace(slide_in(text, slide.method), notes=slide.notes, skipped=slide.skipped)
    if isinstance(slide, QuestionSlide) and isinstance(new, QuestionSlide):
        key = _key_after_edit(slide.question, new.question)
        question = replace(new.question, answer=key, group=slide.question.group)
        new = structs.replace(new, question=question)
    return slide if new.subject == slide.subject else new


def _key_after_edit(old: Question, new: Question) -> int | None:
    """The key follows its pair. If that pair alone was rewritten, the key keeps its place."""
    if new.answer is not None or old.answer is None:
        return new.answer
    if (pair := old.choices[old.answer]) in new.choices:
        return new.choices.index(pair)
    before, after = old.choices[: old.answer], old.choices[old.answer + 1 :]
    is_rewritten = new.choices[: old.answer] == before and new.choices[old.answer + 1 :] == after
    return old.answer if is_rewritten and len(new.choices) == len(old.choices) else None
