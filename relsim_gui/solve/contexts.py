"""The text in which the selected pattern was seen."""

from PySide6.QtWidgets import QWidget

from relsim_core.analogy.explain.concordance import ConcordanceLine
from relsim_core.analogy.explain.pattern_sentences import PatternSentence, pattern_sentences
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
from relsim_gui.widgets.sentence_text import origin_of, sentence_html
from relsim_gui.workspace import Engine

_ONLY_PHRASES = " A pack counts phrases, not sentences."
_Found = tuple[list[ConcordanceLine], list[PatternSentence]]


class ContextSearch(QWidget):
    """Searches on a worker. A subclass lays out the lines."""

    _source: SourceInfo

    def __init__(self, tasks: Tasks, content: QWidget) -> None:
        super().__init__()
        self._tasks = tasks
        self.caption = Paragraph(size=theme.SMALL, tone="muted")
        self.state = EmptyState(content)
        self.sentences: list[PatternSentence] = []
        """Bundled ones, for a source that has none of its own."""

    def show_lines(self, lines: list[ConcordanceLine]) -> None:
        raise NotImplementedError

    def search(self, engine: Engine, score: SymmetryScore, pattern: str) -> None:
        limits = "" if engine.source.info.has_sentences else _ONLY_PHRASES

        def find(progress: Progress) -> _Found:
            occurrences = engine.solver.occurrences(score, pattern, progress)
            lines = [ConcordanceLine.of(occurrence, pattern) for occurrence in occurrences]
            return lines, pattern_sentences(score, pattern, engine.source) if limits else []

        def show(both: _Found) -> None:
            lines, self.sentences = both
            if not (lines or self.sentences):
                self.say(f"No text matches “{pattern}” word for word. Try another pattern.")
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
        self.view: ParagraphList[ConcordanceLine | PatternSentence] = ParagraphList(
            "Contexts", self._cell
        )
        super().__init__(tasks, self.view)
        self.setLayout(column(self.caption, self.state))

    def show_lines(self, lines: list[ConcordanceLine]) -> None:
        self.view.rows.show([*self.sentences, *lines])
        self.view.scrollToTop()

    def _cell(self, line: ConcordanceLine | PatternSentence) -> Cell:
        if isinstance(line, PatternSentence):
            return sentence_cell(line)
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
        return Cell(occurrence.context.text, detail, html=html, about=occurrence.pair)


def sentence_cell(found: PatternSentence) -> Cell:
    if not (sentence := found.sentence):
        text = f"No bundled sentence has {found.pair}."
        return Cell(text, html=span(text, theme.MUTED, theme.NOTE))
    remark = "" if found.has_wording else " · in another wording"
    html = sentence_html(sentence) + span(remark, theme.BORROWED, theme.SMALL)
    return Cell(sentence.text, origin_of(sentence) + remark, html=html, about=found.pair)
