"""Any query, put to the selected source."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from relsim_core.documents.figures import counted
from relsim_core.errors import RelSimError
from relsim_core.evidence.highlighting import around_match
from relsim_core.evidence.query import Query, TypedQuery
from relsim_core.evidence.saved import BUILT_IN, SavedSource
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Context, Count, EvidenceSource, SourceInfo
from relsim_core.tasks.progress import Progress
from relsim_gui import theme
from relsim_gui.sources.source_list import SourceList
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import Paragraph, button, span
from relsim_gui.widgets.layouts import column, row
from relsim_gui.widgets.paragraph_list import ParagraphList
from relsim_gui.widgets.rows import Cell

_SHOWN = 100
_HINT = (
    "Type a phrase to count it in the selected source and see where it stands. "
    "A * is one token or none."
)


@dataclass(frozen=True)
class _QueryResult:
    info: SourceInfo
    count: Count
    contexts: list[Context]
    failure: str


class QueryConsole(QWidget):
    def __init__(self, source_list: SourceList) -> None:
        super().__init__()
        self._source_list, self._source = source_list, BUILT_IN[0]
        self.query = QLineEdit(placeholderText="lion * * * cat")
        self.query.setAccessibleName("Query")
        self.run = button("Count")
        self.count = Paragraph()
        self.count.setFont(theme.font(bold=True))
        self.contexts: ParagraphList[Context] = ParagraphList("The query's contexts", _cell)
        self.state = EmptyState(self.contexts)
        self.setLayout(column(row(self.query, self.run), self.count, self.state))
        self.query.returnPressed.connect(self._search)
        self.run.clicked.connect(self._search)
        self._say(_HINT)

    def show_source(self, source: SavedSource) -> None:
        if source.key != self._source.key:
            self._say(_HINT)
        self._source = source

    def _say(self, message: str) -> None:
        self._source_list.workspace.tasks.drop(self)
        self.count.say("")
        self.state.say(message)

    def _search(self) -> None:
        self.query.setText(self.query.text().strip() or self.query.placeholderText())
        try:
            query = TypedQuery.parse(self.query.text())
        except RelSimError as error:
            self._say(str(error))
            return
        self._say("Searching…")
        work = partial(_find, query)
        self._source_list.search(self, self._source, work, self._show, lambda e: self._say(str(e)))

    def _show(self, found: _QueryResult) -> None:
        info, number = found.info, str(found.count)
        unit = info.unit.removesuffix("s") if found.count.value == 1 else info.unit
        shown = f" The first {_SHOWN} are shown." if len(found.contexts) == _SHOWN else ""
        said = f"{number.capitalize()} {unit} in {info.counts or info.name}.{shown}"
        if found.count.is_unrecorded:
            said = (
                f"None recorded in {info.counts or info.name}. It keeps no count of rare wordings, "
                "so its text may still have had a few."
            )
        self.count.say(said)
        self.contexts.rows.show(found.contexts)
        self.contexts.scrollToTop()
        nothing = found.failure or f"There is no text to show for it in {info.name}."
        self.state.say("" if found.contexts else nothing)


def _find(query: Query, source: EvidenceSource, progress: Progress) -> _QueryResult:
    searches = Searches(source, progress)
    count, contexts = searches.answer(query), searches.contexts(query, _SHOWN)
    return _QueryResult(source.info, count, contexts or [], " ".join(searches.tally.failures))


def _cell(context: Context) -> Cell:
    before, match, after = around_match(context)
    times = f" · {counted(context.times, 'time')}" if context.times > 1 else ""
    html = (
        f"{span(before)}{span(match, style=f'background-color:{theme.MATCH}')}{span(after)}<br>"
        + span(context.origin + times, theme.MUTED, theme.SMALL)
    )
    return Cell(context.text, context.origin + times, html=html)
