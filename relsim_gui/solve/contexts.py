"""The text in which the selected pattern was seen."""

from PySide6.QtWidgets import QWidget

from relsim_core.analogy.explain.concordance import ConcordanceLine
from relsim_core.analogy.method.symmetries import SymmetryScore
from relsim_core.documents.figures import counted
from relsim_core.evidence.source import SourceInfo
from relsim_core.tasks.progress import Progress
from relsim_gui import theme
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import Paragraph, span
from relsim_gui.widgets.layouts import column
from relsim_gui.widgets.paragraph_list import ParagraphList
from relsim_gui.widgets.rows import Cell
from relsim_gui.workspace import Engine

_ONLY_PHRASES = " A pack has phrases, not sentences."


class ContextSearch(QWidget):
    """Searches on a worker. A subclass lays out the lines."""

    _source: SourceInfo

    def __init__(self, tasks: Tasks, content: QWidget) -> None:
        super().__init__()
        self._tasks = tasks
        self.caption = Paragraph(size=theme.SMALL, tone="muted")
        self.state = EmptyState(content)

    def show_lines(self, lines: list[ConcordanceLine]) -> None:
        raise NotImplementedError

    def search(self, engine: Engine, score: SymmetryScore, pattern: str) -> None:
        limits = "" if engine.source.info.has_sentences else _ONLY_PHRASES

        def find(progress: Progress) -> list[ConcordanceLine]:
            occurrences = engine.solver.occurrences(score, pattern, progress)
            return [ConcordanceLine.of(occurrence, pattern) for occurrence in occurrences]

        def show(lines: list[ConcordanceLine]) -> None:
            if not lines:
                self.say(f"No text matches “{pattern}” word for word. Try another pattern.{limits}")
                return
            self._source = engine.source.info
            self.show_lines(lines)
            found = counted(len(lines), "context")
            self.caption.say(f"{found} of “{pattern}” in {self._source.name}.{limits}")
            self.state.say("")

        self.say(f"Searching for “{pattern}”…")
        self._tasks.start(
            self,
            "Finding contexts",
            find,
            show,
            lambda error: self.say(f"{error} Select another pattern, or solve again."),
        )

    def say(self, message: str) -> None:
        self._tasks.drop(self)
        self.caption.say("")
        self.state.say(message)

    def origin(self, line: ConcordanceLine) -> str:
        """The caption names the source, so a phrase with no finer origin gives its count."""
        context = line.occurrence.context
        is_phrase = context.origin == self._source.name
        return counted(context.times, "time") if is_phrase else context.origin


class Contexts(ContextSearch):
    def __init__(self, tasks: Tasks) -> None:
        self.view: ParagraphList[ConcordanceLine] = ParagraphList("Contexts", self._cell)
        super().__init__(tasks, self.view)
        self.setLayout(column(self.caption, self.state))

    def show_lines(self, lines: list[ConcordanceLine]) -> None:
        self.view.rows.show(lines)
        self.view.scrollToTop()

    def _cell(self, line: ConcordanceLine) -> Cell:
        occurrence = line.occurrence
        html = (
            span(line.before and f"{line.before} ")
            + span(line.match, style=f"background-color:{theme.MATCH}")
            + span(f" {line.after}")
            + "<br>"
            + span(self.origin(line), theme.MUTED, theme.SMALL)
            + (span(f" · {line.remark}", theme.BORROWED, theme.SMALL) if line.remark else "")
        )
        detail = f"{line.remark or occurrence.pair} · {occurrence.context.origin}"
        return Cell(occurrence.context.text, detail, html=html)
