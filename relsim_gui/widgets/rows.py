"""The model under every table and list: rows of the core's objects, formatted on demand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from relsim_core import Pair
from relsim_gui import theme
from relsim_gui.widgets.definition_tips import with_definitions
from relsim_gui.widgets.labels import tooltip

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex
CENTRE, RIGHT = Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_ANSWERED_ROLES = _Role.DisplayRole, _Role.ToolTipRole, _Role.AccessibleTextRole


@dataclass(frozen=True)
class Cell:
    """All is plain text but `html`, which only a `ParagraphList` shows."""

    text: str
    detail: str = ""
    """A smaller second line."""
    tip: str | Callable[[], str] = ""
    """A function puts off the work until the pointer rests on the cell."""
    ink: str = field(default_factory=lambda: theme.INK)
    detail_ink: str = field(default_factory=lambda: theme.MUTED)
    bold: bool = False
    size: int = theme.BODY
    fill: str = ""
    bar: tuple[float, float] | None = None
    """Where a bar of colour `fill` starts and ends, each from 0 to 1."""
    mark: str | None = None
    """Is painted in place of the text, which exports and screen readers still get."""
    html: str = ""
    value: float | str | None = None
    """What is exported in place of the text: a number unrounded, or a text in full."""
    about: Pair | str = ""
    """A word or a pair that the tooltip defines. A table also offers to open a pair."""


@dataclass(frozen=True)
class Column(Generic[Row]):
    cell: Callable[[Row], Cell]
    title: str = ""
    subtitle: str = ""
    tip: str = ""
    share: int = 1
    """Of the table's width, against the other columns' shares."""
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft


class RowsModel(QAbstractTableModel, Generic[Row]):
    def __init__(self, columns: Sequence[Column[Row]], parent: QObject) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: Sequence[Row] = ()
        self._cells: dict[tuple[int, int], Cell] = {}
        theme.on_change(self, lambda: self._cells.clear())

    def show(self, rows: Sequence[Row], columns: Sequence[Column[Row]] = ()) -> None:
        self.beginResetModel()
        self.rows, self.columns, self._cells = rows, columns or self.columns, {}
        self.endResetModel()

    def replace_column(self, place: int, column: Column[Row]) -> None:
        """Repaints that column alone, which `show` cannot."""
        self.columns = [*self.columns[:place], column, *self.columns[place + 1 :]]
        self._cells = {key: cell for key, cell in self._cells.items() if key[1] != place}
        self.dataChanged.emit(self.index(0, place), self.index(len(self.rows) - 1, place))

    def cell(self, row: int, column: int = 0) -> Cell:
        if (row, column) not in self._cells:
            self._cells[row, column] = self.columns[column].cell(self.rows[row])
        return self._cells[row, column]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role not in _ANSWERED_ROLES or not index.isValid():
            return None
        cell = self.cell(index.row(), index.column())
        if role == _Role.DisplayRole:
            return cell.text
        if role == _Role.AccessibleTextRole:
            return ", ".join(filter(None, (cell.text, cell.detail)))
        tip = cell.tip if isinstance(cell.tip, str) else cell.tip()
        tip = tip or f"{cell.text}\n{cell.detail}".strip()
        return tooltip(with_definitions(tip, cell.about) if cell.about else tip)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self.columns[section].title
        if role == _Role.ToolTipRole and orientation == Qt.Orientation.Horizontal:
            return tooltip(self.columns[section].tip)
        return None
