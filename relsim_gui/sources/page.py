"""The Sources page: the list, the selected source, a console, a comparison and the log."""

from collections.abc import Sequence
from pathlib import Path

import filelock  # noqa: F401 (Saving the list needs it, and a page is imported on a worker.)
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from relsim_core.errors import RelSimError
from relsim_core.evidence.corpus.files import Skipped
from relsim_core.evidence.index import INDEX_FORMAT, simple_wikipedia
from relsim_core.evidence.pack import PACK_FORMAT
from relsim_core.evidence.saved import SavedSource
from relsim_gui import theme
from relsim_gui.page_parts import lay_out_page
from relsim_gui.sources import dialogs
from relsim_gui.sources.comparison import SourceComparison
from relsim_gui.sources.console import QueryConsole
from relsim_gui.sources.description import kind_of
from relsim_gui.sources.details import SourceDetails
from relsim_gui.sources.jobs import IndexJobs
from relsim_gui.sources.log_view import QueryLogView
from relsim_gui.sources.server_dialog import ServerDialog
from relsim_gui.sources.source_list import SourceList
from relsim_gui.widgets import file_dialogs
from relsim_gui.widgets.labels import Label, Paragraph, button
from relsim_gui.widgets.layouts import ACROSS, Card, Splitter, column, holder, row
from relsim_gui.widgets.rows import Cell, Column
from relsim_gui.widgets.table import Table
from relsim_gui.workspace import Workspace

_LEAST_LIST_WIDTH = 240
_DROP_HINT = "Drop text, JSON Lines, a wiki dump or n-grams here, or choose:"
_FETCH_TIP = (
    f"Download about {simple_wikipedia.ROUGH_MEGABYTES} MB from Wikimedia (CC BY-SA) and index "
    "it, for real sentences"
)


class SourcesPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.source_list = source_list = SourceList(self, workspace)
        self.table = Table("Sources", [Column(self._cell)], theme.TALL_ROW_HEIGHT)
        self.problem = Paragraph(size=theme.NOTE, tone="bad")
        self.index_files, self.index_folder = button("Files…"), button("Folder…")
        self.fetch = button(f"Get {simple_wikipedia.NAME}", tip=_FETCH_TIP)
        self.add_folder = button("Index or pack…")
        self.add_server = button("Server…", tip="Wikipedia search, infini-gram or OpenSearch")
        self.jobs = IndexJobs(source_list)
        self.details = SourceDetails(source_list, self.jobs)
        self.console, self.comparison = QueryConsole(source_list), SourceComparison(source_list)
        self.skipped: Table[Skipped] = Table(
            "Skipped files", [Column(lambda s: Cell(s.file, s.reason))], theme.TALL_ROW_HEIGHT
        )
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Tools")
        self.tabs.addTab(self.console, "Query console")
        self.tabs.addTab(self.comparison, "Compare two sources")
        self.tabs.setTabVisible(self.tabs.addTab(self.skipped, "Skipped"), False)
        self.log = QueryLogView(workspace.query_log)
        self._lay_out()
        self._connect()
        source_list.reload()

    def open_file(self, path: Path) -> bool:
        self.open_files([path])
        if _is_source(path):
            self._workspace.use_source(self.details.source)
        return True

    def open_files(self, paths: Sequence[Path]) -> None:
        """An index or a pack joins the list. All else goes into one new index."""
        texts = [path for path in paths if not _is_source(path)]
        for folder in filter(_is_source, paths):
            self._add_folder(folder)
        if texts:
            self.jobs.index(texts)

    def select(self, source: SavedSource) -> None:
        keys = [each.key for each in self.source_list.sources]
        self.table.clearSelection()
        self.table.selectRow(keys.index(source.key) if source.key in keys else 0)

    def showEvent(self, event: QShowEvent) -> None:
        self.source_list.reload()

    def _lay_out(self) -> None:
        listing = Card(
            Label("Sources", bold=True),
            self.table,
            self.problem,
            self.jobs,
            theme.GAP // 2,
            Label("Index your own texts", bold=True),
            Paragraph(_DROP_HINT, theme.NOTE, tone="muted"),
            row(self.index_files, self.index_folder, gap=4),
            self.fetch,
            theme.GAP // 2,
            Label("Add another source", bold=True),
            row(self.add_folder, self.add_server, gap=4),
        )
        listing.setMinimumWidth(_LEAST_LIST_WIDTH)
        tools = Splitter("sources/tools", ACROSS, {Card(self.tabs): 11, self.log: 9})
        right = column(self.details, tools, gap=theme.GAP)
        right.setStretch(1, 1)
        lay_out_page(self, "sources", {listing: 21, holder(right): 79})

    def _connect(self) -> None:
        self.source_list.changed.connect(self._list)
        self.table.row_selected.connect(self._show_source)
        self.table.doubleClicked.connect(self.details.use.click)
        self.index_files.clicked.connect(lambda: self._choose_texts(folder=False))
        self.index_folder.clicked.connect(lambda: self._choose_texts(folder=True))
        self.fetch.clicked.connect(self.jobs.fetch_simple_wikipedia)
        self.add_folder.clicked.connect(self._choose_folder)
        self.add_server.clicked.connect(self._offer_servers)
        self.jobs.finished.connect(self.select)
        self.jobs.skipped.connect(self._show_skipped)

    def _cell(self, source: SavedSource) -> Cell:
        is_used = source == self.source_list.in_use
        detail = f"In use · {kind_of(source)}" if is_used else kind_of(source)
        ink = theme.ACCENT_DARK if is_used else theme.MUTED
        return Cell(source.name, detail, bold=is_used, detail_ink=ink)

    def _list(self) -> None:
        source_list, was_listed = self.source_list, bool(self.table.rows.rows)
        self.problem.say(source_list.problem)
        self.table.show_rows(source_list.sources)
        self.select(
            self.details.source if was_listed else source_list.in_use or source_list.sources[0]
        )

    def _show_source(self, place: int) -> None:
        self.details.show_source(self.source_list.sources[place])
        self.console.show_source(self.source_list.sources[place])

    def _show_skipped(self, skipped: Sequence[Skipped]) -> None:
        place = self.tabs.indexOf(self.skipped)
        self.skipped.show_rows(skipped)
        self.tabs.setTabText(place, f"Skipped ({len(skipped):,})")
        self.tabs.setTabVisible(place, bool(skipped))
        if skipped:
            self.tabs.setCurrentIndex(place)

    def _choose_texts(self, folder: bool) -> None:
        self.open_files(dialogs.choose_texts(self, folder=folder))

    def _choose_folder(self) -> None:
        if folder := file_dialogs.folder_to_open(self, "Open the folder of an index or a pack"):
            if _is_source(folder):
                self._add_folder(folder)
            else:
                advice = "To index the text in it, choose “Folder…”."
                self.jobs.outcome.say(f"“{folder.name}” is not an index or a pack. {advice}", "bad")

    def _add_folder(self, folder: Path) -> None:
        found = SavedSource(folder.resolve().name, str(folder.resolve()))
        listed = self.source_list.find(found.key)
        try:
            is_new = listed is None or listed == self.source_list.unsaved
            self.select(self.source_list.save(found) if is_new else found)
        except RelSimError as error:
            self.jobs.outcome.show_error(error)

    def _offer_servers(self) -> None:
        dialog = ServerDialog(self, self.source_list)
        dialog.added.connect(self.select)
        dialog.open()


def _is_source(path: Path) -> bool:
    return INDEX_FORMAT.is_in(path) or PACK_FORMAT.is_in(path)
