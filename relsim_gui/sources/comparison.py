"""One question, answered from two sources."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QSizePolicy, QWidget

from relsim_core import Question, Solver, Verdict
from relsim_core.documents.figures import FAILED, signed
from relsim_core.errors import CancelledError, InputError, RelSimError
from relsim_core.evidence.saved import SavedSource
from relsim_core.evidence.source import EvidenceSource
from relsim_core.tasks.progress import Progress
from relsim_core.text.questions import parse_questions
from relsim_gui import theme
from relsim_gui.sources.source_list import SourceList
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import button, span
from relsim_gui.widgets.layouts import DOWN, Splitter, column, row
from relsim_gui.widgets.paragraph_list import ParagraphList
from relsim_gui.widgets.rows import Cell, Column
from relsim_gui.widgets.table import Table

_HINT = "See how two sources answer one question, under the preset and encoder in use."


class SourceComparison(QWidget):
    def __init__(self, source_list: SourceList) -> None:
        super().__init__()
        self._source_list, self._workspace = source_list, source_list.workspace
        self._outcomes: list[tuple[SavedSource, Verdict | str]] = []
        self.question = QLineEdit(placeholderText="puppy:dog :: hoof:pony, kitten:cat")
        self.question.setAccessibleName("The question to compare")
        self.sources = QComboBox(), QComboBox()
        for box, place in zip(self.sources, ("first", "second"), strict=True):
            box.setAccessibleName(f"The {place} source")
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.run = button("Compare")
        self.table: Table[int] = Table("Decisions by source", [Column(lambda _: Cell(""))])
        self.reasons: ParagraphList[tuple[SavedSource, Verdict | str]]
        self.reasons = ParagraphList("Verdicts by source", _reason)
        both = Splitter("sources/comparison", DOWN, {self.table: 6, self.reasons: 5})
        self.state = EmptyState(both, _HINT)
        choosing = row(*self.sources, self.run)
        for box in self.sources:
            choosing.setStretchFactor(box, 1)
        self.setLayout(column(self.question, choosing, self.state))
        self.question.returnPressed.connect(self._compare)
        self.run.clicked.connect(self._compare)
        source_list.changed.connect(self._list_sources)

    def showEvent(self, event: QShowEvent) -> None:
        """Offers the question from Solve, until the user types another."""
        if (asked := self._workspace.question) and not self.question.isModified():
            self.question.setText(f"{asked.stem} :: {', '.join(map(str, asked.choices))}")
            self.question.setCursorPosition(0)

    def _list_sources(self) -> None:
        names = [each.name for each in self._source_list.sources]
        for box, default in zip(self.sources, (0, len(names) - 1), strict=True):
            place = box.currentIndex()
            is_chosen = place != (0 if box is self.sources[0] else box.count() - 1)
            kept = box.currentText() if is_chosen else ""
            box.clear()
            box.addItems(names)
            box.setCurrentIndex(names.index(kept) if kept in names else default)

    def _compare(self) -> None:
        self._workspace.tasks.drop(self)
        try:
            questions = parse_questions(
                self.question.text().strip() or self.question.placeholderText(), "the question"
            )
            if len(questions) > 1:
                raise InputError("Give one question: a stem, then its choices.")
        except RelSimError as error:
            self.state.say(str(error))
            return
        chosen = [self._source_list.sources[box.currentIndex()] for box in self.sources]
        self._outcomes = [(source, "Waiting…") for source in chosen]
        self._solve(questions[0], 0)

    def _solve(self, question: Question, place: int) -> None:
        self._show(question)
        if place == len(self._outcomes):
            return
        engine, preset = self._workspace.engine, self._workspace.preset
        encoder, svm = (engine.solver.encoder, engine.svm) if engine else (None, None)

        def work(source: EvidenceSource, progress: Progress) -> Verdict:
            solver = Solver(source, preset, encoder=encoder, svm=svm)
            return solver.solve(question, progress=progress)

        def done(verdict: Verdict) -> None:
            self._outcomes[place] = self._outcomes[place][0], verdict
            self._workspace.searched.emit(verdict.searches)
            self._solve(question, place + 1)

        def failed(error: RelSimError) -> None:
            end = len(self._outcomes) if isinstance(error, CancelledError) else place + 1
            self._outcomes[place:end] = [(s, str(error)) for s, _ in self._outcomes[place:end]]
            self._solve(question, end)

        self._source_list.search(self, self._outcomes[place][0], work, done, failed)

    def _show(self, question: Question) -> None:
        pairs = question.choices
        columns = [Column[int](lambda n: Cell(str(pairs[n]), about=pairs[n]), str(question.stem))]
        columns += [
            Column(partial(_decision, outcome), source.name, "decision value")
            for source, outcome in self._outcomes
        ]
        self.table.show_rows(range(len(question.choices)), columns)
        self.reasons.rows.show(list(self._outcomes))
        self.state.say("")


def _decision(outcome: Verdict | str, place: int) -> Cell:
    if isinstance(outcome, str):
        return Cell("", tip=outcome)
    choice, is_pick = outcome.choices[place], place == outcome.pick
    if choice.decision is None:
        return Cell(FAILED, ink=theme.ERROR)
    mark = "  the pick" if is_pick else ""
    if not choice.groups_used:
        return Cell("no evidence" + mark, ink=theme.MUTED)
    ink = theme.ACCENT_DARK if is_pick else theme.INK
    text = signed(choice.decision) + mark
    return Cell(text, ink=ink, bold=is_pick, value=choice.decision)


def _reason(entry: tuple[SavedSource, Verdict | str]) -> Cell:
    source, outcome = entry
    reason, notes = outcome, ""
    if isinstance(outcome, Verdict):
        reason, notes = outcome.reason, " ".join((*outcome.searches.failures, *outcome.notes))
    html = span(f"{source.name}. ", style="font-weight:bold") + span(f"{reason} ")
    return Cell(source.name, f"{reason} {notes}", html=html + span(notes, theme.MUTED, theme.SMALL))
