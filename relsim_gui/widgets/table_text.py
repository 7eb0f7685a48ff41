"""What a table or list holds, as text."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QAbstractItemView

from relsim_core.documents.tables import TextCell, TextTable
from relsim_gui.widgets.rows import Cell, Column, RowsModel


def table_reader(view: QAbstractItemView) -> Callable[[], TextTable]:
    """Takes the view's rows now, and leaves formatting them to a worker."""
    model, name = view.model(), view.accessibleName()
    assert isinstance(model, RowsModel)
    rows, columns = list(model.rows), model.columns
    return lambda: _formatted(name, rows, columns)


def _formatted(name: str, rows: Sequence[Any], columns: Sequence[Column[Any]]) -> TextTable:
    headings, text_columns = [], []
    for column in columns:
        cells = [column.cell(row) for row in rows]
        heading = column.title or name
        headings.append(f"{heading} ({column.subtitle})" if column.subtitle else heading)
        text_columns.append([_text_cell(cell) for cell in cells])
        if any(cell.detail for cell in cells):
            headings.append(f"{heading} detail")
            text_columns.append([TextCell(cell.detail) for cell in cells])
    return TextTable(headings, list(zip(*text_columns, strict=True)))


def _text_cell(cell: Cell) -> TextCell:
    if isinstance(cell.value, str):
        return TextCell(cell.value)
    shown = cell.text or ("" if cell.value is None else f"{cell.value:.3g}")
    return TextCell(shown, cell.value)
