"""Gives every table and plot in the window its export menu, and does the exporting."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractItemView, QGraphicsView, QMenu, QTableView, QWidget

from relsim_core import RelSimError, Solver, Verdict
from relsim_core.documents.tables import TextTable
from relsim_core.storage.atomic import save_whole
from relsim_core.tasks.progress import Progress
from relsim_gui.page import QuestionPage, ViewPage
from relsim_gui.tasks import Tasks
from relsim_gui.widgets import file_dialogs, pictures
from relsim_gui.widgets.figure_caption import FigureCaption
from relsim_gui.widgets.labels import literal
from relsim_gui.widgets.pair_links import open_pair
from relsim_gui.widgets.rows import RowsModel
from relsim_gui.widgets.table import Table
from relsim_gui.widgets.table_text import table_reader
from relsim_gui.window.lazy_imports import deck_html, verdict_html

if TYPE_CHECKING:
    from relsim_core.documents.decks import Deck

_KINDS = {
    "csv": "CSV (*.csv)",
    "tex": "LaTeX (*.tex)",
    "png": "PNG picture (*.png)",
    "svg": "SVG drawing (*.svg)",
    "html": "Web page (*.html)",
}


def is_table(widget: QWidget | None) -> bool:
    return isinstance(widget, QAbstractItemView) and isinstance(
        getattr(widget, "rows", None), RowsModel
    )


def is_picture(widget: QWidget) -> bool:
    return isinstance(widget, QGraphicsView | QTableView) or bool(widget.property("picture"))


def exportable_in(page: QWidget) -> list[QWidget]:
    found = [
        widget
        for widget in page.findChildren(QWidget)
        if widget.isVisible() and (is_table(widget) or is_picture(widget))
    ]
    return in_reading_order(found, page)


def in_reading_order(widgets: Iterable[QWidget], parent: QWidget) -> list[QWidget]:
    def position(widget: QWidget) -> tuple[int, int]:
        corner = widget.mapTo(parent, QPoint())
        return corner.y(), corner.x()

    return sorted(widgets, key=position)


def caption_of(widget: QWidget) -> FigureCaption:
    """Names the question or the view that the widget's page is showing."""
    page, subject = widget.parentWidget(), ""
    while page and not isinstance(page, QuestionPage | ViewPage):
        page = page.parentWidget()
    if isinstance(page, ViewPage):
        subject = page.view_heading
    elif isinstance(page, QuestionPage) and (verdict := page.verdict):
        method = f"{verdict.settings.preset} preset on {verdict.source.name}"
        subject = f"The stem is {verdict.question.stem}. The {method}."
    elif isinstance(page, QuestionPage) and page.gap:
        subject = str(page.gap)
    return FigureCaption.of(widget, subject)


class Exporter(QObject):
    reported = Signal(str)
    failed = Signal(str)

    def __init__(self, window: QWidget, tasks: Tasks) -> None:
        super().__init__(window)
        self._window, self._tasks = window, tasks

    def offer(self, widget: QWidget | None, place: QPoint) -> None:
        """Pops up the menu of the table or plot that the widget is part of, if any."""
        while widget and not (is_table(widget) or is_picture(widget)):
            widget = widget.parentWidget()
        if widget:
            menu = QMenu(self._window)
            menu.aboutToHide.connect(menu.deleteLater)
            for pair in widget.pairs_in_row_at(place) if isinstance(widget, Table) else ():
                menu.addAction(literal(f"Explore {pair}"), partial(open_pair, widget, pair))
            menu.addSeparator()
            self._fill(menu, widget)
            menu.popup(place)

    def list_in(self, menu: QMenu, page: QWidget) -> None:
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        menu.clear()
        for widget in exportable_in(page):
            self._fill(menu.addMenu(literal(widget.accessibleName())), widget)
        if menu.isEmpty():
            menu.addAction("No table or plot is shown yet").setEnabled(False)

    def copy_table(
        self, view: QAbstractItemView, write: Callable[[TextTable], str] | None = None
    ) -> None:
        read, name = table_reader(view), view.accessibleName()

        def put(text: str) -> None:
            QGuiApplication.clipboard().setText(text)
            self.reported.emit(f"Copied “{name}”.")

        def work(_: Progress) -> str:
            return write(read()) if write else read().as_csv("\t")

        self._tasks.start(self, "Copying the table", work, put, self._show_error)

    def save_verdict(self, verdict: Verdict, solver: Solver) -> None:
        name = str(verdict.question.stem)
        self._save(name, "html", lambda _: verdict_html(verdict, solver).encode())

    def save_deck(self, deck: "Deck") -> None:
        self._save(deck.title, "html", lambda progress: deck_html(deck, progress).encode())

    def _fill(self, menu: QMenu, widget: QWidget) -> None:
        name = widget.accessibleName()

        def save_table(suffix: str, write: Callable[[TextTable], str], encoding: str) -> None:
            assert isinstance(widget, QAbstractItemView)
            read = table_reader(widget)
            self._save(name, suffix, lambda _: write(read()).encode(encoding))

        def copy_picture() -> None:
            QGuiApplication.clipboard().setImage(pictures.as_image(widget, caption_of(widget)))
            self.reported.emit(f"Copied “{name}” as a picture.")

        def save_png() -> None:
            image = pictures.as_image(widget, caption_of(widget))
            self._save(name, "png", lambda _: pictures.png_of(image))

        def save_svg() -> None:
            drawing = pictures.as_svg(widget, caption_of(widget))
            self._save(name, "svg", lambda _: drawing)

        if isinstance(widget, QAbstractItemView) and is_table(widget):
            menu.addAction("&Copy table", lambda: self.copy_table(widget))
            menu.addAction("Copy as &LaTeX", lambda: self.copy_table(widget, TextTable.as_latex))
            # Without the byte-order mark, Excel misreads accents.
            menu.addAction(
                "Save as CS&V…", lambda: save_table("csv", TextTable.as_csv, "utf-8-sig")
            )
            menu.addAction(
                "Save as LaTe&X…", lambda: save_table("tex", TextTable.as_latex, "utf-8")
            )
            menu.addSeparator()
        if is_picture(widget):
            menu.addAction("Copy p&icture", copy_picture)
            menu.addAction("Save as &PNG…", save_png)
            menu.addAction("Save as &SVG…", save_svg)

    def _save(self, name: str, suffix: str, make: Callable[[Progress], bytes]) -> None:
        stem = file_dialogs.file_stem(name) or "export"
        path = file_dialogs.file_to_save(self._window, f"{stem}.{suffix}", _KINDS[suffix])
        if not path:
            return

        def work(progress: Progress) -> Path:
            content = make(progress)
            progress.check()
            save_whole(path, content)
            return path

        def confirm(saved: Path) -> None:
            self.reported.emit(f"Saved {saved}.")

        self._tasks.start(path, f"Saving {path.name}", work, confirm, self._show_error)

    def _show_error(self, error: RelSimError) -> None:
        self.failed.emit(f"Nothing was exported. {error}")
