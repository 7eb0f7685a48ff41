"""The menu bar, and with it every shortcut that works on all pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from relsim_core.analogy.settings import PRESETS
from relsim_core.evidence.opening import BUNDLED, TEACHING
from relsim_gui import preferences, theme
from relsim_gui.decks.controller import LECTURES, DeckController
from relsim_gui.page import QuestionPage, RelatingPage, SourceListPage
from relsim_gui.page_stack import PageStack
from relsim_gui.pages import entry_for
from relsim_gui.sources.source_menu import SavedSourceActions
from relsim_gui.widgets.labels import literal
from relsim_gui.widgets.layouts import LAYOUT, Splitter
from relsim_gui.window import keyboard
from relsim_gui.window.exporter import Exporter
from relsim_gui.window.file_opener import FileOpener
from relsim_gui.window.help_dialog import HelpDialog
from relsim_gui.window.unexpected_errors import UnexpectedErrors
from relsim_gui.workspace import Workspace

_Key = QKeySequence.StandardKey
_THEMES = {"system": "Follow the &system", "light": "&Light", "dark": "&Dark"}


class Menus(QObject):
    source_chosen = Signal()

    def __init__(
        self,
        window: QMainWindow,
        workspace: Workspace,
        pages: PageStack,
        decks: DeckController,
        files: FileOpener,
        exports: Exporter,
        errors: UnexpectedErrors,
    ) -> None:
        super().__init__(window)
        self._window, self._workspace, self._pages = window, workspace, pages
        self._decks, self._files, self._exports, self._errors = decks, files, exports, errors
        self.sources = QMenu("&Source", window)
        self._add(self.sources, "Open an &index or a pack…", "Ctrl+I", self._files.choose_source)
        self._add(self.sources, "Use the &bundled pack", "Ctrl+B", partial(self._use, BUNDLED))
        self._add(
            self.sources, "Use the made-up &teaching corpus", "", partial(self._use, TEACHING)
        )
        SavedSourceActions(self.sources, self._workspace)
        to_page = partial(self._pages.turn_to, entry_for(SourceListPage).title)
        self._add(self.sources, "&Add or change sources…", "", to_page)
        bar = window.menuBar()
        self._fill_file(bar.addMenu("&File"))
        self._fill_edit(bar.addMenu("&Edit"))
        self._fill_view(bar.addMenu("&View"))
        self._fill_method(bar.addMenu("&Method"))
        self._fill_lecture(bar.addMenu("&Lecture"))
        self._fill_help(bar.addMenu("&Help"))

    def add_encodings(self, encodings: QMenu) -> None:
        self._file.insertMenu(self._after_opening, encodings)

    def reset_layout(self) -> None:
        preferences.forget(LAYOUT)
        for splitter in self._window.findChildren(Splitter):
            splitter.restore()

    def _fill_file(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "&Open…", _Key.Open, self._files.choose_file)
        self.recent = menu.addMenu("Open &recent")
        self.recent.aboutToShow.connect(self._list_recent)
        self._file, self._after_opening = menu, menu.addSeparator()
        self.exports = QMenu(window)
        self.exports.aboutToShow.connect(self._list_exports)
        self._add(
            menu,
            "&Export a table or plot…",
            "Ctrl+E",
            lambda: self.exports.popup(self._pages.mapToGlobal(QPoint(theme.GAP, 0))),
        )
        self._add(menu, "Save the verdict as a &web page…", "Ctrl+Shift+E", self._save_verdict)
        menu.addSeparator()
        self._add(menu, "&Quit", "Ctrl+Q", window.close).setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_edit(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "Cu&t", _Key.Cut, partial(keyboard.edit, window, "cut"))
        self._add(menu, "&Copy", _Key.Copy, partial(keyboard.copy, window, self._exports))
        self._add(menu, "&Paste", _Key.Paste, partial(keyboard.edit, window, "paste"))
        self._add(menu, "Select &all", _Key.SelectAll, partial(keyboard.edit, window, "selectAll"))
        menu.addSeparator()
        self._add(menu, "Ca&ncel the work in progress", "Esc", self._workspace.tasks.cancel)

    def _fill_view(self, menu: QMenu) -> None:
        pages = self._pages
        for number, title in enumerate(pages.titles, 1):
            self._add(menu, f"&{number}  {title}", f"Ctrl+{number}", partial(pages.turn_to, title))
        self._add(menu, "&Next page", _Key.NextChild, partial(pages.turn_by, 1))
        self._add(menu, "&Previous page", "Ctrl+Shift+Tab", partial(pages.turn_by, -1))
        self._add(menu, "For&ward to the next pair", "Alt+Right", self._go_forward)
        menu.addSeparator()
        self._add(
            menu,
            "Go to the first fie&ld",
            "Ctrl+L",
            lambda: keyboard.focus_first_field(pages.current),
        )
        self._add(menu, "Next p&anel", "F6", lambda: keyboard.focus_next_panel(pages.current, 1))
        self._add(
            menu,
            "Previous pan&el",
            "Shift+F6",
            lambda: keyboard.focus_next_panel(pages.current, -1),
        )
        menu.addSeparator()
        themes = menu.addMenu("&Theme")
        self._add_choices(themes, _THEMES, theme.chosen, theme.choose)
        self._add(menu, "&Full screen", "F11", self._toggle_full_screen)
        self._add(menu, "&Reset the layout", "", self.reset_layout)

    def _fill_method(self, menu: QMenu) -> None:
        workspace = self._workspace
        presets = {name: f"&{name.capitalize()} preset" for name in PRESETS}
        self._add_choices(menu, presets, lambda: workspace.preset, workspace.use_preset)
        menu.addSeparator()
        menu.addMenu(self.sources)
        self._add(menu, "&Encoder…", "", workspace.offer_encoder)
        menu.addSeparator()
        self._add(menu, "Use an SVM of your &own…", "", self._files.choose_svm)
        back = self._add(menu, "Use the &bundled SVM", "", lambda: workspace.use_svm(None))
        menu.aboutToShow.connect(lambda: back.setEnabled(workspace.svm is not None))

    def _fill_lecture(self, menu: QMenu) -> None:
        decks = self._decks

        def add(text: str, keys: str, act: Callable[[], object]) -> None:
            self._window.addAction(self._add(menu, text, keys, act))

        add("&Present the deck", "F5", decks.present)
        add("Present &this question, view or slide", "Shift+F5", decks.present_shown)
        add("A&dd this question or view to the deck", "Ctrl+D", decks.add_shown)
        menu.addSeparator()
        add("&New deck", "Ctrl+N", lambda: decks.file.new())
        add("&Open deck…", "Ctrl+Shift+O", lambda: decks.file.choose())
        recent = menu.addMenu("&Recent decks")
        recent.aboutToShow.connect(partial(self._list_recent_decks, recent))
        add("Reco&ver unsaved work", "", decks.recover)
        add("Add the slides of another dec&k…", "", lambda: decks.adder.choose_deck())
        add("&Save deck", "Ctrl+S", lambda: decks.file.save())
        add("Save deck &as…", "Ctrl+Shift+S", lambda: decks.file.save_as())
        add("Export the slides as a PD&F…", "", decks.export_pdf)
        add("Export a &handout…", "", decks.export)
        add("Export a handout &with notes…", "", partial(decks.export, with_notes=True))
        menu.addSeparator()
        for title, path in LECTURES.items():
            add(f"Open the lecture “{title}”", "", partial(decks.open, path))

    def _fill_help(self, menu: QMenu) -> None:
        def show(topic: str) -> None:
            (self._window.findChild(HelpDialog) or HelpDialog(self._window)).show_topic(topic)

        self._add(menu, "&Glossary", "F1", partial(show, "Glossary"))
        self._add(menu, "&Keys", "", partial(show, "Keys"))
        self._add(menu, "&Error log", "", lambda: self._errors.dialog.show())
        about = self._add(menu, "&About RelSim Explorer", "", partial(show, "About"))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _list_exports(self) -> None:
        page = self._pages.current
        self._exports.list_in(self.exports, page)
        if isinstance(page, QuestionPage) and page.verdict:
            self.exports.addSeparator()
            self.exports.addAction("The whole verdict, as a web page…", self._save_verdict)

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in preferences.recent_files():
            text = literal(f"{path.name}  —  {path.parent}").replace("\t", " ")
            self.recent.addAction(text, partial(self._files.reopen, path))
        if self.recent.isEmpty():
            self.recent.addAction("Files that you open are listed here").setEnabled(False)
        else:
            self.recent.addSeparator()
            self.recent.addAction("&Clear this list", preferences.forget_recent_files)

    def _list_recent_decks(self, menu: QMenu) -> None:
        menu.clear()
        for path in preferences.recent_files():
            if path.suffix.lower() == ".relsim":
                menu.addAction(literal(path.name), partial(self._decks.open, path))
        if menu.isEmpty():
            menu.addAction("None yet").setEnabled(False)

    def _save_verdict(self) -> None:
        page: QuestionPage = self._pages.page_for(QuestionPage)
        if page.verdict and page.engine:
            self._exports.save_verdict(page.verdict, page.engine.solver)
        else:
            self._workspace.warned.emit("There is no verdict to save yet. Solve a question first.")

    def _go_forward(self) -> None:
        """Back may have led away from the Pair page, so this works on every page."""
        if entry_for(RelatingPage).is_imported:
            self._pages.page_for(RelatingPage).move_in_history(1)

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _use(self, source: str) -> None:
        self.source_chosen.emit()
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
