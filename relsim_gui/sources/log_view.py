"""The live log of queries, from every page."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent

from relsim_core.evidence.log import PAPER_BOUND, QueryRecord
from relsim_core.evidence.searches import SearchTally
from relsim_gui import theme
from relsim_gui.query_log import QueryLog
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import Label, Paragraph, button
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.rows import RIGHT, Cell, Column
from relsim_gui.widgets.table import Table

_REFRESH_MS = 200


class QueryLogView(Card):
    def __init__(self, log: QueryLog) -> None:
        self._log = log
        self.tally = Paragraph(size=theme.NOTE, tone="muted")
        self.clear = button("Clear", "quiet")
        self.clear.setAccessibleName("Clear the log")
        columns = [
            Column(_query, "Query", share=41),
            Column(_count, "Count", share=32, align=RIGHT),
            Column(_time, "ms", share=11, align=RIGHT),
            Column(_state, "State", tip="A shared query repeats one of its question.", share=16),
        ]
        self.table = Table("The log of queries", columns, theme.TALL_ROW_HEIGHT)
        self.state = EmptyState(self.table)
        heading = row(Label("Queries, newest first", bold=True), None, self.clear)
        super().__init__(heading, self.tally, self.state)
        self._timer = QTimer(self, interval=_REFRESH_MS)
        self._timer.timeout.connect(self.refresh)
        self.clear.clicked.connect(lambda: log.records.clear())

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def refresh(self) -> None:
        records, shown = list(self._log.records), self.table.rows.rows
        if len(records) != len(shown) or (records and records[0] is not shown[0]):
            self.table.show_rows(records)
        self.state.say("" if records else "Each query appears here as it is answered.")
        self.tally.setText(_tally_text(self._log.tally))


def _tally_text(tally: SearchTally | None) -> str:
    bound = f"The paper’s bound for five choices is {PAPER_BOUND:,}."
    if not tally:
        return bound
    return (
        f"The latest question took {tally.done + tally.failed:,} queries ({tally.cached:,} cached, "
        f"{tally.failed:,} failed) and shared {tally.shared:,} more. {bound}"
    )


def _query(record: QueryRecord) -> Cell:
    return Cell(record.query, record.source, size=theme.NOTE)


def _count(record: QueryRecord) -> Cell:
    if record.count is None:
        return Cell("–", tip=record.note, ink=theme.MUTED, value="")
    return Cell(f"{record.count:,}", record.note, size=theme.NOTE, value=float(record.count))


def _time(record: QueryRecord) -> Cell:
    ms = 1000 * record.seconds
    return Cell(f"{ms:.1f}" if ms < 10 else f"{ms:,.0f}", size=theme.NOTE, value=ms)


def _state(record: QueryRecord) -> Cell:
    ink = {"failed": theme.ERROR, "asked": theme.INK}.get(record.state, theme.MUTED)
    return Cell(record.state, tip=record.note, ink=ink, size=theme.NOTE)
