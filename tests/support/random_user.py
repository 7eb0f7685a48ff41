"""A user who clicks, types and presses keys at random, in whatever window is in front."""

import random
import time
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QHeaderView,
    QInputDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QSlider,
    QSpinBox,
    QTabBar,
    QWidget,
)

import relsim_data
from relsim_gui.benchmark import page as benchmark
from relsim_gui.encoder_loading import EncoderLoading
from relsim_gui.lecture.slide_widget import SlideWidget
from relsim_gui.lecture.window import LectureWindow
from relsim_gui.sources.jobs import IndexJobs
from relsim_gui.sources.page import SourcesPage
from relsim_gui.widgets.word_graph import WordGraph

PATIENCE_SECONDS = 180
WORDS = (
    *("ostrich", "bird", "lion", "cat", "oar", "boat", "hot", "cold", "paris", "france", "milk"),
    *("cheese", "new delhi", "carpentr", "<b>x</b>", "=1+1", "50%_x", "?", ""),
)
QUESTIONS = """oar:boat :: sail:wind, pedal:bicycle ✓, wheel:road
hot:cold :: up:down ✓, big:large, salt:pepper
puppy:dog :: hoof:pony, kitten:cat ✓, nest:robin
"""
FILES = {
    "questions.txt": QUESTIONS,
    "words.csv": "harp\ntrumpet\nfork\n",
    "vectors.vec": "3 2\ncup 1 0\nmug 0.9 0.1\ncoffee 0 1\n",
    "corpus.txt": "The ostrich is a large bird. A lion is a large cat, <b>x</b> and =1+1.\n" * 9,
    "damaged.relsim": "{",
    "damaged.npz": "",
}
KEYS = ("Right", "Left", "Down", "Up", "Tab", "Return", "Space", "Delete", "End")
LECTURE_KEYS = (*["Right"] * 6, "Left", "Tab", "End", "Escape", *"12AHKRTLBNS")
SIZES = (1000, 620), (1024, 700), (1366, 740), (1920, 1040)
_LEFT, _PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class RandomUser:
    def __init__(self, window, seed, folder):
        self.window, self.folder, self.random = window, folder, random.Random(seed)
        self.done = []
        """What each action was, for the report of a failure."""
        self.sources = ["bundled", "teaching"]
        self._unseen = []
        for name, text in FILES.items():
            (folder / name).write_text(text, encoding="utf-8")

    @contextmanager
    def confined(self):
        """Answers the dialogs that would block, and disarms what would use the network."""
        answers = QMessageBox.StandardButton
        substitutes = [
            (QFileDialog, "getOpenFileName", lambda *_: (self._file(), "")),
            (QFileDialog, "getOpenFileNames", lambda *_: ([self._file()], "")),
            (QFileDialog, "getExistingDirectory", lambda *_: str(self.folder)),
            (QFileDialog, "exec", lambda _: True),
            (QFileDialog, "selectedFiles", lambda box: [self._saved(box.defaultSuffix())]),
            (QInputDialog, "getMultiLineText", lambda *_: (self._question(), True)),
            (QInputDialog, "getText", lambda *_: (self._question(), True)),
            (QMessageBox, "exec", lambda _: self.random.choice([answers.Save, answers.Discard])),
            (IndexJobs, "fetch_simple_wikipedia", lambda _: None),
            (SourcesPage, "_offer_servers", lambda _: None),
            (EncoderLoading, "load", lambda *_: None),
            (benchmark, "BUNDLED_QUESTIONS", self.folder / "questions.txt"),
        ]
        with ExitStack() as patches:
            for each in substitutes:
                patches.enter_context(patch.object(*each))
            yield

    def act(self):
        front = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        others = (*self.window.findChildren(QDialog), *self.window.findChildren(LectureWindow))
        front = front or next((each for each in others if each.isVisible()), None)
        if isinstance(front, LectureWindow):
            action = self.random.choices([self._lecture, self._use_control], [4, 1])[0]
        elif isinstance(front, QMenu):
            action = self._use_menu
        elif front:
            action = self.random.choice([self._use_control, self._dismiss])
        else:
            weights = {
                self._use_control: 55,
                self._turn_page: 10,
                self._ask: 10,
                self._use_menu: 10,
                self._cancel: 5,
                self._press: 4,
                self._add_to_deck: 3,
                self._right_click: 2,
                self._switch_source: 2,
                self._resize: 1,
                self._present: 1,
            }
            action = self.random.choices(list(weights), list(weights.values()))[0]
        detail = action(front or self.window)
        self.done.append(f"{self.window.pages.title}: {action.__name__.strip('_')} {detail or ''}")

    def pause(self, milliseconds):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    def wait(self):
        deadline = time.monotonic() + PATIENCE_SECONDS
        self.pause(5)
        while step := self.window.tasks.step:
            assert time.monotonic() < deadline, f"Still at “{step.label}”."
            self.pause(5)

    def _use_control(self, front):
        kinds = {
            QAbstractButton: self._push,
            QTabBar: self._turn_tab,
            QAbstractItemView: lambda view: self._click(view.viewport()),
            WordGraph | SlideWidget: self._click,
            QLineEdit | QPlainTextEdit: self._type,
            QComboBox | QSlider | QSpinBox: self._step,
        }
        within = self.window.pages if front is self.window else front
        controls = [
            each
            for each in within.findChildren(QWidget)
            if each.isVisible() and each.isEnabled() and not isinstance(each, QHeaderView)
        ]
        # The kind is chosen first, or a page's many buttons would crowd out its few tabs.
        present = [kind for kind in kinds if any(isinstance(each, kind) for each in controls)]
        if not present:  # In the window, that is a page that is still opening.
            return None if front is self.window else self._dismiss(front)
        kind = self.random.choice(present)
        control = self.random.choice([each for each in controls if isinstance(each, kind)])
        name = control.accessibleName() or (kind is QAbstractButton and control.text())
        kinds[kind](control)
        return name

    def _push(self, button):
        if menu := hasattr(button, "menu") and button.menu():
            self._use_menu(menu)
        else:
            button.click()

    def _turn_tab(self, tabs):
        if tabs.count():
            place = tabs.tabRect(self.random.randrange(tabs.count())).center()
            QTest.mouseClick(tabs, _LEFT, _PLAIN, place)

    def _click(self, widget):
        place = self._place_in(widget)
        QTest.mouseClick(widget, _LEFT, _PLAIN, place)
        if self.random.random() < 0.2:
            QTest.mouseDClick(widget, _LEFT, _PLAIN, place)
            QTest.mouseRelease(widget, _LEFT, _PLAIN, place)

    def _type(self, field):
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, self.random.choice([self._word, self._pair])())
        QTest.keyClick(field, Qt.Key.Key_Return)

    def _step(self, control):
        QTest.keyClick(control, self.random.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))

    def _use_menu(self, front):
        menu = front
        if front is self.window:
            menu = self.random.choice(front.menuBar().actions()).menu()
        menu.aboutToShow.emit()
        offered = [
            each
            for each in menu.actions()
            if each.text() and each.isEnabled() and each.menuRole() != each.MenuRole.QuitRole
        ]
        chosen = self.random.choice(offered) if offered else None
        if chosen and chosen.menu():
            text = self._use_menu(chosen.menu())
        elif text := chosen and chosen.text():
            chosen.trigger()
        if menu.isVisible():
            menu.hide()
        return text

    def _turn_page(self, window):
        """Every page comes once before any comes again."""
        tabs = window.pages.tabs
        self._unseen = self._unseen or self.random.sample(range(tabs.count()), tabs.count())
        QTest.mouseClick(tabs, _LEFT, _PLAIN, tabs.tabRect(self._unseen.pop()).center())

    def _switch_source(self, window):
        source = self.random.choice(self.sources)
        window.workspace.use_source(source)
        return source

    def _ask(self, window):
        window.pages.turn_to("Solve")
        window.solve_page.entry.fields.question_pasted.emit(text := self._question())
        return text

    def _cancel(self, window):
        window.tasks.cancel()

    def _press(self, window):
        key = self.random.choice(KEYS)
        QTest.keyClick(window.focusWidget() or window, getattr(Qt.Key, f"Key_{key}"))
        return key

    def _lecture(self, lecture):
        key = self.random.choice(LECTURE_KEYS)
        QTest.keyClick(lecture, getattr(Qt.Key, f"Key_{key}"))
        return key

    def _add_to_deck(self, window):
        window.decks.add_shown()

    def _present(self, window):
        window.decks.present()

    def _right_click(self, window):
        place = self._place_in(window)
        reason = QContextMenuEvent.Reason.Mouse
        QApplication.sendEvent(window, QContextMenuEvent(reason, place, window.mapToGlobal(place)))

    def _resize(self, window):
        window.resize(*self.random.choice(SIZES))

    def _dismiss(self, front):
        front.close()

    def _place_in(self, widget):
        """More often near the top, where a short table's rows are."""
        across, down = self.random.random(), self.random.random() ** 1.5
        return QPoint(int(across * widget.width()), int(down * widget.height()))

    def _word(self):
        return self.random.choice(WORDS)

    def _pair(self):
        return f"{self._word()}:{self._word()}"

    def _question(self):
        choices = ", ".join(self._pair() for _ in range(self.random.randint(1, 3)))
        examples = relsim_data.EXAMPLES.read_text(encoding="utf-8").splitlines()
        forms = f"{self._pair()} :: {choices}", f"{self._pair()} :: {self._word()}:?", QUESTIONS
        return self.random.choice([*forms, *self.random.sample(examples, 3)])

    def _file(self):
        return str(self.random.choice(sorted(self.folder.iterdir())))

    def _saved(self, suffix):
        return str(self.folder / f"saved.{suffix}")
