import threading

import pytest
from PySide6.QtCore import Qt

from relsim_core import SourceError
from relsim_core.evidence.index.source import Index
from relsim_gui import theme
from relsim_gui.window import MainWindow
from support.sources import Watched

PATIENCE_SECONDS = 90


class User:
    """Works the real window with keys and clicks."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.page = window.solve_page
        self.entry, self.lists, self.results = self.page.entry, self.page.lists, self.page.results

    @property
    def verdict(self):
        return self.results.verdict

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_SECONDS * 1000)

    def wait(self):
        self.wait_until(lambda: self.window.tasks.step is None)

    def click(self, widget, *place):
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0), *place)

    def click_cell(self, table, row, column=0):
        self.click(table.viewport(), table.visualRect(table.model().index(row, column)).center())
        self.wait()

    def press(self, keys):
        self.qtbot.keySequence(self.window, keys)

    def type(self, stem, *choices):
        """Fills the fields and presses Enter, without waiting for the verdict."""
        fields = self.entry.fields
        fields.clear()
        while len(fields.choices) < len(choices):
            self.click(fields.add)
        for field, text in zip([fields.stem, *fields.choices], [stem, *choices], strict=False):
            self.qtbot.keyClicks(field, text)
        self.qtbot.keyClick(fields.stem, Qt.Key.Key_Return)

    def solve(self, *pairs):
        self.type(*pairs)
        self.wait()

    def paste(self, text):
        self.entry.tabs.setCurrentWidget(self.entry.paste)
        self.entry.paste.setPlainText(text)
        self.press("Ctrl+Return")
        self.wait()

    def turn_to(self, view):
        self.click(self.results.views, self.results.views.tabRect(view).center())
        self.wait()
        return self.results.open(view)

    def choose(self, box, place):
        box.setCurrentIndex(box.findData(place))
        box.activated.emit(box.currentIndex())
        self.wait()

    def column(self, table, place):
        return [self.texts(table, row)[place] for row in range(len(table.rows.rows))]

    @staticmethod
    def texts(view, row):
        model = view.model()
        return [model.index(row, column).data() for column in range(model.columnCount())]


class Gate:
    """Holds or fails the searches of `source` that name a word."""

    def __init__(self, source):
        self.source = Watched(source, self._before)
        self.reached, self.opened = threading.Event(), threading.Event()
        self.held_word = self.failing_word = None
        self.error = SourceError("The disk has gone.")

    def _before(self, method, query):
        if self.failing_word and self.failing_word in str(query):
            raise self.error
        if self.held_word and self.held_word in str(query):
            self.reached.set()
            self.opened.wait(PATIENCE_SECONDS)


@pytest.fixture(scope="session")
def _themed(qapp):
    theme.apply()


@pytest.fixture
def start(qtbot, _themed):
    """Opens a window, and waits for its first verdict."""
    windows = []

    def start(*arguments, **options):
        windows.append(window := MainWindow(*arguments, **options))
        qtbot.addWidget(window)
        window.resize(1366, 740)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        user = User(qtbot, window)
        user.wait_until(
            lambda: user.verdict or (window.notice.isVisible() and not window.tasks.step)
        )
        assert user.verdict, window.notice.message.text()
        user.wait()
        return user

    yield start
    for window in windows:
        assert window.tasks.join(PATIENCE_SECONDS), "A worker outlived its window."


@pytest.fixture
def user(start):
    return start()


@pytest.fixture
def gate(worked_folder):
    gate = Gate(Index(worked_folder / "index"))
    yield gate
    gate.opened.set()


@pytest.fixture
def worked(start, gate):
    """The worked example, solved under the paper preset on its own index."""
    user = start(gate.source, "paper")
    user.solve("ostrich:bird", "lion:cat", "tiger:animal")
    return user
