"""Takes questions with a gap to the solver, and shows what might fill it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from relsim_core import RelSimError
from relsim_core.analogy.completion.result import Completion
from relsim_core.errors import CancelledError
from relsim_core.text.gaps import GapQuestion
from relsim_core.text.lone_pair import lone_pair
from relsim_gui import theme
from relsim_gui.completion.tables import CandidatePatterns, GapCandidates
from relsim_gui.widgets.labels import Label, Paragraph, button, set_tone, span
from relsim_gui.widgets.layouts import ACROSS, Card, Splitter, column, row
from relsim_gui.widgets.links import offer, words_in
from relsim_gui.widgets.pair_links import PairsLabel
from relsim_gui.widgets.rows import Cell, Column
from relsim_gui.widgets.table import Table
from relsim_gui.workspace import Workspace


class CompletionView(QWidget):
    asked = Signal(object)
    """With the `GapQuestion` being completed."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._question: GapQuestion | None = None
        self.completion: Completion | None = None
        self.banner = _CompletionBanner()
        self.questions: Table[GapQuestion] = Table(
            "Questions with a gap",
            [Column(lambda each: Cell(*each.halves(), value=str(each)))],
            theme.TALL_ROW_HEIGHT,
        )
        self._list = Card(Label("Questions", bold=True), self.questions)
        self.candidates = GapCandidates()
        self.patterns = CandidatePatterns()
        self.candidates.allow_offensive.clicked.connect(self._complete)
        shares: dict[QWidget, int] = {self._list: 22, self.candidates: 56, self.patterns: 44}
        layout = column(self.banner, Splitter("completion", ACROSS, shares), gap=theme.GAP)
        layout.setStretch(1, 1)
        self.setLayout(layout)

        self.questions.row_selected.connect(lambda n: self._ask(self.questions.rows.rows[n]))
        self.candidates.table.row_selected.connect(self._show_candidate)
        self.banner.notes.linkActivated.connect(self._correct)
        self.banner.add_to_deck.clicked.connect(workspace.slide_wanted)
        workspace.changed.connect(self._complete)
        workspace.failed.connect(self._show_source_failure)

    def ask(self, questions: Sequence[GapQuestion]) -> None:
        """Completes the first, and lists them all if there are several."""
        self._list.setVisible(len(questions) > 1)
        self.questions.show_rows(questions)
        # Not `selectRow`, which does nothing while a list that was hidden has no width.
        self.questions.setCurrentIndex(self.questions.rows.index(0, 0))

    def leave(self) -> None:
        self._question = None
        self._workspace.tasks.drop(self)

    def _ask(self, question: GapQuestion) -> None:
        self._question = question
        self.asked.emit(question)
        self._show_message(str(question), "Looking for words that fit…")
        if self._workspace.engine:
            self._complete()
        else:
            self._workspace.ensure_open()

    def _complete(self) -> None:
        question, engine = self._question, self._workspace.engine
        if question and engine:
            self.banner.show_badge("Completing…")
            allow = self.candidates.allow_offensive.isChecked()
            self._workspace.tasks.start(
                self,
                f"Completing {question}",
                lambda progress: engine.solver.complete(question, progress, allow_offensive=allow),
                self._show_completion,
                self._show_failure,
            )

    def _show_completion(self, completion: Completion) -> None:
        if completion.candidates:
            self.completion = completion
            self.candidates.show_completion(completion)
        else:
            self._show_message("", "", "No word is offered. Try other words, or another source.")
            self.completion = completion
        self.banner.show_completion(completion)
        self._workspace.searched.emit(completion.searches)

    def _show_candidate(self, place: int) -> None:
        assert self.completion
        self.patterns.show_candidate(self.completion.candidates[place], self.completion)

    def _show_message(
        self, headline: str, message: str, blank: str = "This shows the words that fit the gap."
    ) -> None:
        self.completion = None
        self.banner.show_message(headline, message)
        self.candidates.say(blank)
        self.patterns.say("This shows the patterns behind the selected word.")

    def _show_failure(self, error: RelSimError) -> None:
        if isinstance(error, CancelledError):
            self._show_message("Cancelled", "Press Solve to try again.")
        else:
            self._show_message("Not completed", f"{error}\nPress Solve to try again.")
        self._workspace.searched.emit(None)

    def _show_source_failure(self, error: RelSimError) -> None:
        if self._question and not (self._workspace.engine or self._workspace.is_opening):
            self._show_failure(error)

    def _correct(self, address: str) -> None:
        if self._question:
            self._ask(self._question.corrected(*words_in(address)))


class _CompletionBanner(Card):
    def __init__(self) -> None:
        self.headline = PairsLabel(size=theme.HEADLINE, bold=True)
        self.badge = Label(size=theme.NOTE, bold=True, tone="neutral")
        self.reason = Paragraph()
        self.notes = Paragraph()
        self.notes.setTextFormat(Qt.TextFormat.RichText)
        self.notes.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.notes.setAccessibleName("Failures and unknown words")
        self.add_to_deck = button("Add to deck", "quiet", "Make a lecture slide of it (Ctrl+D)")
        top = row(self.headline, self.badge, self.add_to_deck)
        top.setStretch(0, 1)
        super().__init__(top, self.reason, self.notes)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def show_message(self, headline: str, message: str) -> None:
        self.headline.show_pairs(headline, ())
        self.add_to_deck.setEnabled(False)
        self.reason.setText(message)
        self.notes.say("")
        self.show_badge("")

    def show_badge(self, text: str, tone: str = "neutral") -> None:
        self.badge.say(text)
        set_tone(self.badge, tone)

    def show_completion(self, completion: Completion) -> None:
        best = completion.candidates[0].word if completion.candidates else "?"
        halves = completion.question.halves(best)
        self.show_message("", completion.reason)
        pairs = [pair for half in halves if (pair := lone_pair(half))]
        self.headline.show_pairs("  ::  ".join(halves), pairs)
        self.add_to_deck.setEnabled(True)
        failures = (span(f"Failed: {why}", theme.ERROR) for why in completion.searches.failures)
        self.notes.say("<br>".join((*failures, *map(offer, completion.unknown))))
        self.show_badge(*_badge(completion))


def _badge(completion: Completion) -> tuple[str, str]:
    """The badge's text and tone."""
    answers, rank = completion.question.answers, completion.answer_rank
    if not completion.candidates:
        return "No candidate", "bad"
    if not answers:
        return f"Best word: {completion.candidates[0].word}", "good"
    if rank is None:
        return f"The key, {answers[0]}, is not listed", "bad"
    return (
        ("Agrees with the key", "good") if rank == 1 else (f"The key is number {rank}", "neutral")
    )
