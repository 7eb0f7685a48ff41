"""The saved sources in the Source menu, and the one that the window starts with."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from relsim_core.errors import InputError
from relsim_core.evidence.saved import SavedSource, saved_sources
from relsim_gui import preferences
from relsim_gui.widgets.labels import literal
from relsim_gui.workspace import Workspace

_LAST = "source"


def last_source() -> SavedSource | None:
    key = preferences.recall(_LAST, [""])
    return next((each for each in _saved() if list(each.key) == key), None)


class SavedSourceActions(QObject):
    def __init__(self, menu: QMenu, workspace: Workspace) -> None:
        super().__init__(menu)
        self._menu, self._workspace = menu, workspace
        self._actions: list[QAction] = []
        self._end = menu.addSeparator()
        menu.aboutToShow.connect(self._list)
        workspace.changed.connect(self._remember)

    def _list(self) -> None:
        for action in self._actions:
            self._menu.removeAction(action)
            action.deleteLater()
        self._actions = []
        for source in _saved():
            action = QAction(f"Use “{literal(source.name)}”", self)
            action.triggered.connect(partial(self._use, source))
            self._actions.append(action)
        self._menu.insertActions(self._end, self._actions)

    def _use(self, source: SavedSource, *_: object) -> None:
        self._workspace.use_source(source)

    def _remember(self) -> None:
        if engine := self._workspace.engine:
            preferences.remember(_LAST, [engine.source_name, engine.counts])


def _saved() -> list[SavedSource]:
    with suppress(InputError):  # The Sources page says what is wrong with the list.
        return saved_sources()
    return []
