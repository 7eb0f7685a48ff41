"""The menu bar, and with it every shortcut that works on all pages."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from relsim_core.analogy.settings import PRESETS
from relsim_core.evidence.opening import BUNDLED, TEACHING
from relsim_gui import keyboard, preferences, theme
from relsim_gui.pages import SOURCES
from relsim_gui.sources.choosing import SavedChoices
from relsim_gui.widgets.labels import literal

if TYPE_CHECKING:
    from relsim_gui.window import MainWindow

_Key = QKeySequence.StandardKey
_THEMES = {"system": "Follow the &system", "light": "&Light", "dark": "&Dark"}


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._workspace = window, window.workspace
        self.sources = QMenu("&Source", window)
        self._add(self.sources, "Open an &index or a pack…", "Ctrl+I", window.files.choose_source)
        self._add(self.sources, "Use the &bundled pack", "Ctrl+B", partial(self._use, BUNDLED))
        self._add(
            self.sources, "Use the made-up &teaching corpus", "", partial(self._use, TEACHING)
        )
        SavedChoices(self.sources, self._workspace)
        to_page = partial(window.pages.turn_to, SOURCES)
        self._add(self.sources, "&Add or change sources…", "", to_page)
        bar = window.menuBar()
        self._fill_file(bar.addMenu("&File"))
        self._fill_edit(bar.addMenu("&Edit"))
        self._fill_view(bar.addMenu("&View"))
        self._fill_method(bar.addMenu("&Method"))
        window.decks.fill_menu(bar.addMenu("&Lecture"))
        self._fill_help(bar.addMenu("&Help"))

    def _fill_file(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "&Open…", _Key.Open, window.files.choose_file)
        self.recent = menu.addMenu("Open &recent")
        self.recent.aboutToShow.connect(self._list_recent)
        menu.addSeparator()
        self.exports = QMenu(window)
        self.exports.aboutToShow.connect(
            lambda: window.exports.list_in(self.exports, window.pages.current)
        )
        self._add(
            menu,
            "&Export a table or plot…",
            "Ctrl+E",
            lambda: self.exports.popup(window.pages.mapToGlobal(QPoint(theme.GAP, 0))),
        )
        self._add(menu, "Save the verdict as a &web page…", "Ctrl+Shift+E", window.save_verdict)
        menu.addSeparator()
        self._add(menu, "&Quit", "Ctrl+Q", window.close).setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_edit(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "Cu&t", _Key.Cut, partial(keyboard.edit, window, "cut"))
        self._add(menu, "&Copy", _Key.Copy, partial(keyboard.copy, window, window.exports))
        self._add(menu, "&Paste", _Key.Paste, partial(keyboard.edit, window, "paste"))
        self._add(menu, "Select &all", _Key.SelectAll, partial(keyboard.edit, window, "selectAll"))
        menu.addSeparator()
        self._add(menu, "Ca&ncel the work in progress", "Esc", window.tasks.cancel)

    def _fill_view(self, menu: QMenu) -> None:
        window, pages = self._window, self._window.pages
        for number, title in enumerate(pages.titles, 1):
            self._add(menu, f"&{number}  {title}", f"Ctrl+{number}", partial(pages.turn_to, title))
        self._add(menu, "&Next page", _Key.NextChild, partial(pages.turn_by, 1))
        self._add(menu, "&Previous page", "Ctrl+Shift+Tab", partial(pages.turn_by, -1))
        menu.addSeparator()
        self._add(
            menu, "Go to the first fie&ld", "Ctrl+L", lambda: keyboard.to_field(pages.current)
        )
        self._add(menu, "Next p&anel", "F6", lambda: keyboard.to_panel(pages.current, 1))
        self._add(menu, "Previous pan&el", "Shift+F6", lambda: keyboard.to_panel(pages.current, -1))
        menu.addSeparator()
        themes = menu.addMenu("&Theme")
        self._add_choices(themes, _THEMES, theme.chosen, theme.choose)
        self._add(menu, "&Full screen", "F11", window.toggle_full_screen)
        self._add(menu, "&Reset the layout", "", window.reset_layout)

    def _fill_method(self, menu: QMenu) -> None:
        workspace = self._workspace
        presets = {name: f"&{name.capitalize()} preset" for name in PRESETS}
        self._add_choices(menu, presets, lambda: workspace.preset, workspace.use_preset)
        menu.addSeparator()
        menu.addMenu(self.sources)
        self._add(menu, "&Encoder…", "", workspace.offer_encoder)
        menu.addSeparator()
        self._add(menu, "Use an SVM of your &own…", "", self._window.files.choose_svm)
        back = self._add(menu, "Use the &bundled SVM", "", lambda: workspace.use_svm(None))
        menu.aboutToShow.connect(lambda: back.setEnabled(workspace.svm is not None))

    def _fill_help(self, menu: QMenu) -> None:
        def show(topic: str) -> None:
            from relsim_gui.help import HelpDialog

            (self._window.findChild(HelpDialog) or HelpDialog(self._window)).show_topic(topic)

        self._add(menu, "&Glossary", "F1", partial(show, "Glossary"))
        self._add(menu, "&Keys", "", partial(show, "Keys"))
        self._add(menu, "&Error log", "", lambda: self._window.errors.dialog.show())
        about = self._add(menu, "&About RelSim Explorer", "", partial(show, "About"))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in preferences.recent_files():
            text = literal(f"{path.name}  —  {path.parent}").replace("\t", " ")
            self.recent.addAction(text, partial(self._window.files.reopen, path))
        if self.recent.isEmpty():
            self.recent.addAction("Files that you open are listed here").setEnabled(False)
        else:
            self.recent.addSeparator()
            self.recent.addAction("&Clear this list", preferences.forget_recent_files)

    def _use(self, source: str) -> None:
        self._window.notice.hide()
        self._workspace.use_source(source)

    def _add(self, menu: QMenu, text: str, keys: str | _Key, act: Callable[[], object]) -> QAction:
        action = menu.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: act())
        return action

    def _add_choices(
        self,
        menu: QMenu,
        texts: dict[str, str],
        chosen: Callable[[], str],
        choose: Callable[[str], object],
    ) -> None:
        group = QActionGroup(menu)
        actions = {name: self._add(menu, texts[name], "", partial(choose, name)) for name in texts}
        for action in actions.values():
            group.addAction(action).setCheckable(True)
        menu.aboutToShow.connect(lambda: actions[chosen()].setChecked(True))
