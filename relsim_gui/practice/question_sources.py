"""Where the page's questions come from. Each function here runs on a worker."""

from collections.abc import Sequence
from pathlib import Path

from relsim_core import InputError, Question
from relsim_core.documents.decks import Deck
from relsim_core.documents.figures import counted
from relsim_core.documents.practice.generator import generate_questions
from relsim_core.documents.practice.question_set import QuestionSet
from relsim_core.documents.quizzes.explanation import has_alternatives
from relsim_core.documents.quizzes.opening import titled_questions
from relsim_core.tasks.progress import Progress
from relsim_core.text.questions import parse_questions

TitledSet = tuple[str, QuestionSet]


def generated(
    count: int, level: str, bridge: str, seed: int | None, progress: Progress
) -> TitledSet:
    made = generate_questions(count, level, bridge, seed, progress)
    origin = f"Machine-made: {level}, seed {made[0].seed}"
    if bridge.strip():  # A typed sentence is taken for the nearest bridge, so say which.
        templates = {each.bridge.template for each in made}
        origin += f", on “{templates.pop() if len(templates) == 1 else bridge.strip()}”"
    return "Word analogies", QuestionSet(origin).extended(each.question for each in made)


def from_file(path: Path) -> TitledSet:
    title, questions = titled_questions(path)
    return title, _usable(path.name, questions)


def restored(title: str, origin: str, lines: str) -> TitledSet:
    return title, QuestionSet(origin, is_edited=True).extended(parse_questions(lines))


def from_deck(deck: Deck) -> TitledSet:
    return deck.title, _usable("the deck", deck.questions)


def _usable(source: str, questions: Sequence[Question]) -> QuestionSet:
    kept, origin = list(filter(has_alternatives, questions)), f"From {source}"
    if not kept:
        raise InputError(f"There is no question with two or more choices in {source}.")
    if left_out := len(questions) - len(kept):
        origin += f", without {counted(left_out, 'question')} with only one choice"
    return QuestionSet(origin).extended(kept)
