"""Writing questions to hand out, in the form that the file's ending names."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from relsim_core.analogy.solver import Solver
from relsim_core.documents.figures import counted
from relsim_core.documents.quizzes.explanation import Explanation, explain_all, has_alternatives
from relsim_core.documents.quizzes.gift import gift_text
from relsim_core.documents.quizzes.pdf import key_pdf, worksheet_pdf
from relsim_core.documents.quizzes.web_page import quiz_page
from relsim_core.errors import InputError
from relsim_core.storage.atomic import save_whole
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Question

_FORMATS = {".html": "html", ".htm": "html", ".pdf": "pdf", ".gift": "gift"}
_MOST_NAMED = 8


@dataclass(frozen=True)
class QuizSummary:
    page: str
    format: str
    key: bool
    questions: int
    machine_made: int
    without_key: int
    left_out: int
    """Comparisons of two pairs, which have nothing to choose between."""
    disagreements: list[int] | None
    """The numbers of the questions whose key the model does not pick. None if it was not asked."""

    def warnings(self) -> list[str]:
        said = []
        if self.left_out:
            said.append(f"Left out {counted(self.left_out, 'question')} with only one choice.")
        if self.without_key and self.disagreements is not None:
            said.append(
                f"There is no key to {counted(self.without_key, 'question')}, so the model's pick "
                "is shown, and marked as such."
            )
        if numbers := self.disagreements:
            named = ", ".join(map(str, numbers[:_MOST_NAMED]))
            more = "…" if len(numbers) > _MOST_NAMED else ""
            said.append(
                f"The model disagrees with the key of {counted(len(numbers), 'question')} "
                f"(number {named}{more}). The key rules, but check the explanations."
            )
        return said


def quiz_format(path: Path) -> str:
    if path.suffix.lower() not in _FORMATS:
        raise InputError(f"{path} must end in .html, .pdf or .gift, which chooses the format.")
    return _FORMATS[path.suffix.lower()]


def write_quiz(
    given: Sequence[Question],
    title: str,
    path: Path,
    solver: Solver,
    progress: Progress,
    *,
    is_key: bool = False,
) -> QuizSummary:
    """With `is_key`, a PDF or HTML file is the key instead of the quiz. GIFT always holds both."""
    kind, questions = quiz_format(path), list(filter(has_alternatives, given))
    if not questions:
        raise InputError("There is no question with two or more choices to hand out.")
    unkeyed = [question for question in questions if question.answer is None]
    if kind == "gift" and unkeyed:
        raise InputError(
            f"Moodle needs a key to every question, and there is none to {unkeyed[0].stem}"
            + (f" or to {len(unkeyed) - 1} more." if len(unkeyed) > 1 else ".")
            + " Mark the right choice, or remove the question."
        )
    # A title that comes from a file's name may hold bytes that are no text.
    title = title.encode(errors="replace").decode().strip() or "Word analogies"
    if kind == "pdf" and not is_key:
        content, disagreements = worksheet_pdf(questions, title), None
    else:
        explanations = explain_all(questions, solver, progress)
        content = _explained(explanations, title, kind, is_key)
        disagreements = [n for n, each in enumerate(explanations, 1) if each.answer != each.pick]
    progress.check()
    save_whole(path, content)
    return QuizSummary(
        page=str(path),
        format=kind,
        key=is_key,
        questions=len(questions),
        machine_made=sum(question.is_machine_made for question in questions),
        without_key=len(unkeyed),
        left_out=len(given) - len(questions),
        disagreements=disagreements,
    )


def _explained(explanations: list[Explanation], title: str, kind: str, is_key: bool) -> bytes:
    if kind == "pdf":
        return key_pdf(explanations, title)
    if kind == "gift":
        return gift_text(explanations).encode()
    return quiz_page(explanations, title, is_key=is_key).encode()
